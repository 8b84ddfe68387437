// Is a text encoded, and is it encoded more than once? Every such judgment is made here.
//
// A `%` before two hex digits proves nothing by itself: `50%50` and `LIKE '%20%'` are plain text. So signs are
// counted. An escape that an encoder would write counts for one, and a `%` that starts no escape against one.
// Free text is judged value by value, since a percent sign in one value says nothing about the next.
import { DELIMITERS, NON_ASCII_ESCAPE, piecesOf, unescapeAscii } from "../url/escapes.ts";
import { slice, spliceMatches, type Splice } from "../url/spans.ts";
import { escapedValues, hasShift } from "../url/values.ts";
import { isUtf8, utf8 } from "./utf8.ts";

/** Each layer takes a pass over the text. A redirect loop makes some twenty before a browser gives up. */
export const MAX_LAYERS = 32;

/** Encoders leave letters and digits alone, and text contains few controls. */
const NEVER_ESCAPED = /^[A-Za-z\d\0-\x08\v\f\x0e-\x1f]$/;

export function isEncoded(text: string): boolean {
  if (hasShift(text)) return true;
  let signs = 0;
  let foreignBytes = 0;
  for (const { start, end, text: char, fault } of piecesOf(text, utf8)) {
    const bytes = Math.floor((end - start) / 3);
    // The `%2` that ends `a%20b%2` was cut off, and is no percent sign.
    if (fault === "bad-escape") signs -= end === text.length - 1 && /[\da-f]$/i.test(text) ? 0 : 1;
    else if (fault) foreignBytes += bytes;
    else if (!NEVER_ESCAPED.test(char)) signs += bytes;
  }
  // One byte that is not UTF-8, as in `50%face`, is no character in a legacy charset either.
  return signs + (foreignBytes > 1 ? foreignBytes : 0) > 0;
}

export function hasEncodedValue(text: string): boolean {
  for (const value of escapedValues(text)) if (isEncoded(slice(text, value))) return true;
  return false;
}

const DIGITS = String.raw`[\da-fA-F]{2}|u[\da-fA-F]{4}`;
/** What is left of an escape that the value ends in. */
const CUT_DIGITS = String.raw`[\da-fA-F]?$`;
const OUTER_LAYER = new RegExp(`%25(?=${DIGITS})`, "g");
const OUTER_ESCAPES = new RegExp(`${NON_ASCII_ESCAPE.source}|%u[\\da-f]{4}`, "gi");

/** The value's ASCII, decoded once. Other escapes belong to the outer layer, and are no sign of an inner one. */
export const innerLayerOf = (value: string): string => unescapeAscii(value.replace(OUTER_ESCAPES, "\x80"));

export function isEncodedTwice(value: string): boolean {
  if (value.search(OUTER_LAYER) < 0 || hasShift(value)) return false;
  // In `%E7%8C%AB100%25de`, the inner escapes would not be text beside the outer ones.
  const isMixed = NON_ASCII_ESCAPE.test(value) && isUtf8(value);
  return isEncoded(innerLayerOf(value)) && (!isMixed || isUtf8(value.replace(OUTER_LAYER, "%")));
}

/** How many times too often a value was encoded, up to one more than `MAX_LAYERS`. */
export function countSurplusLayers(value: string, isInnermost?: (value: string) => boolean): number {
  let count = 0;
  for (; count <= MAX_LAYERS && isEncodedTwice(value) && !isInnermost?.(value); count++)
    value = value.replace(OUTER_LAYER, "%");
  return count;
}

/** The splices that take so many layers off a value that starts at `offset`. */
export function removeLayers(value: string, offset: number, count: number): Splice[] {
  const surplus = new RegExp(`%(?:25){1,${count}}(?=${DIGITS}|${CUT_DIGITS})`, "g");
  // In `a%2520100%25`, the last escape is a whole one.
  return spliceMatches(value, offset, surplus, () => "%").filter(
    ({ end }) => end < offset + value.length || /%25[89a-f][\da-f]%25$/i.test(value.slice(-8)),
  );
}

/** What will end a value once the text is decoded: a delimiter, as it is or escaped. */
const ENDS_DECODED_VALUE = new RegExp(`[${DELIMITERS}]|%(?:0[9ACD]|2[0236CF]|3[BDF])|$`, "gi");
/** With the one that is left, as many as `decode` takes off with `repeat`. */
const MAX_REPEATS = 9;

/** The splices that leave one layer on each value of a text that would still be encoded after one decoding. */
export function* surplusLayers(text: string): Generator<Splice> {
  if (!text.includes("%25")) return;
  let start = 0;
  for (const { 0: delimiter, index } of text.matchAll(ENDS_DECODED_VALUE)) {
    const value = text.slice(start, index);
    if (isEncodedTwice(value)) yield* removeLayers(value, start, MAX_REPEATS);
    start = index + delimiter.length;
  }
}

/** The text, and then what each further decoding of its bytes makes of it. */
export function* decodingsOf(text: string): Generator<string> {
  for (let count = 0, last; count <= MAX_LAYERS && text !== last; count++) {
    yield (last = text);
    text = text.replace(/%[\da-f]{2}/gi, unescape);
  }
}
