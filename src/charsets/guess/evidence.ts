// What the bytes of one value say: its cost in each charset, and as something that is text in none.
import type { Charset } from "../../codec/charset.ts";
import { utf8 } from "../../codec/utf8.ts";
import { NON_ASCII_ESCAPE } from "../../url/escapes.ts";
import { escapedValues } from "../../url/values.ts";
import { candidateCharsets } from "./candidates.ts";
import { excerptOf } from "./excerpt.ts";
import { isLatinLetter, Scorer, type FaultCost, type Reading } from "./reading.ts";
import { unicodeCosts } from "./unicode.ts";

/** Random bytes cost eight bits a byte. */
const RANDOM_BYTE_BITS = 8;
/** Hashes, keys and IDs are this many bytes or more, so a shorter value is less likely to be one. */
const USUAL_BINARY_LENGTH = 16;
const SHORT_BINARY_BITS_PER_BYTE = 1;
/** One byte alone is as likely to be a flag or a probe (`%FF`) as a word. */
const LONE_BYTE_BITS = 8;
/** Long text is far cheaper than random bytes, so it can afford to win by this much. */
const BINARY_HEAD_START_BITS = 2;

/** Logs and length limits cut UTF-8 off often. The bytes left over are cheap, being few and predictable. */
const UTF8_CUT_BITS = 4;
const UTF8_CUT_BITS_PER_BYTE = 3;
/** Right after a Latin letter, a last byte is more often an accent, as in `caf%E9`. */
const CUT_AFTER_LETTER_BITS = 10;
/** Bad bytes in the middle of UTF-8 are much rarer than a cut. */
const UTF8_FAULT_BITS = 22;
/** Legacy text is cut off too, and must not then be read in whichever charset happens to fit. */
const LEGACY_CUT_BITS = 18;

export interface Evidence {
  /** By candidate; Infinity where the bytes are not valid. */
  readonly legacyBits: readonly number[];
  readonly utf8: Reading;
  /** The cost as binary data or as cut-off legacy text, whichever is less. */
  readonly unreadableBits: number;
  /** The charset in which it is cut-off text, if that is the lesser. */
  readonly cutOffIn: Charset | undefined;
}

const utf8FaultBits: FaultCost = (isCut, length, previous) => {
  if (!isCut) return UTF8_FAULT_BITS;
  return (
    UTF8_CUT_BITS + UTF8_CUT_BITS_PER_BYTE * length + (isLatinLetter(previous) ? CUT_AFTER_LETTER_BITS : 0)
  );
};

const legacyFaultBits: FaultCost = (isCut) => (isCut ? LEGACY_CUT_BITS : Infinity);

function binaryBits(length: number): number {
  if (length === 1) return LONE_BYTE_BITS;
  const shortness = Math.max(0, USUAL_BINARY_LENGTH - length);
  return RANDOM_BYTE_BITS * length + SHORT_BINARY_BITS_PER_BYTE * shortness - BINARY_HEAD_START_BITS;
}

let scorers: { readonly utf8: Scorer; readonly legacy: readonly Scorer[] } | undefined;

export function evidenceOf(value: string): Evidence {
  const candidates = candidateCharsets();
  scorers ??= {
    utf8: new Scorer(utf8, unicodeCosts, utf8FaultBits),
    legacy: candidates.map(({ charset, language }) => new Scorer(charset, language, legacyFaultBits)),
  };
  const excerpt = excerptOf(value);
  let unreadableBits = binaryBits(excerpt.length);
  let cutOffIn: Charset | undefined;
  const legacyBits = scorers.legacy.map((scorer, index) => {
    const { bits, isDamaged } = scorer.score(excerpt);
    if (isDamaged && bits < unreadableBits) [unreadableBits, cutOffIn] = [bits, candidates[index]?.charset];
    return isDamaged ? Infinity : bits + (candidates[index]?.handicapBits ?? 0);
  });
  return { legacyBits, utf8: scorers.utf8.score(excerpt), unreadableBits, cutOffIn };
}

/** For a value that is whole in no charset: the legacy one in which it is likelier text, cut off, than anything else. */
export function cutOffCharset(value: string): Charset | undefined {
  const { utf8: asUtf8, unreadableBits, cutOffIn } = evidenceOf(value);
  return unreadableBits < asUtf8.bits ? cutOffIn : undefined;
}

/** A few values settle a URL's charset, and a hostile one may have millions. */
const MAX_SAMPLES = 32;

/** The evidence of the first distinct values of a text that charsets disagree on. */
export function samplesOf(text: string): Map<string, Evidence> {
  const samples = new Map<string, Evidence>();
  for (const { start, end } of escapedValues(text)) {
    const value = text.slice(start, end);
    if (NON_ASCII_ESCAPE.test(value) && !samples.has(value)) samples.set(value, evidenceOf(value));
    if (samples.size === MAX_SAMPLES) break;
  }
  return samples;
}
