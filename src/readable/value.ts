// What `readable` makes of one value.
import { firstFault, type Charset } from "../codec/charset.ts";
import { utf8 } from "../codec/utf8.ts";
import { INVISIBLE, isVisibleNonAscii } from "../url/characters.ts";
import { escapedByte, NON_ASCII_ESCAPE, piecesOf, STRAY_PERCENT, TWO_HIGH_BYTES } from "../url/escapes.ts";
import type { Splice } from "../url/spans.ts";
import { hasShift } from "../url/values.ts";

export interface Place {
  readonly value: string;
  /** The character after the value, if any. */
  readonly next: string;
  readonly full: boolean;
  readonly isInUrl: () => boolean;
  readonly pickCharset: () => Charset | undefined;
}

export function isShown(text: string, full: boolean): boolean {
  return full ? !INVISIBLE.test(text) || /\p{Zs}/u.test(text) : isVisibleNonAscii(text);
}

/**
 * Whether a reading takes for a second byte a `\` or `|` that may be the file's own syntax, as in `%95\"` or
 * `%83|200`. No file escapes a `%`, and none starts a field in the middle of a character or with an `&`.
 */
function swallowsSyntax({ value, next }: Place, charset: Charset): boolean {
  if (!/[\\|]/.test(value)) return false;
  if (charset.shifts) return /\\["/\\]/.test(value);
  for (const { end } of piecesOf(value, charset)) {
    const last = value.charAt(end - 1);
    if ((last === "\\" || last === "|") && !/[%&]/.test(value[end] ?? next)) return true;
  }
  return false;
}

function charsetOf(place: Place): Charset | undefined {
  const { value, isInUrl, pickCharset } = place;
  const mayBeLegacy =
    hasShift(value) ||
    // One high byte in prose, as in 50%face, is no escape.
    (NON_ASCII_ESCAPE.test(value) && !STRAY_PERCENT.test(value) && (TWO_HIGH_BYTES.test(value) || isInUrl()));
  const charset = mayBeLegacy ? pickCharset() : undefined;
  if (charset && !firstFault(value, charset).fault)
    return swallowsSyntax(place, charset) ? undefined : charset;
  return firstFault(value, utf8).fault === "invalid-bytes" ? undefined : utf8;
}

const ESC = 0x1b;

/** Reports each stretch of the value that is to be shown decoded, in order. */
export function revealValue(
  place: Place,
  replace: (start: number, end: number, shown: string) => void,
): void {
  const charset = charsetOf(place);
  if (!charset) return;
  const { value, full } = place;
  // A run of shifts is shown whole, with its return to ASCII, or not at all: half of one cannot be read.
  let run: Splice | undefined;
  for (const piece of piecesOf(value, charset)) {
    const { start, end, text, fault } = piece;
    if (!charset.shifts || escapedByte(value, start) !== ESC) {
      if (!fault && isShown(text, full)) replace(start, end, text);
    } else if (run?.end !== start) {
      run = piece;
    } else if (text) {
      run = { start: run.start, end, text: run.text + text };
    } else {
      // The Roman shift also carries ASCII, of which letters and digits can move no field.
      const isSafe = Array.from(run.text).every((char) => /\w/.test(char) || isShown(char, full));
      if (isSafe) replace(run.start, end, run.text);
      run = undefined;
    }
  }
}
