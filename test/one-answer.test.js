// The library, the command and the page's logic give one answer to each question.
import { beforeAll, expect, test } from "vitest";
import { decode, inspect, readable } from "../src/index.ts";
import { CHARSETS, withTables } from "../src/web/charsets.ts";
import { charsetsUsed } from "../src/conversion/convert.ts";
import { hintsFor } from "../src/conversion/hints.ts";
import { DEFAULT_SETTINGS } from "../src/conversion/settings.ts";
import { urlcodec } from "./support/command.js";

beforeAll(() => withTables(CHARSETS.tables));

const DECODING = { ...DEFAULT_SETTINGS, direction: "decode" };
const QUESTIONS = ["double-encoded", "plus-ambiguous"];
const CASES = [
  ["a%2520b", "double-encoded"],
  ["%25E6%259D%25B1%25E", "double-encoded"],
  ["%2593%25FA%2596%257B", "double-encoded"],
  ["50%2550"],
  ["%2520%25"],
  ["%E7%8C%AB100%25de"],
  ["C/C++", "plus-ambiguous"],
  ["09:00:00+09:00", "plus-ambiguous"],
  ["a+b@example.com", "plus-ambiguous"],
  ["image/svg+xml", "plus-ambiguous"],
  ["ab+c+/d0Aw==", "plus-ambiguous"],
  ["two+words"],
  ["ask+ada%40example.com"],
].map(([value, code]) => ({ url: `/s?q=${value}`, code }));

const asked = (findings) =>
  findings.find(({ code, severity }) => QUESTIONS.includes(code) && severity !== "note")?.code;

test("is it encoded twice, and is this + a plus sign?", () => {
  const input = CASES.map(({ url }) => url).join("\n");
  const reported = urlcodec(["check", "--json"], { input }).stdout.trim().split("\n").map(JSON.parse);
  for (const [index, { url, code }] of CASES.entries()) {
    const hints = hintsFor(url, DECODING, CHARSETS).map((hint) => hint.code);
    expect({
      url,
      library: asked(inspect(url).findings),
      command: asked(reported.filter(({ line }) => line === index + 1)),
    }).toEqual({ url, library: code, command: code });
    expect(hints.includes("still-encoded")).toBe(code === "double-encoded");
    if (code !== "double-encoded") expect(readable(url, { repeat: true })).toBe(readable(url));
  }
});

test.each([
  ["%93%FA%96%7B%8C%EA", "Shift_JIS"],
  ["%C6%FC%CB%DC%B8%EC", "EUC-JP"],
])("which charset has %s?", (value, charset) => {
  const url = `/s?q=${value}`;
  expect(inspect(url).parts.at(-1).charset).toBe(charset);
  expect(charsetsUsed(url, { ...DECODING, charset: "auto" }, CHARSETS)).toEqual([charset]);
  expect(urlcodec(["query", "--get", "q", url]).stdout).toBe(`${decode(value, { charset })}\n`);
});

test.each(["https://${HOST}/a%zz", "https://%s/a%zz", "https://a.example/%zz/%id%"])(
  "is %s a template?",
  (url) => {
    expect(inspect(url).findings.map(({ code }) => code)).toContain("placeholder");
    expect(urlcodec(["check"], { input: url })).toMatchObject({ exit: 0, stdout: "" });
  },
);
