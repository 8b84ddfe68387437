import { expect, test } from "vitest";
import { differenceRows, diffOf } from "../../src/report/diff.ts";
import { shownContentsOf, rowsOf } from "../../src/report/parts.ts";
import { repairOf } from "../../src/report/repair.ts";
import { conclusionOf, destinationOf, reportOn } from "../../src/report/report.ts";
import { CHARSETS } from "../support/charsets.js";

const report = (text, hidesSecrets = true) =>
  reportOn(text, { options: {}, charsets: CHARSETS, hidesSecrets });

test.each([
  ["https://a.example/?q=1", "sound-url"],
  ["https://a.example/a|b", "only-unescaped"],
  ["https://a.example/?q=50%", "findings"],
  ["Cookie: a=1; b=2", "unchecked"],
  ["Content-Disposition: attachment; filename=a.pdf", "sound-header"],
])("%s concludes as %s", (text, conclusion) => {
  expect(conclusionOf(report(text))).toBe(conclusion);
});

const authorize = (uri) => `https://id.example/auth?client_id=a&redirect_uri=${encodeURIComponent(uri)}`;

test.each([
  ["/a%7cb", "/a|b", "doubtful", "unescaped"],
  ["/?q=a+b", "/?q=a b", "doubtful", "unescaped"],
  ["/a%7cb", "/a%7Cb", "equivalent", undefined],
  ["/a%7e#%7C", "/a~#|", "equivalent", undefined],
  ["https://app.example/%7Ea", authorize("https://app.example/~a"), "different", "oauth"],
  [authorize("https://app.example:443/cb"), authorize("https://app.example/cb"), "different", "oauth"],
  [
    authorize("https://app.example/"),
    authorize("https://app.example/").replace("%3A", "%3a"),
    "equivalent",
    undefined,
  ],
])("%s against %s is %s, with the caveat %s", (left, right, verdict, caveat) => {
  expect(diffOf([report(left), report(right)])).toMatchObject({ verdict, caveat });
});

test("only the outermost fragment stays in the browser", () => {
  const outer = report(`/?next=${encodeURIComponent("https://b.example/#in")}#out`);
  const rows = rowsOf(outer);
  const inner = rowsOf(
    outer,
    rows.find(({ shown }) => shown.name === "next"),
  );
  expect([rows.at(-1), inner.at(-1)]).toMatchObject([
    { shown: { value: "out" }, mark: "not-sent" },
    { shown: { value: "in" }, mark: undefined },
  ]);
});

const SECRET_URL = "https://u:hunter2@b.example/";

test.each([
  ["a row", (hides) => rowsOf(report(SECRET_URL, hides)).map(({ shown }) => shown.value)],
  ["a repair", (hides) => repairOf(report(`${SECRET_URL}?a=1&amp;b=2`, hides), true).shown],
  [
    "a destination",
    (hides) =>
      destinationOf(report(`https://www.google.com/url?q=${encodeURIComponent(SECRET_URL)}`, hides)).shown,
  ],
  [
    "a reading",
    (hides) => {
      const opened = report(`?s=${encodeURIComponent(btoa(SECRET_URL))}`, hides);
      return shownContentsOf(rowsOf(opened)[0], opened)[0].shown;
    },
  ],
  [
    "a difference",
    (hides) => {
      const diff = diffOf([report(SECRET_URL, hides), report("https://u:other@b.example/", hides)]);
      return differenceRows(diff, 1, "en", String)[0].excerpts[0].text;
    },
  ],
])("%s shows a password only when asked to", (_, shown) => {
  expect(String(shown(false))).toContain("hunter2");
  expect(String(shown(true))).toContain("•••••••");
  expect(String(shown(true))).not.toContain("hunter2");
});
