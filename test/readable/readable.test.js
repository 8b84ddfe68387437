import fc from "fast-check";
import { expect, test } from "vitest";
import { readable } from "../../src/index.ts";
import { INVISIBLE } from "../../src/url/characters.ts";
import { escaped, joined } from "../support/arbitraries.js";

const document = joined(fc.oneof(escaped, fc.constantFrom("\n", "\r\n", "\t", " ")), 5);
const only = (text, pattern) => text.match(pattern)?.join("") ?? "";

test("lines and fields stay where they were", () => {
  const separators = /[\s",;&=#?/]/g;
  fc.assert(
    fc.property(document, fc.boolean(), (text, repeat) => {
      expect(only(readable(text, { repeat }), separators)).toBe(only(text, separators));
    }),
  );
});

test("with full, lines stay and nothing invisible but a space is added", () => {
  const invisible = new RegExp(`(?!\\p{Zs})${INVISIBLE.source}`, "gu");
  fc.assert(
    fc.property(document, fc.boolean(), (text, repeat) => {
      expect(only(readable(text, { full: true, repeat }), invisible)).toBe(only(text, invisible));
    }),
  );
});

test("each line is read on its own", () => {
  fc.assert(
    fc.property(document, (text) => {
      expect(readable(text)).toBe(
        text
          .split("\n")
          .map((line) => readable(line))
          .join("\n"),
      );
    }),
  );
});

test.each([
  ["https://%E7%8C%AB.example/", {}, "https://猫.example/"],
  ["/\\x93\\xFA\\x96{\\x22\\xe7%8C\\xab", { charset: "sjis" }, "/日本\\x22迪ｫ"],
  ["/\\xE7\\x8C\\xAB\\x22\\xE2\\x80\\x8B\\\\xE7", {}, "/猫\\x22\\xE2\\x80\\x8B\\\\xE7"],
  ["/%uD842%uDFB7%uD842%u0041%u202E", {}, "/𠮷%uD842%u0041%u202E"],
  ["/caf%E9 caf%E9", {}, "/café caf%E9"],
  ["%93%FA%96%7B", {}, "日本"],
  ["/%93%FA%96%7B% /%E7%8C%AB%", {}, "/%93%FA%96%7B% /猫%"],
  ["/%83|%83X%83g /%95\\", { charset: "sjis" }, "/ポスト /%95\\"],
  ["/?q=%89%C2%94\\&a=%8C%9F%8D%F5%83|200", {}, "/?q=可能&a=%8C%9F%8D%F5%83|200"],
  ['{"u":"/%94%AD%95\\\\","v":"/%94%AD%95\\"a"}', {}, '{"u":"/発表","v":"/%94%AD%95\\"a"}'],
  ["/%93%FA%96%7B\\\\a", { full: true }, "/日本\\\\a"],
  ["/?q=%1B$BF|K\\%1B(B", {}, "/?q=日本"],
  ["/\\%E6\\%9D\\%B1", {}, "/\\%E6\\%9D\\%B1"],
  ["/%93%FA%96%7B|200", {}, "/日本|200"],
  ["q=%1B%24BF%7CK%5C%1B%28Ba,b", {}, "q=日本a,b"],
  ["q=%1B%24BF%7CK%5C x", {}, "q=%1B%24BF%7CK%5C x"],
  ["/%B0%A1", { charset: "gbk" }, "/啊"],
  ["/%25E6%259D%25B1\ta%2509b%2520", {}, "/%25E6%259D%25B1\ta%2509b%2520"],
  ["/%25E6%259D%25B1\ta%2509b%2520", { repeat: true }, "/東\ta%2509b%2520"],
  ["/%2525e6%25259d%2525b1/%E4%BA%AC/%25u6F22", { repeat: true }, "/東/京/漢"],
  ["/?q=%2593%25FA%2596%257B&r=%2594%25AD%2595%5C", { repeat: true }, "/?q=日本&r=発表"],
  ["/%E7%8C%AB100%25de/%25E2%2580%25AE", { repeat: true }, "/猫100%25de/%25E2%2580%25AE"],
  ["/?q=a%2520b%252B%2B+%2525%250A", { repeat: true, full: true }, "/?q=a b++ %%250A"],
  ['a+b?c+d%2B%E3%80%80%09#e+f ?+"+', { full: true }, 'a+b?c d+　%09#e+f ? "+'],
])("%j with %j", (text, options, expected) => {
  expect(readable(text, options)).toBe(expected);
});
