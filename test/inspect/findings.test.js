import { describe, expect, test } from "vitest";
import { describeFinding, inspect } from "../../src/index.ts";
import recorded from "../fixtures/query-parsers.json" with { type: "json" };
import { alarmsOf, applyFix, nest } from "../support/inspect.js";

const escaped = encodeURIComponent;

/** Code, input, and the input after the fix. */
const FAULTS = [
  ["bad-escape", "/100%/a", "/100%25/a"],
  ["bad-escape", "//user:p%zz@host/", "//user:p%25zz@host/"],
  ["bad-escape", "/#%%", "/#%25%25"],
  ["truncated", "/?q=%e6%9d%b1%e4%ba"],
  ["truncated", "/%E6%9D%B1%E4%B/a"],
  ["invalid-bytes", "/?h=%12%34%56%78%9A%BC%DE%F0%01%FF%80%03"],
  ["legacy-charset", "/?q=%83e%83X%83g%7e", `/?q=${escaped("テスト")}%7e`],
  ["legacy-charset", "/?q=%1B$B$&$/%1B(B&b=1", `/?q=${escaped("うく")}&b=1`],
  ["percent-u", "/#%u6f22%uD83C%uDF59", `/#${escaped("漢🍙")}`],
  ["percent-u", "/?q=caf%E9%u6F22", `/?q=${escaped("café漢")}`],
  ["percent-u", "/?q=%uD83C"],
  ["double-encoded", "/?q=%25e7%258c%25ab", "/?q=%e7%8c%ab"],
  ["double-encoded", "/#/s?q=a%25252520b", "/#/s?q=a%20b"],
  ["double-encoded", `/?u=${escaped(escaped("https://b/a%20b"))}`, `/?u=${escaped("https://b/a%20b")}`],
  ["double-encoded", `/?j=${escaped(escaped('{"a":"%20"}'))}`, `/?j=${escaped('{"a":"%20"}')}`],
  ["split-value", "/?q=Tom+&+Jerry&x=1", "/?q=Tom%20%26%20Jerry&x=1"],
  ["split-value", "/?q=a%20&%20b%20&%20c", "/?q=a%20%26%20b%20%26%20c"],
  ["split-value", "/?q=AT&T", "/?q=AT%26T"],
  ["plus-ambiguous", "/?t=2024-04-01T09%3A00%3A00+0900", "/?t=2024-04-01T09%3A00%3A00%2B0900"],
  ["plus-ambiguous", "/?t=2024-04-01+09:00:00+09:00", "/?t=2024-04-01+09:00:00%2B09:00"],
  ["plus-ambiguous", "/?tz=+09:00", "/?tz=%2B09:00"],
  ["plus-ambiguous", "/?to=a+b%40example.com", "/?to=a%2Bb%40example.com"],
  ["plus-ambiguous", "/?k=ab+c+/d0Aw==", "/?k=ab%2Bc%2B/d0Aw=="],
  ["html-entity", "/?a=1&amp;amp;b=2", "/?a=1&b=2"],
  ["html-entity", "/?a=1&#038;b=2", "/?a=1&b=2"],
  ["mojibake", `/${escaped("cafÃƒÂ©")}`, "/caf%C3%A9"],
  ["mojibake", `/${escaped("æ\x9d±äº¬")}`, `/${escaped("東京")}`],
  ["mojibake", `/?q=${escaped("Itâ€™s")}`, `/?q=${escaped("It’s")}`],
  ["invisible", "/?q=a%00b%0A%e2%80%aec", "/?q=ab%0Ac"],
  ["invisible", "/a%E2%80%8Db", "/ab"],
  ["not-nfc", `/${escaped("\ufa19カ\u3099")}`, `/${escaped("\ufa19ガ")}`],
  ["not-nfc", `/${escaped("한글".normalize("NFD"))}`, `/${escaped("한글")}`],
];

const OUTERMOST_FAULTS = [
  ["bad-host", "https://exa mple.com/"],
  ["bad-port", "https://example.com:99999/"],
  ["placeholder", "https://{tenant}.example.com/"],
  ["encoded-address", "https%253a%252f%252fa.example%252Fx", "https://a.example/x"],
  ["encoded-address", "https%3A//a.example/a%2520b", "https://a.example/a%20b"],
  ["invisible", "\ufeffhttps://a.example/", "https://a.example/"],
  ["invisible", "https://exa\u200bmple.com/", "https://example.com/"],
  ["unescaped", "http://[::1]/a[1] 猫", "http://[::1]/a%5B1%5D%20%E7%8C%AB"],
  ["plus-ambiguous", "/?u=/b?t=09:00:00+09:00", "/?u=/b?t=09:00:00%252B09:00"],
  ["unescaped", "/#a#b", "/#a%23b"],
  ["bad-escape", "/?u=https://b.example/100%", "/?u=https://b.example/100%2525"],
];

