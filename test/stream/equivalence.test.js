// The string functions define what the streams and their kernel do.
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { decodeLines, encodeLines, readableLines } from "../../src/index.ts";
import { UrlParams } from "../../src/query/param-list.ts";
import { convertText } from "../../src/stream/job.ts";
import { Kernel } from "../../src/stream/kernel/kernel.ts";
import { planFor } from "../../src/stream/kernel/plan.ts";
import { byte, cleanPiece, escaped, joined, MODES, outcome, text } from "../support/arbitraries.js";
import { CHARSETS } from "../support/charsets.js";
import { cut, filtered, pass } from "../support/streams.js";

const STREAMS = { encode: encodeLines, decode: decodeLines, readable: readableLines };
const maybe = (...values) => fc.constantFrom(undefined, ...values);
const fileOf = (line) =>
  fc
    .array(fc.tuple(line, fc.constantFrom("\n", "\r\n", "")), { maxLength: 6 })
    .map((lines) => `-${lines.flat().join("")}`.slice(lines.length % 2));
const cuts = fc.array(fc.nat(), { maxLength: 5 });

function lineByLine(job, file) {
  let output = "";
  for (const [i, line] of file
    .replace(/^\ufeff/, "")
    .split(/(?<=\n)/)
    .entries()) {
    const content = line.replace(/\r?\n$/, "");
    const { value, error } = outcome(() => convertText(job, content, CHARSETS));
    if (error) return { output, fault: [i + 1, error.code, error.index, error.length] };
    output += value + line.slice(content.length);
  }
  return { output };
}

function checkStream(kind, options, line, share = 1) {
  const property = fc.asyncProperty(fc.record(options), fileOf(line), cuts, async (chosen, file, offsets) => {
    const { bytes, error } = await pass(STREAMS[kind](chosen), cut(Buffer.from(file), offsets));
    const fault = error && [error.line, error.code, error.index, error.length];
    expect({ output: String(bytes), fault }).toEqual(lineByLine({ kind, options: chosen }, file));
  });
  return fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns * share });
}

afterEach(() => vi.unstubAllGlobals());

describe.each(MODES)("%s", (name) => {
  const mode = fc.constant(name);

  test("encodeLines", () => {
    const charset = name === "escape" ? maybe() : maybe(undefined, "utf-8", "sjis");
    return checkStream(
      "encode",
      { mode, charset, keep: maybe("/", " \r"), unmappable: maybe("ncr") },
      text,
      0.2,
    );
  });

  test("decodeLines", () => {
    const charset =
      name === "escape" || name === "link" ? maybe() : maybe(undefined, "auto", "sjis", "iso-2022-jp");
    const switches = {
      plusAsSpace: maybe(true, false),
      lenient: maybe(true, true),
      repeat: maybe(false, true),
    };
    return checkStream("decode", { mode, charset, ...switches }, escaped, 0.5);
  });
});

test("decodeLines, where a line's shape says what a + is", () => {
  const pieces = [
    "+",
    "+",
    "?",
    "q=",
    "#",
    '"',
    " ",
    "\t",
    "\r",
    "\u3000",
    "/",
    ":",
    "&",
    "1",
    "%41",
    "」",
    "0123456789abcdef",
  ];
  const starts = [
    "",
    "",
    "/",
    "http://",
    "https:",
    "a.example/",
    "mailto:",
    "TEL:",
    " data:",
    "<tel:",
    "\u3000tel:",
    "10:00 ",
  ];
  const line = fc
    .tuple(fc.constantFrom(...starts), joined(fc.constantFrom(...pieces), 10))
    .map((parts) => parts.join(""));
  return checkStream("decode", { mode: maybe(undefined, "uri"), lenient: maybe(true) }, line, 4);
});

test("readableLines", () =>
  checkStream(
    "readable",
    { full: fc.boolean(), repeat: maybe(true), charset: maybe("utf-8", "sjis") },
    escaped,
  ));

test("readableLines, where words come back beside other words", () => {
  const known = [
    "/?q=%93%8C%8B%9E+x",
    "%B0%A1",
    "/%E9",
    "%E9",
    '"%95\\"',
    "\\xe4\\xe5\\xe3",
    "%1B$BF|",
    "a+b?",
    "\r",
  ];
  const words = fc.array(fc.oneof(fc.constantFrom(...known), fc.constantFrom(...known), escaped));
  const line = words.map((parts) => parts.join(" "));
  return checkStream("readable", { full: fc.boolean(), repeat: maybe(true), hint: maybe("ko") }, line);
});

test.each(["sjis", "euc-jp", "euc-kr", "gb18030", "big5", "windows-1252", "iso-8859-8"])(
  "decodeLines in %s",
  (name) => {
    const high = fc.integer({ min: 0x80, max: 0xff }).map((value) => `%${value.toString(16)}`);
    const trail = fc.oneof(high, high, fc.constantFrom("@", "\\", "%5C", "e", "0", "+", "%", "é", "%88b"));
    const line = joined(
      fc.oneof(
        fc.tuple(high, trail).map((bytes) => bytes.join("")),
        cleanPiece,
      ),
      4,
    );
    const options = {
      charset: fc.constant(name),
      mode: maybe("uri"),
      lenient: maybe(true, true),
      repeat: maybe(true),
    };
    return checkStream("decode", options, line, 0.3);
  },
);

