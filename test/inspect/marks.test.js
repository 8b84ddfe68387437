import { expect, test } from "vitest";
import { damagedSpans, fixedSpans } from "../../src/inspect/marks.ts";
import { applyFixes } from "../../src/inspect/repair.ts";

const marked = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

test.each([
  ["?q=+2+", 3, 3, "%2B2%2B", [3, 5], ["%2B", "%2B"]],
  ["?q=a b c&", 3, 5, "a%20b%20c", [4, 6], ["%20", "%20"]],
  ["<a.jp>", 0, 6, "a.jp", [0, 5], ["", ""]],
])("the marks of %s, before and after its fix", (url, index, length, fix, places, after) => {
  const finding = { index, length, fix, marks: places.map((place) => ({ index: place, length: 1 })) };
  expect(marked(url, damagedSpans(finding))).toEqual(places.map((place) => url[place]));
  expect(marked(applyFixes(url, [finding]), fixedSpans(finding, url))).toEqual(after);
});

test("a finding with no marks is marked whole", () => {
  const finding = { index: 1, length: 1, fix: "%25" };
  expect(damagedSpans(finding)).toEqual([{ start: 1, end: 2 }]);
  expect(fixedSpans(finding, "5%")).toEqual([{ start: 1, end: 4 }]);
});
