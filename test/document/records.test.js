// CSV and JSON as streams, held to csv-parse and JSON.parse.
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chooseFormat, readerOf } from "../../src/document/choose.ts";
import { MAX_RECORD_LENGTH } from "../../src/document/records.ts";
import { decode, encode } from "../../src/index.ts";
import { eachValue, RecordFilter } from "../../src/stream/record-filter.ts";
import { CHARSETS } from "../support/charsets.js";
import { cut } from "../support/streams.js";

const [csv, json] = ["csv", "json"].map((syntax) => chooseFormat(syntax, "", ""));
const leniently = (text) => decode(text, { lenient: true });

function filter(format, chunks, { columns = [], convert = leniently, charset } = {}) {
  const work = { reader: readerOf(format, columns), convert: eachValue((value) => convert(value)) };
  const records = new RecordFilter(work, charset, CHARSETS);
  let output = "";
  const write = (text) => (output += text);
  try {
    for (const chunk of chunks) records.push(chunk, write);
    records.end(write);
    return { output };
  } catch ({ cause, position }) {
    return { output, error: [cause.fault?.code ?? cause.code, position.line, position.column] };
  }
}

/** The result, which must be the same whole and byte by byte. */
function converted(format, input, options) {
  const bytes = Buffer.from(input);
  const whole = filter(format, [bytes], options);
  expect(
    filter(
      format,
      Array.from(bytes, (byte) => Uint8Array.of(byte)),
      options,
    ),
  ).toEqual(whole);
  return whole;
}

const value = fc
  .array(
    fc.constantFrom(
      ...'a 猫😀",;\t\r\n\\/=-',
      "%22",
      "%2C",
      "%3B",
      "%09",
      "%0A",
      "%0D",
      "%3D",
      "%5C",
      "%E7%8C%AB",
    ),
    { maxLength: 6 },
  )
  .map((pieces) => pieces.join(""));
const offsets = fc.array(fc.nat(), { maxLength: 6 });
const conversion = fc.constantFrom(leniently, encode);

