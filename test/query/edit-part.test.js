import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHARSETS } from "../support/charsets.js";
import { PartEditor } from "../../src/query/edit-part.ts";

const editor = (url) => new PartEditor(url, {}, CHARSETS);

describe("by place", () => {
  const url = "/?k=%7e#next=/go%3fto%3dhttps%253a//b/%253fq%253d1";
  const inner = [1, 0, 1];

  test("only the edited text changes, at any depth", () => {
    expect(editor(url).change([...inner, 2], { value: "a b" })).toBe(`${url.slice(0, -1)}a%252520b`);
    expect(editor(url).change([...inner, 2], { name: "r" })).toBe(url.replace("fq", "fr"));
    expect(editor(url).add(inner, { name: "q", value: "2" })).toBe(`${url}%2526q%253D2`);
    expect(editor(url).add([1], { name: "s", value: "&" })).toBe(`${url}&s=%26`);
    expect(editor(url).remove([...inner, 2])).toBe(url.replace("%253fq%253d1", ""));
  });

  test("a param in a legacy charset stays in it", () => {
    expect(editor("?q=%93%FA%96%7B").change([0], { value: "テスト" })).toBe("?q=%83e%83X%83g");
  });

  test("a new param, or one of plain ASCII, takes the query's charset", () => {
    const legacy = editor("?q=%93%FA%96%7B&a=1&u=%E7%8C%AB");
    expect(legacy.add([], { name: "k", value: "東京" })).toMatch(/&k=%93%8C%8B%9E$/);
    expect(legacy.change([1], { value: "東京" })).toContain("&a=%93%8C%8B%9E&");
    expect(legacy.change([2], { value: "犬" })).toMatch(/&u=%E7%8A%AC$/);
  });

  test.each([
    ["?q=%E6%9D%B1%E4%BA", 0, "東%E4%BA", "a 東%E4%BA", "?q=a%20%E6%9D%B1%E4%BA"],
    ["?q=%E6%9D%B1%E4%BA", 0, "東%E4%BA", "東京 5%", "?q=%E6%9D%B1%E4%BA%AC%205%25"],
    ["?q=%E6%9D%B1%E4%B", 0, "東%E4%B", "x東%E4%B", "?q=x%E6%9D%B1%E4%B"],
    ["?h=%00%FF%25FF%0D", 0, "%00%FF%25FF%0D", "x%00%FF%25FF%0D", "?h=x%00%FF%25FF%0D"],
    ["?q=%2541+100%", 0, "%41 100%", "%41 99%", "?q=%2541%2099%25"],
    ["?t=a%0D%0Ab", 0, "a\r\nb", "a\nc", "?t=a%0D%0Ac"],
    ["/p/a%2Fb/c", 1, "a/b", "猫/b?", "/p/%E7%8C%AB%2Fb%3F/c"],
    ["/@ada", 0, "@ada", "@bob", "/@bob"],
    ["/a/b", 0, "a", "", "/b"],
    ["mailto:a@b.jp?cc=c", 1, "a@b.jp", "d@b.jp", "mailto:d@b.jp?cc=c"],
    ["data:text/plain,a%2Cb", 1, "text/plain,a%2Cb", "text/plain,a%2Cb c", "data:text/plain,a%2Cb%20c"],
    ["/#top", 0, "top", "/猫?a=1#", "/#/%E7%8C%AB?a=1%23"],
    ["/#a=1&b=%26", 0, "a=1&b=%26", "a=2&b=%26", "/#a=2&b=%26"],
    ["pg://app:a%40b@db", 1, "a@b", "k9#/?@:%41!", "pg://app:k9%23%2F%3F%40%3A%2541%21@db"],
    ["pg://a%3Ab@db", 1, "", "pw", "pg://a%3Ab:pw@db"],
  ])("in %j, part %i reads %j and is changed to %j", (text, position, before, after, expected) => {
    expect(editor(text).read([position]).value).toBe(before);
    expect(editor(text).change([position], { value: after })).toBe(expected);
  });

  test.each([
    ["pg://u:p@h/a/b#f", 1, "pg://h/a/b#f"],
    ["pg://u:p@h/a/b#f", 3, "pg://u:p@h/b#f"],
    ["pg://u:p@h/a/b#f", 4, "pg://u:p@h/a#f"],
    ["pg://u:p@h/a/b#f", 5, "pg://u:p@h/a/b"],
    ["https://h/a?q", 2, "https://h/?q"],
  ])("from %j, part %i is removed", (text, position, expected) => {
    expect(editor(text).remove([position])).toBe(expected);
  });

  test("a value that is read and written back has the same bytes", () => {
    const unit = fc.constantFrom(
      ..."a F + %20 %25 %2B %26 %00 %FF %E4 %E4%BA %E7%8C%AB %e6%9d%b1".split(" "),
    );
    const bytes = (query) => unescape(query.replaceAll("+", " "));
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 8 }), (raw) => {
        const query = editor(`?q=${raw}`);
        expect(bytes(query.change([0], { value: query.read([0]).value }))).toBe(bytes(`?q=${raw}`));
      }),
    );
  });

  test("a path must lead to a part that can be edited", () => {
    expect(() => editor("https://h/").remove([1])).toThrow(RangeError);
    expect(() => editor(url).remove([9, 0])).toThrow(RangeError);
  });
});

describe("delimiters", () => {
  const toggled = (url, path) => Array.from(editor(url).delimiters(path), (found) => found.toggled());

  test.each([
    ["?q=a+b%20c%2bd&e", [0], ["?q=a%2Bb%20c%2bd&e", "?q=a+b%20c+d&e", "?q=a+b%20c%2bd%26e"]],
    ["?a%26b=%23#c", [0], ["?a&b=%23#c", "?a%26b=##c", "?a%26b=%23%23c"]],
    ["/C+%26#/intro", [0], ["/C+%26%23/intro"]],
    ["?q=%93%FA%2B%96%7B", [0], ["?q=%93%FA+%96%7B"]],
    ["#a=%23&b", [0, 0], ["#a=%23%26b"]],
    ["mailto:a@b?body=1+%2B", [2], []],
    ["?u=https%3A%2F%2Fb%3Fq%3DC%23x", [0, 2], ["?u=https%3A%2F%2Fb%3Fq%3DC%2523x"]],
  ])("each in %s is switched alone", (url, path, expected) => {
    expect(toggled(url, path)).toEqual(expected);
  });

  test("a switch does to the value what URL reads, and a second one takes it back", () => {
    const values = fc.array(fc.constantFrom("a", "%E7%8C%AB", "%20", "+", "%2B", "%26", "%23"));
    const read = (url) => new URL(url, "http://h").searchParams.get("q");
    fc.assert(
      fc.property(values, (pieces) => {
        const url = `?q=${pieces.join("")}`;
        const value = read(url);
        [...editor(url).delimiters([0])].forEach(({ char, isText, index, toggled: run }, position) => {
          const rest = char === "+" ? (isText ? " " : "+") + value.slice(index + 1) : "";
          expect(read(run())).toBe(value.slice(0, index) + rest);
          expect(toggled(run(), [0])[position]).toBe(url);
        });
      }),
      { seed: 1 },
    );
  });
});
