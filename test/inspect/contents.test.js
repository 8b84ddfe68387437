import { describe, expect, test } from "vitest";
import { inspect } from "../../src/index.ts";
import { contentsOf } from "../../src/inspect/contents.ts";
import { CHARSETS } from "../support/charsets.js";

const base64url = (text) => Buffer.from(text).toString("base64url");

describe("contents", () => {
  const opened = (url) => {
    const { parts } = inspect(url);
    return parts
      .flatMap((part) => contentsOf(part, parts, CHARSETS))
      .map(({ kind, rows }) => [kind, ...rows.map(({ label, text }) => (label ? `${label}=${text}` : text))]);
  };

  test("JSON is indented as JSON.stringify does it", () => {
    const value = { a: [1, {}, [], { 'b"': "x,:{" }], 東: null };
    expect(opened(`?s=${encodeURIComponent(JSON.stringify(value))}`)).toEqual([
      ["json", JSON.stringify(value, null, 2)],
    ]);
  });

  test.each([
    ['?s={"a":12345678901234567890,"a":1.0}', ["json", '{\n  "a": 12345678901234567890,\n  "a": 1.0\n}']],
    [`?s=${btoa("what?>>>")}`, ["base64", "what?>>>"]],
    [`/${base64url("東京タワー")}`, ["base64", "東京タワー"]],
    [
      `?t=${base64url('{"alg":"none"}')}.${base64url('{"sub":1}')}.`,
      ["jwt", 'header={\n  "alg": "none"\n}', 'payload={\n  "sub": 1\n}'],
    ],
    ["data:,100%+a%20b?c", ["data", "type=text/plain", "text=100%+a b?c"]],
    ["data:text/html;charset=sjis;base64,k/qWew==", ["data", "type=text/html;charset=sjis", "text=日本"]],
    ["?i=data:image/png;base64,iVBORw0KGgo=", ["data", "type=image/png", "bytes=8"]],
    ["/#:~:text=a%2C-,b%20c,d,-e", ["text-fragment", "prefix=a,", "start=b c", "end=d", "suffix=e"]],
    ["/#top:~:text=a,-b&text=c", ["text-fragment", "start=a", "suffix=b"], ["text-fragment", "start=c"]],
  ])("%s", (url, ...contents) => expect(opened(url)).toEqual(contents));

  test("words, numbers and tokens contain nothing", () => {
    expect(opened("/products/overview?id=20261226&q=Tokyo+Tower&h=9f86d081884c7d65&a=[1&b=callback")).toEqual(
      [],
    );
  });
});
