import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as core from "../../src/core.ts";
import { buildQuery, encode, getParam, inspect, parseQuery, UrlCodecError } from "../../src/index.ts";
import { pairsOf } from "../support/inspect.js";
import { escaped, joined, outcome, text } from "../support/arbitraries.js";

describe("parseQuery", () => {
  test("equals URLSearchParams on all that it accepts, as text or as bytes, in both entries", () => {
    let accepted = 0;
    fc.assert(
      fc.property(escaped, (query) => {
        const { value, error } = outcome(() => parseQuery(`a=&${query}`));
        if (error) {
          expect(error).toBeInstanceOf(UrlCodecError);
          return;
        }
        accepted++;
        // Node 20 garbles literal non-ASCII text beside some escapes.
        expect(value).toEqual([
          ...new URLSearchParams(`a=&${query}`.replace(/[^\0-\x7f]+/g, encodeURIComponent)),
        ]);
        expect(core.parseQuery(Buffer.from(`a=&${query}`))).toEqual(value);
      }),
    );
    expect(accepted).toBeGreaterThan(fc.readConfigureGlobal().numRuns / 3);
  });

  test.each([
    [
      "??a&&=&b==c&",
      {},
      [
        ["?a", ""],
        ["", ""],
        ["b", "=c"],
      ],
    ],
    [
      "a=%u6F22+%FF%&b=\ud800",
      { lenient: true },
      [
        ["a", "漢 %FF%"],
        ["b", "\ud800"],
      ],
    ],
    ["h=%12%9C%FE%03%81%D7%00%8F", { charset: "auto", lenient: true }, [["h", "%12%9C%FE%03%81%D7%00%8F"]]],
    [Buffer.from("n=\x94\xad\x95\\+\x93%FA", "latin1"), { charset: "sjis" }, [["n", "発表 日"]]],
    [Buffer.from("n=\x1b$BF|K\\\x1b(B"), { charset: "auto" }, [["n", "日本"]]],
  ])("reads %j with %j", (input, options, pairs) => {
    expect(parseQuery(input, options)).toEqual(pairs);
  });

  test.each([
    ["?a=1&w=100%", "bad-escape", 10, 1],
    [" /s\n?a=1&w=100%#x", "bad-escape", 14, 1],
    ["a=1&%E4%BA=1", "truncated", 4, 6],
    ["a=東\udc00", "lone-surrogate", 3, 1],
    [Buffer.from("a=\xe6\x9d\xb1&b=\xe4\xba", "latin1"), "truncated", 8, 2],
  ])("locates the fault of %j", (input, code, index, length) => {
    expect(outcome(() => parseQuery(input)).error).toMatchObject({ code, index, length });
  });

  test.each([
    "https://a.example/s?q=a+b#top",
    "https://a.example/k=v/s;id=1?q=a+b",
    "a.example/k=v?q=a+b",
    "s?q=a+b",
    "s?&q=a+b",
    "R&D/s?q=a+b",
    new URL("mailto:a=b@c.example?q=a%20b"),
    "s;id=1?q=a+b",
    "?q=a+b#top",
    "q=a+b",
    new URL("https://a.example/?q=a+b"),
    "mailto:a@b.example?q=a%20b",
  ])("reads %s as getParam does", (input) => {
    expect([parseQuery(input), getParam(input, "q")]).toEqual([[["q", "a b"]], "a b"]);
  });

  test.each(["https://a.example/k=v", "/s#a=1", "#a=1", "a.example/s", "data:text/plain;charset=utf-8,a"])(
    "%s has no parameters",
    (input) => expect(parseQuery(input)).toEqual([]),
  );

  test.each(["og:title=a?b#c", "a/b=1&q=why?&z=1", "agree?=yes", "next=/a?b=1#c", "flag", "?q=a "])(
    "%j is a body",
    (input) => expect(parseQuery(input)).toEqual([...new URLSearchParams(input)]),
  );

  test("a + in mailto: is itself", () => expect(parseQuery("mailto:?cc=a+b")).toEqual([["cc", "a+b"]]));

  test("an error offers other charsets", () => {
    expect(outcome(() => parseQuery("q=%93%FA%96%7B")).error.candidates[0].charset).toBe("Shift_JIS");
  });

  test("wrong arguments are refused", () => {
    for (const input of [undefined, 1, {}, new Uint16Array(1)])
      expect(() => parseQuery(input)).toThrow(TypeError);
    expect(() => parseQuery("", { charset: "nope" })).toThrow(RangeError);
    expect(() => core.parseQuery("", { charset: "auto" })).toThrow(RangeError);
  });
});