test.each(["decode", "readable"])("%s with a list of charsets, or a guess", (kind) => {
  const pieces = [
    "%93%8C",
    "%8B%9E",
    "%83e",
    "%94L",
    "%C3%BD",
    "%C4",
    "%E7%8C%AB",
    "%E6%9D",
    "%95\\",
    "%83|",
    "%81@",
    "%A4%A2",
    "%c0%ae",
    "%c0%80",
    "%e0%80%af",
    "%cac",
    "%fac",
    "%B1%E4%BA%AC%E9%83%BD",
  ];
  const line = joined(
    fc.constantFrom(
      ...pieces,
      ...pieces,
      "%",
      "%20",
      "%41",
      "1",
      "%93",
      "%88%7F",
      "+",
      "&",
      "/",
      "?",
      " ",
      "a",
      "猫",
      "\\x93",
      "%1B$B",
    ),
    6,
  );
  const charset = fc.constantFrom(
    "auto",
    "auto",
    "utf-8,sjis",
    "utf-8,euc-jp,sjis",
    "sjis,utf-8",
    "utf-8,iso-2022-jp",
  );
  return checkStream(kind, { charset, lenient: maybe(true), full: maybe(true) }, line, 3);
});

test("the kernel selects a parameter's values as UrlParams does", () => {
  const names = fc.constantFrom("q=", "q=", "q", "qq=", "a=", "%71=", "q%1B(B=", "q+=", "=", "");
  const value = fc.oneof(
    {
      arbitrary: joined(
        fc.constantFrom("a", "+", "=", "?", "/", "%26", "%0D", "%E7%8C%AB", "%D0%B7", "東"),
        4,
      ),
      weight: 8,
    },
    { arbitrary: fc.oneof(escaped, fc.constantFrom("#q=1", "%93%8C%8B%9E%93s", '%1B$B&"%1B(B')), weight: 2 },
  );
  const query = fc
    .array(fc.tuple(names, value), { maxLength: 3 })
    .map((pairs) => pairs.map((pair) => pair.join("")).join("&"));
  const url = fc.tuple(
    fc.constantFrom("/?", "https://a/b?", "http:?", "/", "/#?", "httpx=?", "data:,?", ""),
    query,
  );
  let settled = 0;
  fc.assert(
    fc.property(
      fileOf(url.map((parts) => parts.join(""))),
      maybe("auto", "utf-8", "sjis", "utf-8,sjis"),
      (lines, charset) => {
        const convert = (line) =>
          new UrlParams(line, { charset }, CHARSETS).get("q").map(([, text]) => text.replaceAll("\r", "%0D"));
        const [plain, fast] = [vi.fn(convert), vi.fn(convert)];
        const file = `/?q=1\n/\n${lines}`;
        const job = { kind: "select", name: "q", charset };
        expect(filtered([file], { job, convert: fast })).toBe(filtered([file], { convert: plain }));
        settled += plain.mock.calls.length - fast.mock.calls.length;
      },
    ),
  );
  expect(settled).toBeGreaterThan(fc.readConfigureGlobal().numRuns / 10);
});

test("the streams work without WebAssembly", () => {
  vi.stubGlobal("WebAssembly", undefined);
  return checkStream("decode", { lenient: fc.boolean() }, escaped, 0.2);
});

test("the kernel settles ordinary lines itself, and stops at the start of one that it cannot", () => {
  const kernel = Kernel.create(planFor({ kind: "decode", options: {} }, CHARSETS));
  kernel.load(Buffer.from("%E7%8C%AB+a\n%41%zz\n"));
  const [output, stoppedAt] = kernel.run(0);
  expect([String(Buffer.from(output)), stoppedAt]).toEqual(["猫 a\n", 12]);
});

test("by word, it hands over one word, but all of a line that is not UTF-8", () => {
  const kernel = Kernel.create(planFor({ kind: "readable", options: {} }, CHARSETS));
  kernel.load(Buffer.from("%C3%A9 /%93%8C b\nc \xff d\ne", "latin1"));
  expect(kernel.run(0, true).slice(1)).toEqual([7, 15]);
  expect(kernel.run(15, true).slice(1)).toEqual([17, 23]);
});

test("the kernel takes a line as UTF-8 exactly when TextDecoder does", () => {
  const kernel = Kernel.create(planFor({ kind: "encode", options: {} }, CHARSETS));
  const judge = new TextDecoder("utf-8", { fatal: true });
  fc.assert(
    fc.property(
      fc.nat(20),
      fc.array(
        byte.filter((value) => value !== 10),
        { minLength: 1, maxLength: 4 },
      ),
      maybe("\n"),
      (padding, bytes, end) => {
        const line = Buffer.from([...Buffer.alloc(padding, "a"), ...bytes, ...Buffer.from(end ?? "")]);
        kernel.load(line);
        expect(kernel.run(0)[1]).toBe(outcome(() => judge.decode(line)).error ? 0 : line.length);
      },
    ),
    { numRuns: 20 * fc.readConfigureGlobal().numRuns },
  );
});
