// The part of a value that is scored. More would not change the outcome, and would only cost time.
import { escapedByte, NON_ASCII_ESCAPE } from "../../url/escapes.ts";

/** In characters of input, which is three to an escaped byte. */
const LEAD_IN = 96;
const EXCERPT_LENGTH = 1536;

/** Also stands for the ends of a value, and for literal non-ASCII text, which all readings share. */
export const SPACE = 0x20;
export const STRAY_PERCENT = -1;

/** Parsed once, for all the charsets that read it. */
export interface Excerpt {
  readonly value: string;
  /** The last character read may run past these, so one more follows them. */
  readonly length: number;
  /** Escaped or literal. */
  readonly bytes: readonly number[];
  /** Where each starts in the value. */
  readonly indexes: readonly number[];
}

export const fitsExcerpt = (value: string): boolean => value.length <= EXCERPT_LENGTH;

function literalByte(code: number): number {
  if (code === 0x25) return STRAY_PERCENT;
  return code < 0x80 ? code : SPACE;
}

/** Starts shortly before the first byte that charsets disagree on. */
export function excerptOf(value: string): Excerpt {
  const start = value.length > LEAD_IN ? Math.max(0, value.search(NON_ASCII_ESCAPE) - LEAD_IN) : 0;
  const end = Math.min(value.length, start + EXCERPT_LENGTH);
  const bytes: number[] = [];
  const indexes: number[] = [];
  for (let index = start; ;) {
    const escaped = escapedByte(value, index);
    bytes.push(escaped >= 0 ? escaped : index < value.length ? literalByte(value.charCodeAt(index)) : SPACE);
    indexes.push(index);
    if (index >= end) return { value, length: bytes.length - 1, bytes, indexes };
    index += escaped < 0 ? 1 : 3;
  }
}
