import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { EXAMPLES, REPAIRED_URL, runExample, URL_PAIR } from "../../../src/web/guide/examples.ts";
import { renderGuide, renderProse } from "../../../src/web/guide/render.ts";

const ja = renderGuide("ja");
const en = renderGuide("en");

test("the examples show what their captions claim", () => {
  const outcomes = Object.entries(EXAMPLES).map(([name, example]) => {
    const outcome = runExample(example);
    return [name, outcome.code ?? outcome];
  });
  expect(Object.fromEntries(outcomes)).toEqual({
    encode: "Q%26A%20100%25",
    decode: "東京",
    tokyo: "%E6%9D%B1%E4%BA%AC",
    ampersandAsStructure: "?q=a&b",
    ampersandAsData: "?q=a%26b",
    queryByUri: "C++%20&%20Java",
    queryByComponent: "C%2B%2B%20%26%20Java",
    ipv6ByUri: "http://%5B::1%5D/a%20b",
    ipv6ByLink: "http://[::1]/a%20b",
    marksByComponent: "!'()*",
    marksByRfc3986: "%21%27%28%29%2A",
    kanjiByEscape: "%E9%u6F22",
    spaceByForm: "1+%2B+1",
    plusAsSpace: "12:00 09:00",
    plusKept: "a+b c",
    strayPercent: "bad-escape",
    shiftJisAsUtf8: "invalid-bytes",
    shiftJis: "東京",
    cutOff: "truncated",
    encodedTwice: "a%2520b",
    decodedRepeatedly: "a b",
  });
});

test("so do the examples of repairing and comparing", () => {
  expect(REPAIRED_URL).toBe("/50%25?a=1&b=2");
  expect(URL_PAIR.map((query) => new URLSearchParams(query).get("q"))).toEqual(["a b", "a b"]);
});

test("both languages have the same outline, examples and links", () => {
  const outline = (html) => html.match(/<(h\d|dt|li)\b|data-example="[^"]*"|href="(?!#guide)[^"]*"/g);
  expect(outline(ja)).toEqual(outline(en));
  expect(en.match(/data-example/g)).toHaveLength(Object.keys(EXAMPLES).length);
});

test("prose is escaped, and marks inside code are text", () => {
  expect(renderProse('<i> & `**[a](b)**"` **c** [d](#e)')).toBe(
    '&lt;i&gt; &amp; <code>**[a](b)**&quot;</code> <b>c</b> <a href="#e">d</a>',
  );
  expect(ja + en).not.toMatch(/`|\*\*|\]\(/);
});

test("the guide stays within its share of the first load", () => {
  const css = readFileSync(new URL("../../../src/web/guide/guide.css", import.meta.url));
  expect(gzipSync(ja + en).length + gzipSync(css).length).toBeLessThan(11_000);
});
