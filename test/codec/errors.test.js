import { expect, test } from "vitest";
import * as core from "../../src/core.ts";
import { decode, encode, UrlCodecError } from "../../src/index.ts";
import { outcome } from "../support/arbitraries.js";

const errorOf = (call) => outcome(call).error;

test.each([
  ["%", "bad-escape", 0, 1],
  ["a%4", "bad-escape", 1, 2],
  ["%zzz", "bad-escape", 0, 3],
  ["5% off", "bad-escape", 1, 1],
  ["%U6F22", "bad-escape", 0, 3],
  ["𠮷%u6F22", "percent-u", 2, 6],
  ["%E4%BA", "truncated", 0, 6],
  ["%E4%", "truncated", 0, 4],
  ["%F0%9F%8D%9&a", "truncated", 0, 11],
  ["%E4%BA x", "truncated", 0, 6],
  ["%E4%BAx", "invalid-bytes", 0, 6],
  ["%E4%BA+", "invalid-bytes", 0, 6],
  ["%E4%BA%20", "invalid-bytes", 0, 6],
  ["%E4%zz", "invalid-bytes", 0, 3],
  ["%E0%80", "invalid-bytes", 0, 6],
  ["%ED%A0%80", "invalid-bytes", 0, 9],
  ["%F4%90%80%80", "invalid-bytes", 0, 12],
  ["%80%80", "invalid-bytes", 0, 3],
])("decoding %j is %s", (input, code, index, length) => {
  const error = errorOf(() => decode(input));
  expect(error).toBeInstanceOf(URIError);
  expect(error).toMatchObject({ name: "UrlCodecError", code, index, length });
});

test.each(["component", "uri", "rfc3986", "form", "all", "link"])("%s refuses half of a pair", (mode) => {
  expect(errorOf(() => encode("𠮷\udfb7", { mode }))).toMatchObject({
    code: "lone-surrogate",
    index: 2,
    length: 1,
  });
});

test("the message names the cause and the place", () => {
  expect(() => decode("100%")).toThrow('"%" at index 3 is not an escape. Write a percent sign as %25');
});

test("both entries throw the same class, and only the main one offers readings", () => {
  expect(core.UrlCodecError).toBe(UrlCodecError);
  expect(errorOf(() => core.decode("%93%FA%96%7B")).candidates).toBeUndefined();
  expect(errorOf(() => decode("%E6%9D%B1%E4%BA")).candidates).toEqual([]);
});

test("readings use the options of the failing call", () => {
  const error = errorOf(() => decode("/a+b%2F?q=%93%FA%96%7B+x", { mode: "uri" }));
  expect(error.candidates[0]).toMatchObject({ charset: "Shift_JIS", text: "/a+b%2F?q=日本 x" });
});

test.each([
  [() => encode(1), TypeError],
  [() => decode(undefined), TypeError],
  [() => encode("a", "uri"), TypeError],
  [() => decode("a", { lenient: "no" }), TypeError],
  [() => encode("a", { mode: "toString" }), RangeError],
  [() => encode("a", { keep: "é" }), RangeError],
  [() => encode("a", { unmappable: "drop" }), RangeError],
  [() => encode("a", { charset: "auto" }), RangeError],
  [() => encode("a", { charset: "utf-16le" }), RangeError],
  [() => decode("a", { charset: "iso-2022-kr" }), RangeError],
  [() => decode("a", { mode: "escape", charset: "sjis" }), RangeError],
  [() => decode("a", { mode: "link", charset: "sjis" }), RangeError],
  [() => core.decode("a", { charset: "sjis" }), RangeError],
  [() => core.decode("a", { charset: "auto" }), RangeError],
])("a wrong argument is refused: %s", (call, type) => {
  expect(call).toThrow(type);
});
