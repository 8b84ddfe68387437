import { expect, test } from "vitest";
import { inspect, UrlCodecError } from "../../src/index.ts";
import { nest, pairsOf } from "../support/inspect.js";

const outline = (parts) =>
  parts.map(({ kind, name, value }) => `${kind} ${name === undefined ? "" : `${name}:`}${value}`);

test.each([
  [
    "https://u:p%40@[::1]:8080//a+b/?x#f",
    ["scheme https", "userinfo u:p@", "host [::1]", "port 8080", "segment a+b", "param x:", "fragment f"],
  ],
  ["//XN--28J8B.xn--example-.xn--0", ["host ねこ.xn--example-.xn--0"]],
  ["file:///a", ["scheme file", "segment a"]],
  ["a=1&&u=/b?c#d", ["param a:1", "param u:/b?c", "fragment d"]],
  ["%E7%8C%AB+x", ["segment 猫+x"]],
  ["dGVzdA==", ["segment dGVzdA=="]],
  ["mailto:a@b.example?subject=1+1", ["scheme mailto", "segment a@b.example", "param subject:1+1"]],
  ["data:text/plain,a/b", ["scheme data", "segment text/plain,a/b"]],
  ["?q=%E6%9D%B1%E4%BA&w=%41%", ["param q:%E6%9D%B1%E4%BA", "param w:A%"]],
  ["", []],
])("the parts of %j", (input, expected) => expect(outline(inspect(input).parts)).toEqual(expected));

test("a part names its charset only where it is not UTF-8", () => {
  expect(inspect("?a=%93%FA%96%7B&b=1").parts).toStrictEqual([
    {
      kind: "param",
      index: 1,
      start: 1,
      end: 15,
      raw: "a=%93%FA%96%7B",
      name: "a",
      value: "日本",
      charset: "Shift_JIS",
    },
    { kind: "param", index: 16, start: 16, end: 19, raw: "b=1", name: "b", value: "1" },
  ]);
});

test("a fragment's params are split before they are decoded", () => {
  expect(pairsOf(inspect("#a=1%262&b=x+y").parts[0].parts)).toEqual([
    ["a", "1&2"],
    ["b", "x y"],
  ]);
  expect(inspect("#!/%E7%8C%AB?q=1").parts[0].parts).toMatchObject([{ index: 12, raw: "q=1" }]);
  expect(inspect("#section-1").parts[0].parts).toBeUndefined();
});

test("nested URLs are opened 10 deep", () => {
  const depthOf = (parts) => (parts ? 1 + depthOf(parts.at(-1).parts) : -1);
  expect(depthOf(inspect(nest("https://a.example/", 12)).parts)).toBe(10);
});

test("2 MiB is the limit", () => {
  const limit = 2 * 1024 * 1024;
  expect(inspect("a".repeat(limit)).parts).toHaveLength(1);
  expect(() => inspect("a".repeat(limit + 1))).toThrow(
    expect.objectContaining({ code: "too-large", index: limit }),
  );
  expect(() => inspect("a".repeat(limit + 1))).toThrow(UrlCodecError);
});

test("100,000 params, each with a finding, are all there", () => {
  const { parts, findings } = inspect(Array.from({ length: 100_000 }, (_, n) => `p${n}=%`).join("&"));
  expect([parts.length, findings.length]).toEqual([100_000, 100_000]);
}, 30_000);

test("wrong arguments are refused", () => {
  expect(() => inspect(1)).toThrow(TypeError);
  expect(() => inspect("a", { hint: 1 })).toThrow(TypeError);
});
