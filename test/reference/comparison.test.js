import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createCharsets } from "../../src/charsets/catalog.ts";
import * as tables from "../../src/charsets/legacy.ts";
import { compareText as compareWith, MAX_TEXT, SAMPLE_TEXT } from "../../src/reference/comparison.ts";
import { compareEncoders } from "../../src/reference/encoders.ts";
import { identify as identifyWith, likelyText } from "../../src/reference/identify.ts";
import { markedGroups, MAX_MARKED } from "../../src/reference/marks.ts";

const charsets = createCharsets(() => tables);
const compareText = (text, pasted) => compareWith(text, pasted, charsets);
const identify = (text, encoded) => identifyWith(text, encoded, charsets);

const textOf = (units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1 });
const anyText = textOf(" +%25~*!/&=aEu\né漢😀");
const bracketed = ({ stretches }) =>
  stretches.map(({ text, differs }) => (differs ? `[${text}]` : text)).join("");

describe("markedGroups", () => {
  test("marks what differs from the largest group", () => {
    expect(markedGroups("a b~").map(bracketed)).toEqual([
      "a%20b~",
      "a[+]b[%7E]",
      "a[+]b~",
      "a%20b[%7E]",
      "a[+]b[%7e]",
    ]);
  });

  test("marks against another group on request", () => {
    expect(markedGroups("a  b", "a++b").map(bracketed)).toEqual(["a++b", "a[%20%20]b"]);
  });

  test("the stretches spell the output, and only the first group is unmarked", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        markedGroups(text).forEach(({ output, stretches }, index) => {
          expect(stretches.map((stretch) => stretch.text).join("")).toBe(output);
          expect(stretches.some(({ differs }) => differs)).toBe(index > 0);
        });
      }),
    );
  });

  test("cuts a long text between characters", () => {
    const [group] = markedGroups(`a${"😀".repeat(MAX_MARKED)}`);
    expect(bracketed(group)).toBe(`a${"%F0%9F%98%80".repeat(MAX_MARKED - 1)}`);
  });
});

describe("identify", () => {
  test("finds each function by its output", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        for (const row of compareEncoders(text))
          expect(identify(text, row.output).encoders).toContainEqual(row);
      }),
    );
  });

  test.each([
    ["a b~*", "a+b%7E%2A", { kind: "match", encoders: [{ id: "php.urlencode" }] }],
    ["a b", "a%2520b", { kind: "twice", output: "a%20b" }],
    ["a b", "a%2Bb", { kind: "twice", output: "a+b" }],
    [
      "a-b c-",
      "a%2Db+c%2D",
      { kind: "near", output: "a-b+c-", differences: [{ char: "-", theirs: "%2D", ours: "-" }] },
    ],
    ["% 東", "%25%20%e6%9d%b1", { kind: "hex-case", output: "%25%20%E6%9D%B1" }],
    ["a b*~(c)", "a+b%2a%7e%28c%29", { kind: "hex-case", encoders: [{ id: "php.urlencode" }] }],
    ["a b*~(c)", "a+b%2a%7E%28c%29", { kind: "hex-case", lowersHex: false }],
    ["a b*~(c)", "a+b*%7e(c)", { kind: "match", encoders: [{ id: "dotnet.HttpUtility.UrlEncode" }] }],
    ["東", "%u6771", { kind: "match", snippets: [] }],
    ["漢", "%u6f22", { kind: "hex-case", encoders: [{ id: "js.escape" }], snippets: [] }],
    ["- *~/:;", "%2d+%2a%7e%2f%3a%3b", { kind: "near", output: "-+%2A%7E%2F%3A%3B" }],
    ["a *~", "a%2b%252a%257e", { kind: "twice", output: "a+%2A%7E" }],
    ["a b", "a b", { kind: "near", differences: [{ char: " ", theirs: " ", ours: "%20" }] }],
    ["a ", "a", { inText: { start: 1, end: 2 }, inReading: { start: 1, end: 1 } }],
    ["😀a", "%F0%9F%98%81a", { inText: { start: 0, end: 2 }, inReading: { start: 0, end: 2 } }],
    ["a", "A", { kind: "other-text", reading: "A", looksAlike: false }],
    ["a", "a%0A", { kind: "other-text", reading: "a\n" }],
    ["ガ", "%E3%82%AB%E3%82%99", { kind: "other-text", looksAlike: true }],
    ["東京", "%93%8C%8B%9E", { kind: "charset", charset: "Shift_JIS", reading: "東京" }],
    ["東京", "%E6%9D%B1%E4%BA", { kind: "unreadable" }],
    ["😀-", "%uD83D%uDE00%2D", { kind: "near", differences: [{ char: "-" }] }],
  ])("%j and %j", (text, encoded, verdict) => {
    expect(identify(text, encoded)).toMatchObject(verdict);
  });
});

test.each([
  ["a+b", "a b"],
  ["C++%20&%20Java", "C++ & Java"],
  ["C++%20%e6%9d%b1", "C++ 東"],
  ["%u6F22", "漢"],
  ["%2D", "-"],
  ["%uD83D", undefined],
  ["100%", undefined],
])("the likely text of %j is %j", (encoded, text) => {
  expect(likelyText(encoded)).toBe(text);
});

