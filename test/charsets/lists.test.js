import { expect, test } from "vitest";
import { decode, encode, getParam, parseQuery, readable, setParam } from "../../src/index.ts";
import { urlcodec } from "../support/command.js";

const LIST = { charset: "utf-8,sjis" };

test("each value is read in the first charset of a list that fits all of it", () => {
  expect(decode("%E7%8C%AB/%C3%BD%C4/%D0%B7", LIST)).toBe("猫/ﾃｽﾄ/з");
  expect(readable("/?q=%CA%B0%C4", { charset: " UTF-8 , sjis" })).toBe("/?q=ﾊｰﾄ");
  expect(getParam("/?a=%93%8C%8B%9E&q=%D0%B7", "q", LIST)).toBe("з");
  expect(parseQuery("a=%E7%8C%AB&b=%94L", LIST).flat()).toEqual(["a", "猫", "b", "猫"]);
  expect(setParam("/?a=%94L", "b", "猫", LIST)).toBe("/?a=%94L&b=%94L");
});

test("cut-off UTF-8 is not taken for the next charset", () => {
  expect(readable("/%E6%9D%B1%E4%BA", LIST)).toBe("/東%E4%BA");
  expect(() => decode("%E6%9D%B1%E4%BA", LIST)).toThrow(expect.objectContaining({ code: "truncated" }));
});

test("a list is for reading, and all its labels are checked", () => {
  expect(() => encode("a", LIST)).toThrow(RangeError);
  expect(() => decode("a", { charset: "utf-8,sjys" })).toThrow(RangeError);
  expect(urlcodec(["decode", "-c", "utf-8,", "a"]).exit).toBe(2);
});

test.each(["auto", "utf-8,sjis"])("with -c %s, a cut-off Shift_JIS value is blamed on its end", (label) => {
  const { stderr, exit } = urlcodec(["decode", "-c", label, "%93%8C%8B%9E%93s%8Fa%92J%8B"]);
  expect(stderr).toContain('in Shift_JIS, at "%8B"');
  expect(stderr).not.toContain("-c auto");
  expect(exit).toBe(1);
});

test("nobody who gave -c auto is advised to", () => {
  expect(urlcodec(["decode", "-c", "auto", "%FF"]).stderr).not.toContain("-c auto");
});

test("where two readings are close, readable and query leave the escapes", () => {
  const url = "/?q=%B9%AB";
  expect(decode(url, { charset: "auto" })).not.toBe(url);
  expect(readable(url)).toBe(url);
  expect(getParam(url, "q")).toBe("%B9%AB");
});

test("the help says which commands guess by default", () => {
  const saysSo = (command) => /Guessed\s+by\s+default/.test(urlcodec([command, "--help"]).stdout);
  expect(["encode", "decode", "normalize", "readable", "query", "inspect"].filter(saysSo)).toEqual([
    "readable",
    "query",
    "inspect",
  ]);
});
