import fc from "fast-check";
import { expect, test } from "vitest";
import { WAYS_OUT } from "../../src/conversion/advice.ts";
import * as conversion from "../../src/conversion/convert.ts";
import { autoSettingsOf } from "../../src/conversion/direction.ts";
import * as hints from "../../src/conversion/hints.ts";
import { countPluses } from "../../src/conversion/plus.ts";
import * as review from "../../src/conversion/review.ts";
import { DEFAULT_SETTINGS, withReading } from "../../src/conversion/settings.ts";
import { decode } from "../../src/index.ts";
import { CHARSETS } from "../support/charsets.js";

const [convert, readingsOf, hintsFor, skippedIn] = [
  conversion.convert,
  conversion.readingsOf,
  hints.hintsFor,
  review.skippedIn,
].map((work) => (text, settings) => work(text, settings, CHARSETS));

const NIHONGO = {
  utf8: "%E6%97%A5%E6%9C%AC%E8%AA%9E",
  shiftJis: "%93%FA%96%7B%8C%EA",
  eucJp: "%C6%FC%CB%DC%B8%EC",
};
const settingsFor = (direction, options) => ({ ...DEFAULT_SETTINGS, direction, hint: "ja", ...options });

test.each([
  ["encode", "a%20b", {}, "already-encoded", "a b"],
  ["encode", "https://a.example/ b", {}, "whole-url", "https://a.example/%20b"],
  ["encode", "a b\nc", {}, "many-lines", "a%20b\nc"],
  ["encode", "a \r\n", {}, "final-line-end", "a%20"],
  ["decode", "%E6%9D%B1%20%26", { mode: "uri" }, "delimiters-left", "東 &"],
  ["decode", "rate=100%25&q=%25E6%259D%25B1", {}, "still-encoded", "rate=100%&q=東"],
  ["decode", "a%0Ab\nc%20d", { perLine: true }, "rows-moved", "a%0Ab\nc d"],
  ["decode", "caf%C3%A9", { mode: "escape" }, "not-escape", "café"],
  ["decode", "caf%C3%A9", { charset: "windows-1252" }, "other-charset", "café"],
  ["decode", "%E6%9D%B1%E4%BA%AC", { charset: "Shift_JIS" }, "other-charset", "東京"],
  ["decode", "%1B%24BF%7CK%5C%1B%28B", {}, "other-charset", "日本"],
  ["readable", "/%E6%9D%B1%E4%BA%AC", { charset: "Shift_JIS" }, "other-charset", "/東京"],
  [
    "decode",
    `${NIHONGO.shiftJis}\n%A4%B3%A4%CE%A4%DE%A4%C1`,
    { charset: "UTF-8,Shift_JIS" },
    "other-charset",
    "日本語\nこのまち",
  ],
])("%s %j with %j: %s", (direction, text, options, code, expected) => {
  const settings = settingsFor(direction, options);
  const hints = hintsFor(text, settings);
  expect(hints.map((hint) => hint.code)).toEqual([code]);
  expect(convert(hints[0].text ?? text, { ...settings, ...hints[0].changes })).toBe(expected);
});

test.each([
  ["encode", "100% of 50%50", {}],
  ["encode", "https://a.example/a%20b\n", { mode: "link" }],
  ["encode", "a\nb\n", { perLine: true }],
  ["decode", "50%25", {}],
  ["decode", "a%252Fb", { mode: "uri" }],
  ["decode", "a%0Ab\n", { perLine: true }],
  ["decode", "caf%E9", { mode: "escape" }],
  ["decode", NIHONGO.eucJp, { charset: "EUC-JP" }],
  ["decode", `${NIHONGO.utf8}\n${NIHONGO.shiftJis}`, { charset: "UTF-8,Shift_JIS" }],
])("%s %j with %j gets no hint", (direction, text, options) => {
  expect(hintsFor(text, settingsFor(direction, options))).toEqual([]);
});

test("a long text is judged by its start, wherever that cuts an escape", () => {
  for (const lead of ["", "a", "aa"]) {
    expect(hintsFor(lead + "%20".repeat(100_000), DEFAULT_SETTINGS)).toMatchObject([
      { code: "already-encoded" },
    ]);
  }
});

test("a fault under a second layer is located in the input, and has readings", () => {
  const settings = settingsFor("decode", { repeat: true });
  const text = "a=%2520&b=%2593%25FA%2596%257B";
  const fault = convert(text, settings);
  expect(fault).toEqual({ code: "invalid-bytes", index: 10, length: 5 });
  expect(readingsOf({ text, fault }, settings)[0]).toMatchObject({
    charset: "Shift_JIS",
    text: "a= &b=日本",
  });
});

test("each reading that is used gets past its fault, and changes no line that could be read", () => {
  const lines = fc.constantFrom(
    ...Object.values(NIHONGO),
    "%C7%D1%B1%B9%BE%EE",
    "caf%E9",
    "plain%20",
    `/${NIHONGO.utf8}?q=${NIHONGO.shiftJis}`,
    `a=${NIHONGO.utf8}&b=caf%E9`,
  );
  fc.assert(
    fc.property(fc.array(lines, { maxLength: 5 }), fc.array(fc.nat(), { minLength: 3 }), (rows, picks) => {
      const text = rows.join("\n");
      let settings = settingsFor("decode");
      for (const pick of picks) {
        const fault = convert(text, settings);
        const readings = typeof fault === "string" ? [] : readingsOf({ text, fault }, settings);
        if (readings.length === 0) return;
        const reading = readings[pick % readings.length];
        const next = { ...settings, ...withReading(settings, reading.charset) };
        const faultyRow = rows[text.slice(0, fault.index).split("\n").length - 1];
        expect(convert(faultyRow, next)).toContain(reading.text);
        for (const row of rows) {
          const before = convert(row, settings);
          if (typeof before === "string") expect(convert(row, next)).toBe(before);
        }
        settings = next;
      }
    }),
  );
});