describe("CSV", () => {
  const cell = fc.record({ text: value, isQuoted: fc.boolean() });
  const table = fc.record({
    delimiter: fc.constantFrom(",", "\t", ";"),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    bom: fc.constantFrom("", "\ufeff"),
    rows: fc.array(fc.tuple(cell, cell, cell), { maxLength: 5 }),
    // Past its head, a file is converted as it comes.
    padding: fc.constantFrom(0, 100),
    columns: fc.subarray(["a", "b", "c"], { minLength: 1 }),
  });

  test("another parser reads the chosen cells converted, and the rest are the same bytes", () => {
    fc.assert(
      fc.property(
        table,
        conversion,
        offsets,
        ({ delimiter, lineEnd, bom, rows, padding, columns }, convert, at) => {
          const names = ["a", "b", "c"];
          const spell = ({ text, isQuoted }) =>
            isQuoted || /["\r\n]/.test(text) || text.includes(delimiter)
              ? `"${text.replaceAll('"', '""')}"`
              : text;
          const fileOf = (cells) =>
            bom +
            [names, ...Array(padding).fill([1, 2, 3]), ...cells.map((row) => row.map(spell))]
              .map((row) => row.join(delimiter) + lineEnd)
              .join("");
          const startsFormula = (text) => /^[=+\-@\t\r]/.test(text);
          const expected = rows.map((row) =>
            row.map(({ text, isQuoted }, i) => {
              const result = columns.includes(names[i]) ? convert(text) : text;
              const guard = startsFormula(result) && !startsFormula(text) ? "'" : "";
              return { text: guard + result, isQuoted: spell({ text, isQuoted }) !== text };
            }),
          );

          const { output } = filter(csv, cut(Buffer.from(fileOf(rows)), at), { columns, convert });
          expect(
            parse(output, { delimiter, bom: true, record_delimiter: lineEnd }).slice(1 + padding),
          ).toEqual(expected.map((row) => row.map(({ text }) => text)));
          expect(output).toBe(fileOf(expected));
        },
      ),
    );
  });

  test("a cut at any byte gives the same table", () => {
    const head = `q,n\r\n${"a,1\r\n".repeat(100)}`;
    const bytes = Buffer.from(`${head}"%22""猫\r\n",2\r\n%2C,""\r\n "%41" ,3`);
    for (let at = 0; at <= bytes.length; at++)
      expect(filter(csv, cut(bytes, [at])).output).toBe(`${head}"""""猫\r\n",2\r\n",",""\r\n "A" ,3`);
  });

  test.each([
    ["a sep= line", "sep=|\r\nq|n\r\n%7C,|1", ["q"], 'sep=|\r\nq|n\r\n"|,"|1'],
    ["a title with commas", "Pages, by day, 100%\n\nn;q\n1;%41", ["q"], "Pages, by day, 100%\n\nn;q\n1;A"],
    ["a title that is the name", "q\n\nn\tq\n%41\t%41", ["q"], "q\n\nn\tq\n%41\tA"],
    ["case, width and spaces in a name", "n, ＵＲＬ \n%41,%41", ["url"], "n, ＵＲＬ \n%41,A"],
    ["numbers, with no header", "%41,%41,%41\n", ["1", "3"], "A,%41,A\n"],
    ["a name that is a number", "n,2026\n%41,%41", ["2026"], "n,2026\n%41,A"],
    ["two columns of one name", "q,n,q\n%41,%41,%41", ["q"], "q,n,q\nA,%41,A"],
    ["one column with semicolons", "q\n/a;%41\n/b;%42\n", ["q"], "q\n/a;A\n/b;B\n"],
    ["path parameters", "/a;id=%3B\n/b;id=%2C\n", [], '/a;id=;\n"/b;id=,"\n'],
    ["short and empty rows", "n,q\n\n1\n,\n1,%41,x\n", ["q"], "n,q\n\n1\n,\n1,A,x\n"],
    ["quotes that are text", 'n\tq\n"Dune" 5"\t%41\n', ["q"], 'n\tq\n"Dune" 5"\tA\n'],
    ["a formula that was there", "=A%31,-5", [], "=A1,-5"],
  ])("reads %s", (_, input, columns, output) => {
    expect(converted(csv, input, { columns })).toEqual({ output });
  });

  test("UTF-16 comes out as UTF-8 with a BOM", () => {
    const input = Buffer.from("\ufeff頁\tn\r\n%E7%8C%AB\t1\r\n", "utf16le");
    expect(converted(csv, input, { columns: ["頁"] })).toEqual({ output: "\ufeff頁\tn\r\n猫\t1\r\n" });
  });

  test.each([
    ['q,n\n%41,1\n猫,"b\nc,2\n', "q,n\nA,1\n", ["unclosed-quote", 3, 3]],
    ['q,n\n"a,1\n"b",2\n', "q,n\n", ["unclosed-quote", 2, 1]],
    ['"q,n\na,1\n', "", ["unclosed-quote", 1, 1]],
    ['n,q\n1,"a\n""50%"\n', "n,q\n", ["bad-escape", 3, 5]],
    ["Report\n\nn,m\n1,2\n", "", ["missing-column", 3, 1]],
    [Buffer.from("q,n\n1,\x94L\n", "latin1"), "", ["invalid-bytes", 2, 3]],
  ])("locates the fault in %j, after the rows before it", (input, output, error) => {
    expect(converted(csv, input, { columns: ["q"], convert: decode })).toEqual({ output, error });
  });

  test("an unclosed quote in an endless file is refused", () => {
    function* endless() {
      yield Buffer.from('q\n"');
      for (const rows = Buffer.alloc(MAX_RECORD_LENGTH / 64, "a,b\n"); ;) yield rows;
    }
    expect(filter(csv, endless())).toEqual({ output: "q\n", error: ["long-record", 2, 1] });
  });
});

describe("JSON", () => {
  const { document } = fc.letrec((tie) => ({
    document: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(value, fc.integer(), fc.constantFrom(null, true, -1.5e-7)),
      fc.array(tie("document"), { maxLength: 3 }),
      fc.dictionary(value, tie("document"), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const asPhp = (text) =>
    text.replaceAll("/", "\\/").replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);

  test("stays JSON, with every string value converted", () => {
    fc.assert(
      fc.property(
        fc.array(document),
        fc.constantFrom(String, asPhp),
        conversion,
        offsets,
        (documents, spell, convert, at) => {
          const input = documents.map((item) => `${spell(JSON.stringify(item))}\n`).join("");
          const lines = filter(json, cut(Buffer.from(input), at), { convert }).output.split("\n");
          const reviver = (_, item) => (typeof item === "string" ? convert(item) : item);
          expect(lines.slice(0, -1).map((line) => JSON.parse(line))).toEqual(
            documents.map((item) => JSON.parse(JSON.stringify(item), reviver)),
          );
        },
      ),
    );
  });

  test("refuses a damaged document, as JSON.parse does", () => {
    fc.assert(
      fc.property(document, fc.nat(), (item, at) => {
        const sound = JSON.stringify([item]);
        const damaged = [...sound].toSpliced(1 + (at % ([...sound].length - 1)), 1).join("");
        // Both are allowed here: a trailing comma, and one document after another.
        fc.pre(!/,[\]}]|\]./.test(damaged));
        const parses = (() => {
          try {
            return Boolean(JSON.parse(damaged));
          } catch {
            return false;
          }
        })();
        expect(filter(json, [Buffer.from(damaged)]).error === undefined).toBe(parses);
      }),
    );
  });

  test("keeps keys, numbers, comments, layout and the spelling of what stays", () => {
    const input = String.raw`{ "%41" : ["\/%41\u0026\ud83d\ude00&\/%41\u00E9", 1.0e3,], /* "%41" */ } // %41`;
    const output = String.raw`{ "%41" : ["\/A\u0026\ud83d\ude00&\/A\u00E9", 1.0e3,], /* "%41" */ } // %41`;
    expect(converted(json, input)).toEqual({ output });
  });

  test.each([
    ['{"a":"%41"}\n{"b":"x}\n', ["unclosed-quote", 2, 6]],
    ["{'a':1}", ["bad-json", 1, 2]],
    ['{"a":"\\x41"}', ["bad-json", 1, 6]],
    ['[{"a":"b"}\n', ["cut-json", 2, 1]],
    ['["\\u732b\\/50%"]', ["bad-escape", 1, 13]],
  ])("locates the fault in %j", (input, error) => {
    expect(converted(json, input, { convert: decode }).error).toEqual(error);
  });
});

test("a cut after a line of a comment does not end the comment", () => {
  expect(converted(json, '[/* a\nb */ "%41"]')).toEqual({ output: '[/* a\nb */ "A"]' });
});

test("a cut between CR and LF makes no row", () => {
  const whole = "a,1\r\n".repeat(101);
  expect([...readerOf(csv).read(`${whole}a,1\r`, false)].at(-1).end).toBe(whole.length);
});
