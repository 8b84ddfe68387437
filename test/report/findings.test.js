import { expect, test } from "vitest";
import { inspect } from "../../src/index.ts";
import { afterFix, beforeFix, entriesOf } from "../../src/report/findings.ts";

const unmasked = (url) => ({ url, shown: url });
const marked = ({ text, marks }) => marks.map(({ start, end }) => text.slice(start, end));

test.each([
  ["?q=+2+", 3, 3, "%2B2%2B", [3, 5], ["%2B", "%2B"]],
  ["?q=a b c&", 3, 5, "a%20b%20c", [4, 6], ["%20", "%20"]],
  ["<a.jp>", 0, 6, "a.jp", [0, 5], ["", ""]],
])("the marks of %s, before and after its fix", (url, index, length, fix, places, after) => {
  const finding = { index, length, fix, marks: places.map((place) => ({ index: place, length: 1 })) };
  expect(marked(beforeFix(finding, unmasked(url)))).toEqual(places.map((place) => url[place]));
  expect(marked(afterFix(finding, unmasked(url)))).toEqual(after);
});

test("a finding with no marks is marked whole", () => {
  const finding = { index: 1, length: 1, fix: "%25" };
  expect(beforeFix(finding, unmasked("5%")).marks).toEqual([{ start: 1, end: 2 }]);
  expect(afterFix(finding, unmasked("5%")).marks).toEqual([{ start: 1, end: 4 }]);
});

test.each([
  ["?a=09:00:00+05:30&b=jo+news@a.example&c=10:00:00+09:00", [2, 1]],
  ["?a=x%2520y&b=x%252520y", [1, 1]],
])("the findings of %s share an entry only where they share an explanation", (url, sizes) => {
  expect(entriesOf(inspect(url).findings, unmasked(url)).map(({ places }) => places.length)).toEqual(sizes);
});
