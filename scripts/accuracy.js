// Measures the charset guesser. Usage, after a build: npm run accuracy -- WORDS.jsonl [--misses] [--library FILE]
// Each line of the file is like {"input":"%93%FA%96%7B","charset":"Shift_JIS","text":"日本"}.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

const RANDOM_VALUES = 10_000;
const LENGTHS = ["1", "2", "3", "4", "5+"];
const HINTS = {
  ja: ["Shift_JIS", "EUC-JP", "ISO-2022-JP"],
  ko: ["EUC-KR"],
  "zh-Hans": ["GBK"],
  "zh-Hant": ["Big5"],
  ru: ["windows-1251", "KOI8-R"],
  fr: ["windows-1252"],
};

const { values: flags, positionals: files } = parseArgs({
  options: { misses: { type: "boolean" }, library: { type: "string" } },
  allowPositionals: true,
});
if (files.length === 0) {
  console.error("Usage: npm run accuracy -- WORDS.jsonl... [--misses] [--library FILE]");
  process.exit(2);
}
const library = flags.library
  ? pathToFileURL(flags.library)
  : new URL("../dist/lib/index.js", import.meta.url);
const { decode, guessCharset, readable } = await import(library.href);

const words = files
  .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
  .map((line) => JSON.parse(line))
  .map((word) => ({ ...word, length: [...word.text].length, guesses: guessCharset(word.input) }));

const isFirst = ({ guesses, text }) => guesses[0]?.text === text;
const isInFirstThree = ({ guesses, text }) => guesses.slice(0, 3).some((guess) => guess.text === text);
const isFirstWith = (hint) => (word) => guessCharset(word.input, { hint })[0]?.text === word.text;
const isOwnHint = (hint, word) => HINTS[hint].includes(word.charset);
const lengthOf = ({ length }) => LENGTHS[Math.min(length, LENGTHS.length) - 1];
const share = (items, test) => items.filter(test).length / items.length;
const percent = (items, test) => (items.length === 0 ? "-" : `${(100 * share(items, test)).toFixed(2)}%`);

function auto(input) {
  try {
    return decode(input, { charset: "auto" });
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}

const shown = ({ input }) => readable(`/${input}`, { full: true }).slice(1);

function printRow(label, cells) {
  console.log(label.padEnd(14) + cells.map((cell) => String(cell).padStart(9)).join(""));
}

function printAccuracy() {
  printRow("First guess", [
    "words",
    "all",
    ...LENGTHS.map((length) => `length ${length}`.slice(-9)),
    "top 3",
    "auto",
    "readable",
    "misread",
  ]);
  for (const charset of [...new Set(words.map((word) => word.charset)), "all"]) {
    const own = words.filter((word) => charset === "all" || word.charset === charset);
    const byLength = LENGTHS.map((length) => own.filter((word) => lengthOf(word) === length));
    printRow(charset, [
      own.length,
      ...[own, ...byLength].map((group) => percent(group, isFirst)),
      percent(own, isInFirstThree),
      percent(own, (word) => auto(word.input) === word.text),
      percent(own, (word) => shown(word) === word.text),
      percent(own, (word) => shown(word) !== word.text && !shown(word).includes("%")),
    ]);
  }
}

function printCalibration() {
  printRow("\nConfidence", [" words", "right"]);
  for (const [from, to] of [
    [0, 0.5],
    [0.5, 0.9],
    [0.9, 0.99],
    [0.99, Infinity],
    [0.9, Infinity],
  ]) {
    const band = words.filter(
      ({ guesses: [first] }) => first && first.confidence >= from && first.confidence < to,
    );
    printRow(`${from} to ${Math.min(to, 1)}`, [band.length, percent(band, isFirst)]);
  }
}

/** The same bytes for the same number on every run: 16 to 32, unless told. */
function randomValue(number, length = 16 + (number % 17)) {
  const bytes = createHash("sha256").update(String(number)).digest().subarray(0, length);
  return bytes.toString("hex").replace(/../g, "%$&");
}

/** The text as UTF-8, cut at each place inside a character that comes after a whole non-ASCII one. */
function cutsOf(text) {
  const cuts = [];
  let before = "";
  for (const character of text) {
    const escaped = encodeURIComponent(character);
    if (/%[C-F]/.test(before)) {
      for (let end = 3; end < escaped.length; end += 3) cuts.push(before + escaped.slice(0, end));
    }
    before += escaped;
  }
  return cuts;
}

function printRefusals() {
  const isUnread = (input) => auto(input) === undefined;
  const random = Array.from({ length: RANDOM_VALUES }, (_, number) => randomValue(number));
  const cuts = words.flatMap(({ text }) => cutsOf(text));
  console.log(`\nauto leaves unread ${percent(random, isUnread)} of ${random.length} random values`);
  console.log(`auto leaves unread ${percent(cuts, isUnread)} of ${cuts.length} cut-off UTF-8 words`);
  console.log(`auto leaves unread ${percent(words, (word) => isUnread(word.input))} of the legacy words`);
  const isShownAsLegacy = (path) => readable(path) !== readable(path, { charset: "utf-8" });
  for (const length of [4, 8]) {
    const paths = random.map((_, number) => `/${randomValue(number, length)}`);
    console.log(
      `readable shows as legacy text ${percent(paths, isShownAsLegacy)} of random ${length}-byte values`,
    );
  }
}

function printHints() {
  console.log("\nFirst guess with each hint: its own words, then the points lost on others of length 5+");
  for (const hint of Object.keys(HINTS)) {
    const own = words.filter((word) => isOwnHint(hint, word));
    const others = words.filter((word) => !isOwnHint(hint, word) && word.length >= 5);
    const loss = 100 * (share(others, isFirst) - share(others, isFirstWith(hint)));
    printRow(hint, [percent(own, isFirstWith(hint)), others.length === 0 ? "-" : loss.toFixed(2)]);
  }
}

function printMisses() {
  console.log("\nWrong first guesses");
  for (const { charset, text, guesses } of words.filter((word) => !isFirst(word))) {
    const [first] = guesses;
    console.log(
      `${charset} ${text}: ${first ? `${first.charset} ${first.text} ${first.confidence.toFixed(2)}` : "none"}`,
    );
  }
}

printAccuracy();
printCalibration();
printRefusals();
printHints();
if (flags.misses) printMisses();
