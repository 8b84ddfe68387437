import { describe, expect, test } from "vitest";
import { checkBuiltIns } from "../../src/reference/built-in-check.ts";
import { classifyChar } from "../../src/reference/classes.ts";
import {
  builtInsDiffer,
  glyphOf,
  markdownTable,
  MAX_ADDED,
  symbolRow,
  symbolTable,
} from "../../src/reference/symbol-table.ts";
import recorded from "../fixtures/symbol-table.json" with { type: "json" };

const charsOf = (rows) => rows.map(({ char }) => char).join("");

describe("classifyChar", () => {
  test.each([
    ...recorded.map(({ char, rfc2396, rfc3986 }) => [char, rfc2396, rfc3986]),
    ["a", "alphanum", "unreserved"],
    ["0", "alphanum", "unreserved"],
    ["\0", "control", "other"],
    ["\n", "control", "other"],
    ["\x7f", "control", "other"],
    ["\x80", "other", "other"],
    ["😀", "other", "other"],
    ["\ud83d", "other", "other"],
  ])("%j is %s and %s", (char, rfc2396, rfc3986) => {
    expect(classifyChar(char)).toEqual({ rfc2396, rfc3986 });
  });

  test("takes exactly one character", () => {
    expect(() => classifyChar("")).toThrow(RangeError);
    expect(() => classifyChar("ab")).toThrow(RangeError);
    expect(() => classifyChar(33)).toThrow(TypeError);
  });
});

describe("symbolTable", () => {
  test("is the recorded table", () => {
    const withNumericCode = (row) => ({ ...row, code: Number.parseInt(row.code.slice(2), 16) });
    expect(symbolTable().rows.map(withNumericCode)).toEqual(recorded.map(withNumericCode));
  });

  test("puts added characters first, each once", () => {
    const { rows } = symbolTable("😀~😀é");
    expect(charsOf(rows.slice(0, 4))).toBe("😀~é ");
    expect(rows).toHaveLength(37);
    expect(rows[0]).toMatchObject({ code: "U+1F600", escape: "%uD83D%uDE00", encodeURI: "%F0%9F%98%80" });
  });

  test("reports what it leaves out", () => {
    expect(symbolTable("a\ud83d")).toMatchObject({ added: new Set("a"), loneSurrogate: "\ud83d" });
    const kana = String.fromCharCode(...Array.from({ length: MAX_ADDED }, (_, index) => 0x3041 + index));
    expect(symbolTable(kana + kana).overflows).toBe(false);
    expect(symbolTable(`${kana}x`)).toMatchObject({ added: new Set(kana), overflows: true });
  });

  test("knows the rows where the built-ins differ", () => {
    expect(charsOf(symbolTable().rows.filter(builtInsDiffer))).toBe("!#$&'()+,/:;=?@~漢表");
  });

  test("has no glyph for invisible characters, and a base for combining ones", () => {
    expect([" ", "\n", "\u202e", "\u3099", "a"].map(glyphOf)).toEqual([
      undefined,
      undefined,
      undefined,
      "◌\u3099",
      "a",
    ]);
  });
});

describe("markdownTable", () => {
  const labels = {
    char: "Character",
    code: "Code",
    space: "space",
    invisible: "invisible",
    groups: { unreserved: "unreserved", reserved: "reserved", excluded: "not allowed" },
  };
  const linesOf = (chars) => markdownTable([...chars].map(symbolRow), labels).split("\n");

  test("writes a header and one line a row", () => {
    expect(linesOf("*")).toEqual([
      "| Character | Code | RFC 2396 | RFC 3986 | escape | encodeURI | encodeURIComponent |",
      "| --- | --- | --- | --- | --- | --- | --- |",
      "| `*` | 0x2A | unreserved (mark) | reserved (sub-delims) | `*` | `*` | `*` |",
      "",
    ]);
  });

  test.each([
    ["|", "`\\|`"],
    ["`", "`` ` ``"],
    ["\\", "`\\`"],
    ["<", "`<`"],
    [" ", "space"],
    ["\n", "invisible"],
    ["\u2028", "invisible"],
  ])("keeps %j as text", (char, cell) => {
    expect(linesOf(char)[2].split(" | ")[0]).toBe(`| ${cell}`);
  });
});

describe("checkBuiltIns", () => {
  const engine = { escape, encodeURI, encodeURIComponent };

  test("this engine agrees", () => {
    expect(checkBuiltIns(engine)).toEqual({ charCount: 133, disagreements: [] });
  });

  test("finds a built-in that answers otherwise, or throws", () => {
    const { disagreements } = checkBuiltIns({
      ...engine,
      escape: (text) => (text === "~" ? text : escape(text)),
      encodeURI: (text) => encodeURI(text.slice(0, 1)),
    });
    expect(disagreements).toEqual([
      { name: "escape", char: "~", expected: "%7E", actual: "~" },
      { name: "encodeURI", char: "😀", expected: "%F0%9F%98%80", actual: "URIError: URI malformed" },
    ]);
  });
});
