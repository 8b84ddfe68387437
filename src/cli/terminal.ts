// Text for people's eyes: safe, aligned and coloured.
import { isUtf8 } from "node:buffer";
import { styleText } from "node:util";
import { ZERO_WIDTH_CLASS } from "../url/characters.ts";
import { slice, type Span } from "../url/spans.ts";
import { isTerminal, loadEntry, STDOUT } from "./system.ts";

/** Joiners, variation selectors and tags: they shape the emoji, kanji or letter before them. */
const SHAPING = String.raw`[\u200c\u200d\p{VS}\u{e0020}-\u{e007f}]`;
/** What could move the cursor, reorder a line or hide in it. Built on first use: it costs a millisecond. */
let control: RegExp | undefined;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Spells controls as JSON does, so JSON stays valid. Those in `spared` are left alone. */
export function showControls(text: string, spared: string = ""): string {
  control ??= new RegExp(`${ZERO_WIDTH_CLASS}(?<!${SHAPING})`, "gu");
  return text.replace(control, (char) => {
    if (spared.includes(char)) return char;
    return SHORT_ESCAPES[char] ?? char.split("").map(escapeUnit).join("");
  });
}

/** Spells bytes past ASCII as `\xff`. Each character of `binary` is one byte. */
export const showBytes = (binary: string): string =>
  binary.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);

/** Lines that are not all UTF-8, made safe. */
export function showMixedLines(lines: Uint8Array): string {
  const text = Buffer.from(lines)
    .toString("latin1")
    .replace(
      /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g,
      (sequence) => {
        const bytes = Buffer.from(sequence, "latin1");
        return isUtf8(bytes) ? bytes.toString() : showBytes(sequence);
      },
    );
  return showControls(text, "\t\r\n");
}

/** A result as standard output should get it: exact for a pipe or a file. */
export function forOutput(text: string, spared?: string): string {
  return isTerminal(STDOUT) ? showControls(text, spared) : text;
}

export const asLines = (lines: string | readonly string[], ending: string = "\n"): string =>
  [lines].flat().reduce((output, line) => output + line + ending, "");

const KANA_OR_KANJI = /[ぁ-ゖァ-ー\u4e00-\u9fff]/g;
let stringWidth: ((text: string) => number) | undefined;

/** The number of terminal cells that the text takes. The library is slow to load, so plain text does without. */
function widthOf(text: string): number {
  const narrow = text.replace(KANA_OR_KANJI, "  ");
  if (!/[^ -~]/.test(narrow)) return narrow.length;
  stringWidth ??= loadEntry("width") as (text: string) => number;
  return stringWidth(text);
}

/** Lines up the cells of each row. The last column is not padded. */
export function columns(rows: readonly (readonly string[])[], indent: string = ""): string[] {
  const widths: number[] = [];
  for (const row of rows)
    row.slice(0, -1).forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, widthOf(cell))));
  const pad = (cell: string, width: number = 0): string =>
    cell + " ".repeat(Math.max(0, width - widthOf(cell)));
  return rows.map(
    (row) => indent + row.map((cell, i) => (i < row.length - 1 ? pad(cell, widths[i]) : cell)).join("  "),
  );
}

export type Style = "bold" | "dim" | "red" | "yellow" | "cyan" | "green";

export function paint(descriptor: number, style: Style, text: string): string {
  const wantsColour = isTerminal(descriptor) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wantsColour ? styleText(style, text, { validateStream: false }) : text;
}

/** At most `length` units of the text, made safe, with … for what is left out. */
export function shorten(text: string, length: number, keptSide: "start" | "end" = "start"): string {
  if (text.length <= length) return showControls(text);
  return keptSide === "start"
    ? `${showControls(text.slice(0, length).replace(/[\ud800-\udbff]$/, ""))}…`
    : `…${showControls(text.slice(-length).replace(/^[\udc00-\udfff]/, ""))}`;
}

const MAX_UNDERLINED = 6;
const GAP_END_LENGTH = 10;

const shortenGap = (gap: string): string =>
  gap.length > 2 * GAP_END_LENGTH
    ? shorten(gap, GAP_END_LENGTH) + shorten(gap, GAP_END_LENGTH, "end").slice(1)
    : showControls(gap);

/** Two lines: the text around the first few spans, and carets under each of them. */
export function underline(descriptor: number, text: string, spans: readonly Span[], style: Style): string[] {
  let [line, carets, copied] = ["", "", 0];
  for (const [position, span] of spans.slice(0, MAX_UNDERLINED).entries()) {
    const gap = text.slice(copied, span.start);
    const before = position === 0 ? shorten(gap, 28, "end") : shortenGap(gap);
    const marked = shorten(slice(text, span), 24);
    line += before + marked;
    carets +=
      " ".repeat(widthOf(before)) + paint(descriptor, style, "^".repeat(Math.max(1, widthOf(marked))));
    copied = span.end;
  }
  return [line + shorten(text.slice(copied), 20), carets];
}
