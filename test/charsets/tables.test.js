// Our codec works one character at a time. The judge is @exodus/bytes, working on whole strings.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decode, encode } from "../../src/index.ts";
import { byte, joined, outcome } from "../support/arbitraries.js";

const escapeAll = (bytes) => Array.from(bytes, (value) => `%${value.toString(16).padStart(2, "0")}`).join("");
const bytesOf = (url) => Buffer.from(unescape(url), "latin1");
const MULTI_BYTE = ["shift_jis", "euc-jp", "euc-kr", "gbk", "gb18030", "big5"];

describe.each([...MULTI_BYTE, "windows-1251", "windows-1253"])("%s", (charset) => {
  const judge = new TextDecoder(charset, { ignoreBOM: true });

  test("reads every valid pair, and keeps the first byte of every other", () => {
    const wrong = [];
    for (let pair = 0x8000; pair <= 0xffff; pair++) {
      const bytes = Uint8Array.of(pair >> 8, pair & 0xff);
      const expected = judge.decode(bytes);
      const actual = decode(escapeAll(bytes), { charset, lenient: true });
      if (expected.includes("\ufffd") ? !actual.includes("%") : actual !== expected) wrong.push(pair);
    }
    expect(wrong).toEqual([]);
  });

  test("accepts and refuses the same byte strings", () => {
    fc.assert(
      fc.property(
        fc.array(fc.oneof(byte, fc.constantFrom(0x30, 0x81, 0x8f, 0xa1, 0xb0)), { maxLength: 6 }),
        (bytes) => {
          const expected = judge.decode(Uint8Array.from(bytes));
          expect(outcome(() => decode(escapeAll(bytes), { charset })).value).toBe(
            expected.includes("\ufffd") ? undefined : expected,
          );
        },
      ),
    );
  });
});

describe.each([...MULTI_BYTE, "iso-2022-jp"])("%s", (charset) => {
  const sample = joined(fc.constantFrom(..."日本表能中文功あァポ＋、Яa1 &=+%/?#~\\\n"));

  test.each(["component", "uri", "form", "rfc3986", "all"])(
    "%s writes the standard's bytes, and reads them back",
    (mode) => {
      fc.assert(
        fc.property(sample, (input) => {
          const expected = outcome(() => Buffer.from(createMultibyteEncoder(charset)(input))).value;
          const { value } = outcome(() => encode(input, { mode, charset }));
          expect(
            value === undefined ? value : bytesOf(mode === "form" ? value.replaceAll("+", " ") : value),
          ).toEqual(expected);
          if (value) expect(decode(value, { mode, charset, plusAsSpace: mode === "form" })).toBe(input);
        }),
        { numRuns: fc.readConfigureGlobal().numRuns / 5 },
      );
    },
  );
});

test.each(["shift_jis", "euc-jp", "iso-2022-jp"])("%s writes the seven twins", (charset) => {
  expect(decode(encode("〜‖−¢£¬—", { charset }), { charset })).toBe("～∥－￠￡￢―");
});

test.each([
  ["¥‾", { charset: "sjis" }, "%5C~"],
  ["テ", { charset: "sjis", mode: "all" }, "%83%65"],
  ["ァ", { charset: "sjis", keep: "@" }, "%83%40"],
  ["é", { charset: " Latin1 " }, "%E9"],
  ["똠", { charset: "CP949" }, "%8Cc"],
  ["ｱ", { charset: "iso-2022-jp" }, "%1B%24B%25%22%1B(B"],
  ["¥1 a", { charset: "iso-2022-jp", mode: "form" }, "%1B%28J%5C1+a%1B%28B"],
  ["¥1&a", { charset: "iso-2022-jp", mode: "uri" }, "%1B(J%5C1%1B(B&a"],
  [
    "日🍙本",
    { charset: "iso-2022-jp", unmappable: "ncr" },
    "%1B%24BF%7C%1B(B%26%23127833%3B%1B%24BK%5C%1B(B",
  ],
])("encodes %j with %j", (input, options, expected) => {
  expect(encode(input, options)).toBe(expected);
});

test.each([
  ["%84%31%A4%37%810%810", { charset: "gb18030" }, "\ufffd\x80"],
  ["%88b", { charset: "big5" }, "Ê̄"],
  ["%85%40%93%FA%93%20", { charset: "sjis", lenient: true }, "%85%40日%93 "],
  ["%2593%25FA", { charset: "sjis", repeat: true }, "日"],
  ['q=%1B$B$"$+&A%1B(B+a&b', { charset: "iso-2022-jp" }, "q=あかα a&b"],
  ['q=%1B$B$"$+&A%1B(B+a&b', { charset: "auto" }, "q=あかα a&b"],
  ["%1B(I1%1B(J%5C+~%26%1B(B~", { charset: "iso-2022-jp", mode: "uri" }, "ｱ¥+‾%26~"],
  ["%1B$BF|K+%FF%1B(B%41", { charset: "iso-2022-jp", lenient: true }, "%1B$BF|K+%FF%1B(BA"],
  ["%1B%5B0m", { charset: "AUTO" }, "\x1b[0m"],
  [
    "a=%E6%9D%B1%E4%BA&b=%93%FA%96%7B&c=1%",
    { charset: "auto", lenient: true },
    "a=%E6%9D%B1%E4%BA&b=日本&c=1%",
  ],
])("decodes %j with %j", (input, options, expected) => {
  expect(decode(input, options)).toBe(expected);
});

test.each([
  ["a%93&b", "sjis", "truncated", 1, 3],
  ["%93%F", "sjis", "truncated", 0, 5],
  ["%93%20", "sjis", "invalid-bytes", 0, 3],
  ["%93東", "sjis", "invalid-bytes", 0, 3],
  ["%8F%B0", "euc-jp", "truncated", 0, 6],
  ["%1B%24BF%7CK", "iso-2022-jp", "truncated", 11, 1],
  ["a%1B%24", "iso-2022-jp", "truncated", 1, 6],
  ["%A4%A2", "iso-2022-jp", "invalid-bytes", 0, 3],
  ["%93%FA%96%7B&%zz", "auto", "bad-escape", 13, 3],
])("decoding %j as %s is %s", (input, charset, code, index, length) => {
  expect(outcome(() => decode(input, { charset })).error).toMatchObject({ code, index, length });
});

test.each([
  ["a🍙", "sjis", 1, 2],
  ["a\x1b", "iso-2022-jp", 1, 1],
  ["日é", "iso-2022-jp", 1, 1],
  ["〜", "euc-kr", 0, 1],
])("%j is not lost in %s", (input, charset, index, length) => {
  expect(outcome(() => encode(input, { charset })).error).toMatchObject({
    code: "unmappable",
    index,
    length,
  });
});
