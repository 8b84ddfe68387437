import {
  escapedByte,
  isByteFault,
  nextPercent,
  readPiece,
  type AsciiReading,
  type ByteReader,
  type Piece,
} from "../url/escapes.ts";
import type { Span } from "../url/spans.ts";
import type { Candidate, Fault } from "./errors.ts";
import type { DecodeOptions } from "./options.ts";

/** How one set of rules spells each byte. */
export interface Spelling {
  /** For ASCII characters. */
  readonly ascii: readonly string[];
  /** For the bytes of a non-ASCII character, which must never expose a delimiter. */
  readonly bytes: readonly string[];
}

/** Converts between characters and escapes, one piece at a time. Neither direction throws. */
export interface Charset extends ByteReader {
  /** The WHATWG name. */
  readonly name: string;
  /** Whether ASCII controls switch the meaning of the bytes that follow, as in ISO-2022-JP. */
  readonly shifts?: boolean;
  /** Escapes one or more characters from `index` on, the first of which is not plain ASCII. */
  write(text: string, index: number, spelling: Spelling): Piece;
}

/** One round of decoding. */
export interface Round extends AsciiReading {
  readonly text: string;
  readonly skipsFaults: boolean;
  readonly readsPercentU: boolean;
}

/** How the charset of a text's values is found. */
export interface Reading {
  /** A label, a list of labels, or none or `"auto"` to guess. */
  readonly charset?: string | undefined;
  readonly hint?: string | undefined;
  /** Whether a guess is made only where one reading is clearly ahead. */
  readonly isCautious?: boolean | undefined;
}

/** The charsets that a caller has to offer. */
export interface Catalog {
  /** Throws a RangeError for a label that it does not know. */
  find(label: string): Charset;
  /** Decodes with a label that `picksByValue`. */
  readonly unescapeByValue?: (round: Round, reading: Reading) => string | Fault;
  /** The same for each name and value of one form, which starts at `start` in it. */
  readonly formUnescaper?: (
    form: string,
    reading: Reading,
  ) => (round: Round, start: number) => string | Fault;
  /** Picks the charset of each value between two indexes of a text's `form`. It guesses even if one is named. */
  readonly formPicker?: (
    text: string,
    form: Span,
    reading: Reading,
  ) => (start: number, end: number) => Charset | undefined;
  /** Whether a value would read as text in a charset. */
  readonly couldBeIn?: (value: string, charset: Charset) => boolean;
  readonly candidatesFor?: (text: string, options: DecodeOptions) => Candidate[];
}

export const isAutoLabel = (label: string): boolean => label.length === 4 && label.toLowerCase() === "auto";

/** `"auto"`, or a list such as `"utf-8,sjis"`. */
export const picksByValue = (label: string): boolean => /^auto$|,/i.test(label);

/** Reads a value as far as the first bytes that are no character. A stray `%` is not that. */
export function firstFault(
  value: string,
  charset: Charset,
): { fault: "truncated" | "invalid-bytes" | undefined; followsNonAscii: boolean } {
  let followsNonAscii = false;
  for (let start = value.indexOf("%"); start >= 0;) {
    const { end, fault } = readPiece(value, start, charset, true);
    if (isByteFault(fault)) return { fault, followsNonAscii };
    followsNonAscii ||= escapedByte(value, start) >= 0x80;
    start = nextPercent(value, end);
  }
  return { fault: undefined, followsNonAscii };
}
