// Percent escapes: how one is spelled, and the one walk over those of a text.
import { isSurrogate } from "./characters.ts";
import type { Span } from "./spans.ts";

/** Why a piece cannot be converted. */
export type PieceFault = "bad-escape" | "percent-u" | "truncated" | "invalid-bytes" | "unmappable";

/** What a stretch of input, up to `end`, turns into. With a `fault`, `text` is empty. */
export interface Piece {
  readonly text: string;
  readonly end: number;
  readonly fault?: PieceFault | undefined;
  /** The character at fault, where the piece contains more than that one. */
  readonly culprit?: { readonly index: number; readonly length: number };
}

/** What a mode changes about the ASCII in a text that is being decoded. */
export interface AsciiReading {
  /** The text, with a space for each `+` that means one. */
  readonly spaced: string;
  readonly staysEscaped: string;
}

/** The reading half of a charset. */
export interface ByteReader {
  /** Reads the character, or the whole shift, whose first byte is the `%XX` at `index`. It never throws. */
  read(text: string, index: number, ascii?: AsciiReading): Piece;
}

export const faultPiece = (fault: PieceFault, end: number): Piece => ({ text: "", end, fault });
export const textPiece = (text: string, end: number): Piece => ({ text, end, fault: undefined });

/** Whether the escapes are well formed, but their bytes are no character. */
export const isByteFault = (fault: string | undefined): fault is "truncated" | "invalid-bytes" =>
  fault === "truncated" || fault === "invalid-bytes";

/** A `%` that starts neither `%XX` nor `%uXXXX`: what `readPiece` calls `bad-escape`. */
export const STRAY_PERCENT: RegExp = /%(?![\da-fA-F]{2}|u[\da-fA-F]{4})/;
export const NON_ASCII_ESCAPE: RegExp = /%[89a-f][\da-f]/i;
export const TWO_HIGH_BYTES: RegExp = /%[89a-f][\da-f].*?%[89a-f][\da-f]/is;
/** Starts three bytes or more. Legacy text is often UTF-8 by chance, but seldom with a character so long. */
export const LONG_UTF8_LEAD: RegExp = /%[ef][\da-f]/i;
/** A surrogate pair, with each half written as if it were a character of UTF-8. */
export const CESU8_PAIRS: RegExp = /%ED%A[\dA-F]%[89AB][\dA-F]%ED%B[\dA-F]%[89AB][\dA-F]/gi;
const ASCII_ESCAPES = /%[0-7][\da-f]/gi;

const PERCENT = 0x25;

function hexDigit(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const letter = code | 0x20;
  return letter >= 0x61 && letter <= 0x66 ? letter - 0x57 : -1;
}

/** Negative unless both characters are hex digits. */
function hexPair(text: string, index: number): number {
  return (hexDigit(text.charCodeAt(index)) << 4) | hexDigit(text.charCodeAt(index + 1));
}

/** The byte that a `%XX` at `index` stands for, or a negative number. */
export function escapedByte(text: string, index: number): number {
  return index + 2 < text.length && text.charCodeAt(index) === PERCENT ? hexPair(text, index + 1) : -1;
}

/** The UTF-16 unit that a `%uXXXX` at `index` stands for, or a negative number. */
function escapedUnit(text: string, index: number): number {
  if (index + 5 >= text.length || !text.startsWith("%u", index)) return -1;
  return (hexPair(text, index + 2) << 8) | hexPair(text, index + 4);
}

export const escapeByte = (byte: number): string =>
  (byte < 16 ? "%0" : "%") + byte.toString(16).toUpperCase();

function readPercentU(text: string, index: number, unit: number): Piece {
  if (!isSurrogate(unit)) return textPiece(String.fromCharCode(unit), index + 6);
  const low = escapedUnit(text, index + 6);
  const isPair = unit < 0xdc00 && low >= 0xdc00 && low <= 0xdfff;
  return isPair ? textPiece(String.fromCharCode(unit, low), index + 12) : faultPiece("percent-u", index + 6);
}

/** Reads whatever the `%` at `index` starts. A fault at a stray `%` spans that character alone. */
export function readPiece(
  text: string,
  index: number,
  charset: ByteReader,
  readsPercentU: boolean,
  ascii?: AsciiReading,
): Piece {
  if (escapedByte(text, index) >= 0) return charset.read(text, index, ascii);
  const unit = escapedUnit(text, index);
  if (unit < 0) return faultPiece("bad-escape", index + 1);
  return readsPercentU ? readPercentU(text, index, unit) : faultPiece("percent-u", index + 6);
}

/** The first `%` from `index` on, or -1. Escapes mostly come in runs, where a search would cost more than a look. */
export const nextPercent = (text: string, index: number): number =>
  index < text.length && text.charCodeAt(index) === PERCENT ? index : text.indexOf("%", index);

/** What each `%` of the text starts, in order. `%uXXXX` is read too. */
export function* piecesOf(text: string, charset: ByteReader, ascii?: AsciiReading): Generator<Piece & Span> {
  for (let start = text.indexOf("%"); start >= 0;) {
    const { text: decoded, end, fault } = readPiece(text, start, charset, true, ascii);
    yield { start, end, text: decoded, fault };
    start = nextPercent(text, end);
  }
}

/** The text with its ASCII escapes decoded, which is safe in any charset and enough to tell its shape. */
export const unescapeAscii = (text: string): string => text.replace(ASCII_ESCAPES, unescape);

/** The bytes that a text stands for, one unit for each. What is not escaped counts as UTF-8. */
export const unescapeBytes = (text: string): string =>
  text.replace(/[^\0-\x7f\p{Cs}]+/gu, encodeURIComponent).replace(/%[\da-f]{2}/gi, unescape);

/** The characters that end a value: see values.ts. */
export const DELIMITERS = '/?&=#;,"\t\n\f\r ';

const CUT = new RegExp(`(?:%[\\dA-Fa-f]?)?(?=[${DELIMITERS}…]|\\.{3}|%E2%80%A6|$)`, "y");

/** The value's end, or an ellipsis, if it comes at `index`, or inside an escape that starts there; otherwise -1. */
export function cutAt(text: string, index: number): number {
  if (index === text.length) return index;
  CUT.lastIndex = index;
  return CUT.test(text) ? CUT.lastIndex : -1;
}
