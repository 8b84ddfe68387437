import { expect, test } from "vitest";
import { contentDisposition, UrlCodecError } from "../../src/index.ts";

test.each([
  ["a b.txt", 'attachment; filename="a b.txt"'],
  ['a"\\.txt', `attachment; filename="a__.txt"; filename*=UTF-8''a%22%5C.txt`],
  ["a\r\nB: c", `attachment; filename="a__B: c"; filename*=UTF-8''a%0D%0AB%3A%20c`],
  ["=?a?b?c?=", `attachment; filename="=_a?b?c?="; filename*=UTF-8''%3D%3Fa%3Fb%3Fc%3F%3D`],
  ["", "attachment"],
])("the header for %j is %s", (name, header) => expect(contentDisposition(name)).toBe(header));

test("wrong arguments are refused", () => {
  expect(() => contentDisposition(undefined)).toThrow(TypeError);
  expect(() => contentDisposition("a", { type: "inline\r\nB: c" })).toThrow(RangeError);
  expect(() => contentDisposition("\ud83c")).toThrow(UrlCodecError);
});