function expectFault(code, input, fixed) {
  const finding = inspect(input).findings.find((found) => found.code === code);
  expect(finding).toBeDefined();
  expect(alarmsOf(input).filter((other) => other.code !== code)).toEqual([]);
  expect(finding.fix === undefined ? undefined : applyFix(input, finding)).toBe(fixed);
}

describe("a fault is found and fixed", () => {
  test.each([...FAULTS, ...OUTERMOST_FAULTS])("%s in %s", expectFault);

  test.each(FAULTS)("%s in %s, two levels down", (code, input, fixed) => {
    const absolute = (reference) => (reference.startsWith("//") ? "https:" : "https://b.example") + reference;
    expectFault(code, nest(absolute(input), 2), fixed && nest(absolute(fixed), 2));
  });
});

test.each([
  "/?q=Hello+World+From+Tokyo+2024",
  "/?q=iPhone+15+Pro+Max&model=RTX4090+vs+RX7900XTX",
  "/?q=contact+john%40example.com",
  "/?from=2024-04-01+09:00&to=2024-04-01+10:00:00",
  "/?auth=Basic+dXNlcjpwYXNzd29yZDEyMw==",
  "/a+b@example.com#a+b@example.com",
  "/?a=1&debug&copy=3&reg=4&amp=1",
  "/?q=a%26amp%3Bb",
  "/?like=%2520%25&ratio=50%2550&q=50%25face",
  `/?state=${escaped('{"next":"a%20b"}')}`,
  `/?text=${escaped("See https://a.example/a%20b")}`,
  `/?text=${escaped("https://a.example/ is 100% down")}`,
  `/?state=${escaped("q=a%20b&page=2")}`,
  `/go/${escaped("https://a.example/a%20b")}`,
  nest("https://a.example/a%20b", 12),
  `/${escaped("groß“ café\xa0» SÃO")}`,
  ...["می\u200cخواهم", "क्\u200dष", "അവന്\u200d", "❤️‍🔥", "👩🏽‍💻", "1️⃣", "葛\u{e0100}", "🏴󠁧󠁢󠁥󠁮󠁧󠁿", "a\tb\r\n"].map(
    (text) => `/${escaped(text)}`,
  ),
  "mailto:a+b@example.com?cc=c+d@example.com",
  "data:image/png;base64,iVBOR+w0K/Ggo==",
])("no alarm for %s", (input) => expect(alarmsOf(input)).toEqual([]));

test.each(["/%EF%A8%99", "https://ねこ.example/", " https://a.example\\b\n", "/app.js?1.2.3", ""])(
  "not even a note for %j",
  (input) => expect(inspect(input).findings).toEqual([]),
);

describe("parsers-disagree names the parsers that the recordings show", () => {
  const outputOf = (parser, query) => recorded.parsers[parser].outputs[recorded.queries.indexOf(query)];
  const flatPairs = (output) =>
    Array.isArray(output)
      ? output
          .flatMap(([name, values]) => [values].flat().map((value) => JSON.stringify([name, value])))
          .sort()
      : output;

  test.each([
    ["a=1&a=2", "duplicate"],
    ["A=1&a=2", "letter-case"],
    ["a=1;b=2&c=3", "semicolon"],
    ["a b=1", "renamed"],
    ["%20a=1", "renamed"],
    ["a[b=1", "renamed"],
  ])("%s", (query, reason) => {
    const standard = JSON.stringify(flatPairs(outputOf("js.URLSearchParams", query)));
    const parsers = Object.keys(recorded.parsers).filter(
      (parser) => JSON.stringify(flatPairs(outputOf(parser, query))) !== standard,
    );
    const findings = inspect(`/?${query}`).findings.filter(({ code }) => code === "parsers-disagree");
    expect(findings.map(({ details }) => details)).toMatchObject([{ reason, parsers }]);
  });
});

test("a name in a message cannot drive a terminal", () => {
  const finding = inspect("?%1B+%E2%80%AE=1").findings.find(({ code }) => code === "parsers-disagree");
  expect(describeFinding(finding, { lang: "en" }).title).toBe('PHP renames "\\u{1b} \\u{202e}"');
});
