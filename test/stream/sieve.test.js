// Passing over a log's lines must never change what `query` answers.
import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseFormat } from "../../src/document/choose.ts";
import { lineUnits } from "../../src/stream/links.ts";
import { DocumentQuery } from "../../src/stream/query.ts";
import { sieveFor } from "../../src/stream/sieve.ts";
import { joined, outcome } from "../support/arbitraries.js";
import { CHARSETS } from "../support/charsets.js";
import { filtered } from "../support/streams.js";

const logged = (target, referrer = "-", agent = "Mozilla/5.0 (X11)") =>
  `192.0.2.1 - - [17/May/2015:10:05:03 +0000] "GET ${target} HTTP/1.1" 200 12 "${referrer}" "${agent}"`;

const name = fc.constantFrom("q", "q", "Q", "qq", "a", "b", "%71", "%2571", "\\x71", "amp;q", "q[]", "");
const value = joined(
  fc.constantFrom(
    "a",
    "1",
    "+",
    "%20",
    "%E7%8C%AB",
    "%93%8C",
    "東",
    " ",
    "\\x22",
    "%3Fq%3D1",
    ";q=2",
    "#",
    ".",
  ),
  3,
);
const query = fc
  .array(fc.tuple(name, value), { maxLength: 3 })
  .map((pairs) => pairs.map((pair) => pair.join("=")).join("&"));
const url = fc
  .tuple(fc.constantFrom("/s?", "https://a.example/?", "/"), query)
  .map((parts) => parts.join(""));
const line = fc.oneof(
  { arbitrary: fc.tuple(url, url).map((urls) => logged(...urls)), weight: 6 },
  url.map((link) => logged("/", "-", `bot (+${link})`)),
  url.map((link) => JSON.stringify({ request: link }).replace("q=", "\\u0071=")),
  query.map((args) => `time:1\targs:${args}\tstatus:200`),
  url,
);

const PLANS = {
  get: { get: ["q"], output: "pairs" },
  remove: { edits: [{ kind: "remove", name: "q" }], output: "line" },
  redact: { redact: ["*q*"], output: "line" },
};

test.each(Object.keys(PLANS))("--%s gives the same lines with the sieve as without", (flag) => {
  const plan = { edits: [], redact: [], get: [], fields: [], ...PLANS[flag] };
  const converted = { plain: 0, sifted: 0 };
  const run = (way, lines, work) => {
    const reader = new DocumentQuery(plan, CHARSETS, () => {});
    const unitOf = lineUnits(chooseFormat(undefined, "", ""), false);
    const convert = (text) => {
      converted[way]++;
      const { value, error } = outcome(() => reader.answer([unitOf(text)]));
      // An edit may stop at a line that could be a row.
      return value ?? error.fault.code;
    };
    return filtered([`${logged("/?q=0")}\n`, `${lines.join("\n")}\n`], { ...work, convert });
  };
  const job = flag === "get" ? { kind: "select", name: "q" } : undefined;
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), (lines) => {
      expect(run("sifted", lines, { job, sieve: () => sieveFor(plan) })).toBe(run("plain", lines));
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 4 },
  );
  expect(converted.sifted).toBeLessThan(converted.plain * 0.95);
});
