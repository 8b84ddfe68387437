import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { kinds, model } from "../../../src/charsets/guess/model.ts";
import { BITS_PER_PAIR, PairFilter } from "../../../src/charsets/guess/pair-filter.ts";
import { charactersOf } from "../../../src/charsets/guess/repertoire.ts";

test("the model is at most 32 KB gzipped", () => {
  const source = readFileSync(new URL("../../../src/charsets/guess/model.ts", import.meta.url));
  expect(gzipSync(source).length).toBeLessThanOrEqual(32_000);
});

// Costs are matched to characters by position, so a change in the charset tables would shift them all.
test.each(Object.keys(model.costs))("%s has a cost for each character and pair of states", (name) => {
  const characters = charactersOf(model.repertoire[name]) + model.otherCharacters[name];
  expect(model.costs[name]).toHaveLength(characters.length);
  expect(model.transitions[name]).toHaveLength((kinds.length + model.groups[name].length) ** 2);
});

test("a pair filter finds every member and few strangers", () => {
  const han = fc.noBias(fc.integer({ min: 0x4e00, max: 0x9fff }));
  const pairs = fc.sample(fc.tuple(han, han), 6000);
  const [members, strangers] = [pairs.slice(0, 1000), pairs.slice(1000)];
  const filter = new PairFilter(new Uint8Array(Math.ceil((members.length * BITS_PER_PAIR) / 8)));
  for (const pair of members) filter.add(...pair);
  expect(members.every((pair) => filter.has(...pair))).toBe(true);
  expect(strangers.filter((pair) => filter.has(...pair)).length / strangers.length).toBeLessThan(0.02);
});
