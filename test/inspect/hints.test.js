import { expect, test } from "vitest";
import { hasEncodedValue, surplusLayers } from "../../src/codec/layers.ts";
import { applySplices } from "../../src/url/spans.ts";

test.each([
  ["a%20b", true],
  ["w=100%&q=%E6%9D%B1", true],
  ["%93%FA", true],
  ["100% of 50%50", false],
  ["LIKE '%20%'", false],
  ["東京", false],
])("%j has an encoded value: %s", (text, expected) => {
  expect(hasEncodedValue(text)).toBe(expected);
});

test.each([
  ["%2593%25FA%2596%257B", "%93%FA%96%7B"],
  ["rate=100%25&q=%25E6%259D%25B1", "rate=100%25&q=%E6%9D%B1"],
  ["rate%3D100%25%26q%3Da%252520b", "rate%3D100%25%26q%3Da%20b"],
  ["50%2550", "50%2550"],
  ["100%25", "100%25"],
  ["%E7%8C%AB100%25de", "%E7%8C%AB100%25de"],
  ["%25u6F22", "%u6F22"],
])("%j has one layer as %j", (text, expected) => {
  expect(applySplices(text, surplusLayers(text))).toBe(expected);
});