test("lenient decoding counts what it left, and %uXXXX is not left", () => {
  const settings = settingsFor("decode", { lenient: true });
  const { count, rows } = skippedIn(`100% %u6F22 ${NIHONGO.shiftJis}`, settings);
  const { problem, readings } = rows[1];
  expect([count, problem.fault.index]).toEqual([2, 12]);
  expect(readings[0].text).toBe("100% 漢 日本語");
  expect(skippedIn("%u6F22%20", settings)).toBeUndefined();
});

test.each([
  ["東京 100%", "encode"],
  ["50%50", "encode"],
  ["2026-01-01 10:00:00", "encode"],
  ["%41", "decode"],
  ["%E6%9D%B1%E4%BA%AC%E3%8", "decode"],
  ["100%%E6%9E%9C%E6%B1%81", "decode"],
  ["https://a.example/caf%E9", "decode"],
  ["https://a.example/?at=10:00:00 a%20b", "decode"],
  ['::1 - - [01/Jan/2026:10:00:00 +0900] "GET /%E6%9D%B1 HTTP/1.1" 200', "readable"],
  ['{"time":"10:00:00","url":"https://a.example/%E6%9D%B1"}', "readable"],
])("Auto takes %j for %s", (text, direction) => expect(autoSettingsOf(text).direction).toBe(direction));

test("detection for other rows leaves a row of UTF-8 that lost its end", () => {
  const settings = settingsFor("decode", { lenient: true, ...WAYS_OUT.auto });
  const text = `${NIHONGO.shiftJis}\n${NIHONGO.eucJp}\n/a/%E6%9D`;
  expect(convert(text, settings)).toBe("日本語\n日本語\n/a/%E6%9D");
  expect(skippedIn(text, settings).rows).toMatchObject([{ problem: { position: { line: 3 } } }]);
});

test("a reading for one row leaves a row of UTF-8 that lost its start", () => {
  const strict = settingsFor("decode", { lenient: true });
  const settings = { ...strict, ...withReading(strict, "Shift_JIS") };
  const text = `${NIHONGO.shiftJis}\n%9D%B1%E4%BA%AC%E9%83%BD`;
  expect(convert(text, settings)).toBe("日本語\n%9D%B1京都");
  expect(skippedIn(text, settings).rows).toMatchObject([
    { problem: { position: { line: 2 } }, readings: [] },
  ]);
});

test.each([
  ["https://a.example/検索?q=a%20b", "https://a.example/%E6%A4%9C%E7%B4%A2?q=a%20b"],
  ["https://a.example/a b\nhttps://b.example/é\n", "https://a.example/a%20b\nhttps://b.example/%C3%A9\n"],
  ["example.com/検索", "example.com/%E6%A4%9C%E7%B4%A2"],
  ["/検索?q=猫\n/é", "/%E6%A4%9C%E7%B4%A2?q=%E7%8C%AB\n/%C3%A9"],
  ["a=1&b=2", "a%3D1%26b%3D2"],
  ["1/2", "1%2F2"],
  ["/a\nWhy?\n1/2&3", encodeURIComponent("/a\nWhy?\n1/2&3")],
  ["/é\n\nmailto:a@a.example", "/%C3%A9\n\nmailto:a@a.example"],
  ["https://a.example/\nb", "https%3A%2F%2Fa.example%2F%0Ab"],
  ["https://a.example/検索?q=%E7%8C%AB", "https://a.example/検索?q=猫"],
])("Auto turns %j into %j", (text, expected) => {
  expect(convert(text, { ...DEFAULT_SETTINGS, ...autoSettingsOf(text) })).toBe(expected);
});

test("with no mode the page decodes as the library does, and counts each + that became a space", () => {
  const pieces = fc.constantFrom("+", "a", "/", "?q=", "#", " ", "\n", "%2B", "https://a.example", "mailto:");
  const spaces = (text) => text.split(" ").length;
  fc.assert(
    fc.property(fc.array(pieces), fc.constantFrom(undefined, "component", "uri"), (parts, mode) => {
      const text = parts.join("");
      const settings = settingsFor("decode", { mode });
      expect(convert(text, settings)).toBe(decode(text, { mode }));
      expect(countPluses(text, settings)).toBe(spaces(decode(text, { mode })) - spaces(text));
    }),
  );
});

test.each([
  ["GET /?q=%E4%BA%AC%E 200", 1],
  ["GET /?q=%ZZ 200", 1],
  ["GET /?q=%E4%BA%A0% 200", 1],
  ["cpu=4.5% of %PATH% GET /a,50%", undefined],
  ["GET /?q=%25ZZ", undefined],
])("Readable finds in %j: %s", (text, count) => {
  expect(skippedIn(text, settingsFor("readable", { full: true }))?.count).toBe(count);
});