describe("one form has one charset", () => {
  const check = (query, pairs) => {
    expect(parseQuery(query, { charset: "auto" })).toEqual(pairs);
    expect(pairsOf(inspect(`/?${query}`).parts)).toEqual(pairs);
  };

  test.each([
    ["shift_jis", "山田", "ﾐｷ ﾀｶﾊｼ ﾔﾏﾀﾞ"],
    ["shift_jis", "東京都", "ﾐｷ ﾏｷ ﾕｷ ﾅｵ ﾘｻ ﾄｼﾕｷ ﾔｽﾕｷ ﾖｼﾅｶ ﾀｶﾊｼ ｻﾄｳ ｹﾝ ﾁｴ ｱ ｶ)ﾃｽﾄ 林 男"],
    ["euc-jp", "東京都のお店", "木村 美香 態勢 女"],
    ["gbk", "中文搜索", "学校 谢谢 元"],
  ])("in %s, short values follow %s", (charset, clear, words) => {
    for (const word of words.split(" ")) {
      const pairs = [
        ["short", word],
        ["clear", clear],
      ];
      check(buildQuery(pairs, { charset }), pairs);
    }
  });

  test.each(["shift_jis", "euc-jp", "gbk"])("true UTF-8 beside %s stays UTF-8", (charset) => {
    for (const word of ["猫", "あい", "✓", "café", "José", "£5", "Москва", "мир", "λόγος", "🍙"]) {
      check(`a=${encode("日本東京大学", { charset })}&b=${encode(word)}`, [
        ["a", "日本東京大学"],
        ["b", word],
      ]);
    }
  });

  test("a path is no part of the form", () => {
    const values = (url) => inspect(url).parts.map(({ value }) => value);
    expect(values("/%D0%B7?q=%93%8C%8B%9E%93s")).toEqual(["з", "東京都"]);
    expect(values("/%93%8C%8B%9E%93s?q=%D0%B7")).toEqual(["東京都", "з"]);
  });
});

describe("buildQuery", () => {
  const ascii = fc.string({ unit: "grapheme-ascii", maxLength: 2 });
  const textOf = (letters) => joined(fc.oneof(ascii, fc.constantFrom(...letters, "\r\n")), 6);

  test.each([
    ["utf-8", text],
    ["shift_jis", textOf("表ソ能ポ髙ｱ①")],
    ["euc-jp", textOf("表ソ東ｱ①")],
    ["iso-2022-jp", textOf("表ソ東Α¥Ｆ宗")],
    ["euc-kr", textOf("한똠漢")],
    ["gbk", textOf("北镕體€")],
    ["gb18030", textOf("北🍙한")],
    ["big5", textOf("許功蓋")],
    ["windows-1251", textOf("Яїё")],
    ["windows-1252", textOf("é€ÿ")],
  ])("parseQuery gives the pairs back in %s", (charset, string) => {
    const mode = fc.constantFrom("component", "form", "rfc3986", "all");
    fc.assert(
      fc.property(fc.array(fc.tuple(string, string), { maxLength: 3 }), mode, (pairs, chosen) => {
        expect(parseQuery(buildQuery(pairs, { charset, mode: chosen }), { charset })).toEqual(pairs);
      }),
      { numRuns: 300 },
    );
  });

  test("in form mode it equals URLSearchParams", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(text, text), { maxLength: 3 }), (pairs) => {
        const params = new URLSearchParams(pairs);
        expect(core.buildQuery(params, { mode: "form" })).toBe(String(params));
      }),
    );
  });

  test("the core's encoder writes what the main one does", () => {
    const mode = fc.constantFrom("component", "form", "rfc3986", "all");
    fc.assert(
      fc.property(fc.array(fc.tuple(ascii, text), { maxLength: 3 }), mode, (pairs, chosen) => {
        expect(core.buildQuery(pairs, { mode: chosen })).toBe(buildQuery(pairs, { mode: chosen }));
      }),
    );
  });

  test.each([
    [{ a: [{ b: 1 }, null, { b: [2, 3] }] }, "repeat", "a[0][b]=1&a[2][b]=2&a[2][b]=3"],
    [{ a: [[1, 2]], "b[]": [3] }, "brackets", "a[0][]=1&a[0][]=2&b[]=3"],
    [{ a: [], b: [null], c: [1, null, 2], d: {} }, "comma", "c=1,2"],
    [{ price: { cents: 150, toJSON: () => "1.50" } }, "repeat", "price=1.50"],
  ])("writes %j with %s", (params, arrays, query) => {
    expect(decodeURIComponent(buildQuery(params, { arrays }))).toBe(query);
  });

  test("a cycle is refused, and so is a key that no server would read back", () => {
    const cycle = { list: [] };
    cycle.list.push(cycle, cycle);
    expect(() => buildQuery(cycle)).toThrow("is a cycle, or nested past 32 levels");
    for (const key of ["", "b]", "b[c]"]) expect(() => buildQuery({ a: { [key]: 1 } })).toThrow(RangeError);
  });

  test("it takes a Map, leaves out undefined, and leaves its argument as it was", () => {
    expect(
      buildQuery(
        new Map([
          ["a", [1n, undefined, false]],
          ["b", undefined],
          ["c", []],
        ]),
      ),
    ).toBe("a=1&a=false");
    const pairs = Object.freeze([
      ["b", "1"],
      ["a", "2"],
    ]);
    expect(buildQuery(pairs, { sort: true })).toBe("a=2&b=1");
  });

  test("wrong arguments are refused", () => {
    for (const params of [
      "a=1",
      null,
      new Date(),
      ["ab"],
      [["a"]],
      [[1, 2]],
      { a: NaN },
      { a: new Date(NaN) },
      { a: new Set([1]) },
      { a: () => 1 },
      { a: new AbortController() },
      { a: Object.create({ constructor: Date }) },
      { a: Buffer.from("a") },
    ]) {
      expect(() => buildQuery(params)).toThrow(TypeError);
    }
    for (const options of [{ mode: "uri" }, { mode: "escape" }, { charset: "auto" }, { arrays: "indices" }]) {
      expect(() => buildQuery({}, options)).toThrow(RangeError);
    }
  });
});