describe("compareText", () => {
  test("the sample tells every kind of function apart", () => {
    const ascii = String.fromCharCode(...Array(128).keys());
    const { source, text, groups } = compareText("", " ");
    expect([source, text]).toEqual(["sample", SAMPLE_TEXT]);
    expect(groups).toHaveLength(markedGroups(ascii).length);
  });

  test("reads the text from a pasted string, and leads with its group", () => {
    const { source, text, groups } = compareText("", "a+b%7e\n");
    expect([source, text, groups[0].output]).toEqual(["pasted", "a b~", "a+b%7e"]);
  });

  const named = ({ verdict }) => verdict.snippets.map(({ encoders }) => encoders[0].id);

  test.each([
    ["%E6%9D%B1%E4%BA%AC%20%28%E6%9C%AC%E7%A4%BE%29", ["php.rawurlencode", "python.quote", "go.PathEscape"]],
    ["Hello%20World%21", ["php.rawurlencode", "python.quote", "go.PathEscape"]],
    ["Hello%20World!", ["js.encodeURI", "js.encodeURIComponent"]],
    ["q=a%2Fb%20c~&r=%26%3D!", ["js.encodeURIComponent"]],
    ["https://example.com/s?q=a+b%7E%2A#top", ["php.urlencode"]],
  ])("%s has a snippet for each of %j", (pasted, ids) => {
    expect(named(compareText("", pasted))).toEqual(ids);
  });

  test.each(["", "red shoes", "q=red shoes&page=2"])(
    "a whole query is matched in parts, given %j",
    (text) => {
      const comparison = compareText(text, "q=red+shoes&page=2");
      expect(comparison).toMatchObject({ isQuery: true, text: "red shoes", verdict: { kind: "match" } });
      expect(named(comparison)).toContain("js.URLSearchParams");
      expect(named(comparison)).not.toContain("js.encodeURI");
    },
  );

  test.each([
    ["ids=1,2", { isQuery: true, verdict: { kind: "near", differences: [{ char: ",", ours: "%2C" }] } }],
    ["dXNlcg==", { isQuery: undefined }],
    ["50%+off", { source: "sample", verdict: { kind: "stray-percent", at: { start: 2, end: 3 } } }],
    ["q=100%&a=b", { verdict: { kind: "stray-percent" } }],
    ["%C6%FC%CB%DC%B8%EC", { text: "日本語", verdict: { kind: "charset", charset: "EUC-JP" } }],
    ["q=%93%FA%96%7B%8C%EA", { verdict: { kind: "charset", charset: "Shift_JIS" } }],
    ["%1B%24BF%7CK%5C%1B%28B", { text: "日本", verdict: { charset: "ISO-2022-JP" } }],
  ])("recognises %s", (pasted, comparison) => {
    expect(compareText("", pasted)).toMatchObject(comparison);
  });

  test.each([
    ["", "Tom%2B%2526%2BJerry%257E%252A%2B%25C3%25A9", "Tom+%26+Jerry%7E%2A+%C3%A9"],
    ["a b", "a%2520b", "a%20b"],
    ["", "note=a+long+one&q=a%2520b", "a%20b"],
    ["a%20b", "a%2520b", undefined],
    ["", "50%25%20off%20%28it%27s%20100%2525%29", undefined],
  ])("given %j, the inner layer of %s is %s", (text, pasted, inner) => {
    expect(compareText(text, pasted).inner).toBe(inner);
  });

  test("symbols that were left bare get the closest function's snippet, with those kept", () => {
    const pasted = "s3://bkt/a%20b,c%20%281%29%26%C3%A9.csv";
    const { text, verdict } = compareText("", pasted);
    expect(verdict).toMatchObject({ kind: "near", encoders: [{ id: "python.quote" }] });
    const run = runInNewContext(`(s) => ${verdict.snippets[0].call}`);
    expect([text, "?:,/*~"].map(run)).toEqual([pasted, "%3F:,/%2A~"]);
  });

  test.each(["a,b%2C%20%28", "a%2Db", "a b%21"])("no snippet claims to write %s", (pasted) => {
    expect(compareText("", pasted).verdict).toMatchObject({ kind: "near", snippets: [] });
  });

  test.each([
    ["%93%8C%8B%9E+%83%5E%83%8F%81%5B~%2A", ["python.quote_plus", "go.QueryEscape", "ruby.CGI.escape"]],
    ["%83%41%83%43%83%58+*%7E%21", ["java.URLEncoder", "ruby.encode_www_form_component"]],
    ["q=%93%FA%96%7B%8C%EA+%7E%2A&p=1", ["php.urlencode"]],
    ["%C6%FC%CB%DC%B8%EC", []],
  ])("the ASCII of %s fits %j", (pasted, ids) => {
    expect(compareText("", pasted).fitting?.map(({ id }) => id) ?? []).toEqual(ids);
  });

  test("takes the longest text with its longest output", () => {
    const text = "漢".repeat(MAX_TEXT);
    expect(compareText(text, encodeURI(text))).toMatchObject({ isCut: true, verdict: { kind: "match" } });
  });

  test.each([
    ["a".repeat(MAX_TEXT + 1), "", { refusal: "too-large" }],
    ["", "a".repeat(MAX_TEXT + 1), { refusal: "too-large" }],
    ["a\ud83d", "\ude00", { refusal: "lone-surrogate", codePoint: "U+D83D" }],
  ])("refusal %#", (text, pasted, refusal) => {
    expect(compareText(text, pasted)).toEqual(refusal);
  });

  test("answers whatever is typed and pasted", () => {
    const odd = fc.oneof(
      fc.constant(""),
      textOf(["%", "%u", "D83D", "E6", "+", "a=", "&", " ", "\ud83d", "\0", "İ", "😀"]),
    );
    fc.assert(fc.property(odd, odd, (text, pasted) => typeof compareText(text, pasted) === "object"));
  });
});
