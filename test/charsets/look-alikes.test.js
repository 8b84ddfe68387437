import { describe, expect, test } from "vitest";
import { decode, getParam, readable } from "../../src/index.ts";
import { urlcodec } from "../support/command.js";

const PERCENT_SIGNS = ["%category%", "%category", "100%cacao", "%date%face%", "%93%8C%8B%9E100%"];
const OVERLONG = ["%c0%ae", "%C0%AE%C0%AE%C0%AFetc", "..%c1%9c", "%e0%80%ae", "a%c0%80"];
const LOOK_ALIKES = [...PERCENT_SIGNS, ...OVERLONG];

describe.each([undefined, "utf-8,sjis", "utf-8,euc-jp"])("with the charset %s", (charset) => {
  const flags = charset ? ["-c", charset] : [];

  test.each(LOOK_ALIKES)("%s stays as written", (value) => {
    expect(readable(`/?q=${value}`, { charset })).toBe(`/?q=${value}`);
    expect(getParam(`/?q=${value}`, "q", { charset })).toBe(value);
    expect(getParam(`/?a=%93%8C%8B%9E&q=${value}`, "q", { charset })).toBe(value);
  });

  test("they stay in a file too", () => {
    const input = LOOK_ALIKES.map((value) => `/?q=${value}\n`).join("");
    expect(urlcodec(["readable", ...flags], { input }).stdout).toBe(input);
    const values = urlcodec(["query", "--get", "q", ...flags], { input }).stdout;
    expect(values).toBe(`${LOOK_ALIKES.join("\n")}\n`);
  });

  test.each(["100%cacao", "%category%", ...OVERLONG])("decode refuses %s", (value) => {
    expect(() => decode(value, { charset: charset ?? "auto" })).toThrow(URIError);
  });
});

test.each([
  ["%C0%AE%C5%C4", "auto", "成田"],
  ["%c0%b8%c0%ae", "auto", "生成"],
  ["%c0%ae%c5%c4", "utf-8,euc-jp", "成田"],
  ["%90%AC%93c", "utf-8,sjis", "成田"],
  ["caf%e9", "auto", "café"],
])("%s with the charset %s is still %s", (value, charset, text) => {
  expect(readable(`/?q=${value}`, { charset })).toBe(`/?q=${text}`);
  expect(getParam(`/?q=${value}`, "q", { charset })).toBe(text);
});

test.each(["auto", "utf-8,sjis"])("decode with %s reads clear text beside a stray %%", (charset) => {
  const value = "%93%8C%8B%9E100%";
  expect(() => decode(value, { charset })).toThrow(expect.objectContaining({ code: "bad-escape" }));
  expect(decode(value, { charset, lenient: true })).toBe("東京100%");
});

test.each(["%E6%9D", "%B1%E4%BA%AC%E9%83%BD"])("torn UTF-8, %s, is not Shift_JIS in a list", (value) => {
  expect(() => decode(value, { charset: "utf-8,sjis" })).toThrow(URIError);
});
