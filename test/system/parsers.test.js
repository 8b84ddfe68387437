// What buildQuery writes, as PHP, qs and query-string read it.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import qs from "qs";
import queryString from "query-string";
import { expect, test } from "vitest";
import { buildQuery } from "../../src/core.ts";
import { joined } from "../support/arbitraries.js";

const SAMPLES = { seed: 3986, numRuns: 1000 };

// PHP renames a name with a dot or a space, and all of them read digits as an index.
const name = joined(fc.constantFrom(..."ab_名&=+%#,"), 3).filter(Boolean);
const value = joined(fc.constantFrom(..."a1 &=+%#,[]?;.\n東🍣", "%5D", "]="), 4);
const listOf = (item, minLength) => fc.array(item, { minLength, maxLength: 3 });
const objectOf = (member) => fc.dictionary(name, member, { minKeys: 1, maxKeys: 3, noNullPrototype: true });

function nested(depth, minLength) {
  const flat = [value, listOf(value, minLength)];
  if (depth === 0) return objectOf(fc.oneof(...flat));
  const inner = nested(depth - 1, minLength);
  return objectOf(fc.oneof(...flat, inner, listOf(inner, 1)));
}

test("PHP reads nested objects and brackets back", () => {
  const samples = fc.sample(nested(2, 1), SAMPLES);
  const script =
    'while (($q = fgets(STDIN)) !== false) { parse_str(rtrim($q), $o); echo json_encode($o), "\\n"; }';
  const input = samples.map((params) => buildQuery(params, { arrays: "brackets" })).join("\n");
  const lines = execFileSync("php", ["-r", script], { input, encoding: "utf8", maxBuffer: Infinity });
  expect(
    lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(samples);
});

// A name that is written once is no array to them.
test.each([
  ["brackets", 1],
  ["repeat", 2],
])("qs reads nested objects with %s back", (arrays, minLength) => {
  fc.assert(
    fc.property(nested(2, minLength), (params) => {
      expect(qs.parse(buildQuery(params, { arrays }))).toEqual(params);
    }),
    SAMPLES,
  );
});

test("query-string reads commas back", () => {
  fc.assert(
    fc.property(objectOf(fc.oneof(value, listOf(value, 2))), (params) => {
      const query = buildQuery(params, { arrays: "comma" });
      expect(queryString.parse(query, { arrayFormat: "comma" })).toEqual(params);
    }),
    SAMPLES,
  );
});
