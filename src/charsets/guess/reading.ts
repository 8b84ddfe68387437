// Scores one reading of a value in bits: the fewer, the more it looks like something that a person wrote.
import type { Charset } from "../../codec/charset.ts";
import { SPACE, STRAY_PERCENT, type Excerpt } from "./excerpt.ts";
import { caseBits, nextCase, NO_LETTER } from "./letter-case.ts";

export interface Costs {
  /** The cost of a character after another, their case aside. */
  bits(previous: number, code: number): number;
  /** Charged once if the value holds Latin letters. */
  readonly latinBits: number;
  /** Whether it also scores two Latin letters, whose spelling tells `aborigène` from `aborigčne`. */
  readonly isLatin: boolean;
}

/** How a charset's faults are scored. Infinity ends the reading. */
export type FaultCost = (isCut: boolean, byteCount: number, previous: number, firstByte: number) => number;

export interface Reading {
  readonly bits: number;
  readonly isDamaged: boolean;
  /** The same for two readings with the same text, as `caf%E9` has in several charsets. */
  readonly digest: number;
}

const IMPOSSIBLE: Reading = { bits: Infinity, isDamaged: true, digest: 0 };

// ASCII after ASCII says little about the script, so most readings pay the same for it. The costs matter
// against binary data, and against charsets whose second bytes look like ASCII.
const ASCII_LETTER_BITS = 4.5;
const ASCII_DIGIT_BITS = 5;
const ASCII_SPACE_BITS = 2.5;
const ASCII_SYMBOL_BITS = 7.5;
const ASCII_CONTROL_BITS = 24;

/** In ASCII, changes of case are common enough (`camelCase`, Base64) to pay no more than this. */
const MAX_ASCII_CASE_BITS = 3;

const ASCII_BITS = Float32Array.from({ length: 0x80 }, (_, code) => {
  const char = String.fromCharCode(code);
  if (isLatinLetter(code)) return ASCII_LETTER_BITS;
  if (/\d/.test(char)) return ASCII_DIGIT_BITS;
  if (/[ +\r\n]/.test(char)) return ASCII_SPACE_BITS;
  return /[\t!-~]/.test(char) ? ASCII_SYMBOL_BITS : ASCII_CONTROL_BITS;
});

export function isLatinLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

/** Scores values as one charset reads them. */
export class Scorer {
  readonly #charset: Charset;
  readonly #costs: Costs;
  readonly #faultBits: FaultCost;
  /** By a high byte and the one after it: the code point that they start, and a last bit if it takes both. */
  readonly #characters = new Uint32Array(0x8000);

  constructor(charset: Charset, costs: Costs, faultBits: FaultCost) {
    this.#charset = charset;
    this.#costs = costs;
    this.#faultBits = faultBits;
  }

  /** Gives up once the reading costs more than `limit`. */
  score({ value, length, bytes, indexes }: Excerpt, limit: number = Infinity): Reading {
    const costs = this.#costs;
    let bits = 0;
    let digest = 0;
    let isDamaged = false;
    let hasLatin = false;
    let previous = SPACE;
    let wordCase = NO_LETTER;

    for (let i = 0; i < length;) {
      let code = bytes[i] ?? SPACE;
      if (code < 0x80) {
        i++;
        if (code === STRAY_PERCENT) continue;
      } else {
        const pair = ((code & 0x7f) << 8) | Math.max(bytes[i + 1] ?? 0, 0);
        const known = this.#characters[pair] ?? 0;
        if (known) {
          code = known >> 1;
          i += 1 + (known & 1);
        } else {
          const start = indexes[i] ?? 0;
          const { text, end, fault } = this.#charset.read(value, start);
          const first = i;
          while (i <= length && (indexes[i] ?? end) < end) i++;
          if (fault) {
            bits += this.#faultBits(fault === "truncated", Math.ceil((end - start) / 3), previous, code);
            if (bits === Infinity) return IMPOSSIBLE;
            isDamaged = true;
            previous = SPACE;
            continue;
          }
          code = text.codePointAt(0) ?? SPACE;
          if (i - first <= 2 && i <= length) this.#characters[pair] = (code << 1) | (i - first - 1);
        }
      }

      const before = wordCase;
      wordCase = nextCase(before, code);
      bits +=
        (previous | code) < 0x80 && !(costs.isLatin && isLatinLetter(previous) && isLatinLetter(code))
          ? (ASCII_BITS[code] ?? 0) + Math.min(caseBits(before, wordCase), MAX_ASCII_CASE_BITS)
          : costs.bits(previous, code) + caseBits(before, wordCase);
      hasLatin ||= isLatinLetter(code);
      previous = code;
      digest = (Math.imul(digest, 0x1003f) + code) | 0;
      if (bits > limit) return IMPOSSIBLE;
    }

    bits += previous < 0x80 ? ASCII_SPACE_BITS : costs.bits(previous, SPACE);
    return { bits: bits + (hasLatin ? costs.latinBits : 0), isDamaged, digest };
  }
}
