import { expect, test } from "vitest";
import { lostPlus, respellingAt } from "../../src/inspect/hints.ts";
import { hasEncodedValue, surplusLayers } from "../../src/codec/layers.ts";
import { applySplices } from "../../src/url/spans.ts";

const TOKEN = "dGhp+cyBpcyBh/IHRva2VuQQQQ==";

test.each([
  [TOKEN, "base64"],
  [`/?a=1&token=${TOKEN}`, "base64"],
  ["/wiki/C++", "path"],
  ["https://example.com/a+b?q=1", "path"],
  ['192.0.2.1 "GET /a+b HTTP/1.1"', "path"],
  ["a+b%20c", "escaped-space"],
  ["attachment; filename*=UTF-8''a+b.txt", "filename"],
  ["Cookie: id=a+b", "cookie"],
  ["id=a+b; theme=dark", "cookie"],
  ["+0900", "sign"],
  ["[10/Oct/2000:13:55:36 +0900]", "sign"],
  ["at=2024-01-02T03%3A04%3A05+09%3A00&a=1", "sign"],
  ["tel=+819012345678", "sign"],
  ["?q=C++", "name"],
  ["to=me+news@example.com", "name"],
])("the + of %j is no space: %s", (text, context) => {
  expect(lostPlus(text, {})).toBe(context);
  expect(lostPlus(text, { plusAsSpace: false })).toBeUndefined();
});

test.each([
  "Hello+World+From+Tokyo",
  "https://example.com/a%20b?q=c+d",
  "q=C%2B%2B+guide",
  "q=year+2000",
  "at=2024-01-02+03%3A04",
  "q=AC/DC+live",
  "q=write+to+me%40example.com",
  '"GET /?q=a+b HTTP/1.1" 200',
  "a=1+2&b=3+4",
])("the + of %j may well be a space", (text) => {
  expect(lostPlus(text, {})).toBeUndefined();
});

test("only a + that the mode reads as a space counts", () => {
  expect(lostPlus("/wiki/C++?q=a+b", { mode: "uri" })).toBeUndefined();
  expect(lostPlus(`/?token=${TOKEN}`, { mode: "uri" })).toBe("base64");
  expect(lostPlus("/wiki/C++", { mode: "rfc3986" })).toBeUndefined();
});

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

test.each([
  ["a+b", "a%20b", 1, { kind: "space", from: "+", to: "%20" }],
  ["%c3%a9", "%C3%A9", 1, { kind: "hex-case", from: "%c3", to: "%C3" }],
  ["%20/", "%20%2F", 3, { kind: "escaped", from: "/", to: "%2F" }],
  ["🍙", "%F0%9F%8D%99", 0, { kind: "escaped", from: "🍙", to: "%F0" }],
  ["%7E", "~", 0, { kind: "unescaped", from: "%7E", to: "~" }],
  ["%2F", "%252F", 2, { kind: "other", from: "%2F", to: "%25" }],
])("%j against %j", (text, other, index, expected) => {
  expect(respellingAt(text, other, index)).toEqual(expected);
});
