// What the bytes of one value say: its cost in each charset, and as something that is text in none.
import type { Charset } from "../../codec/charset.ts";
import { utf8 } from "../../codec/utf8.ts";
import { NON_ASCII_ESCAPE } from "../../url/escapes.ts";
import { escapedValues } from "../../url/values.ts";
import { candidateCharsets } from "./candidates.ts";
import { excerptOf, fitsExcerpt, type Excerpt } from "./excerpt.ts";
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
/** The Latin charsets have their capitals below it, and few words end in one. */
const FIRST_SMALL_ACCENT = 0xdf;
/** Bad bytes in the middle of UTF-8 are much rarer than a cut. */
const UTF8_FAULT_BITS = 22;
/** Legacy text is cut off too, and must not then be read in whichever charset happens to fit. */
const LEGACY_CUT_BITS = 18;

export interface Evidence {
  /** By candidate; Infinity where the bytes are not valid. One too far behind is Infinity too, or missing. */
  readonly legacyBits: readonly number[];
  /** By candidate. */
  readonly digests: readonly number[];
  readonly utf8: Reading;
  /** The cost as binary data or as cut-off legacy text, whichever is less. */
  readonly unreadableBits: number;
  /** The charset in which it is cut-off text, if that is the lesser. */
  readonly cutOffIn: Charset | undefined;
}

const utf8FaultBits: FaultCost = (isCut, length, previous, firstByte) => {
  if (!isCut) return UTF8_FAULT_BITS;
  return (
    UTF8_CUT_BITS +
    UTF8_CUT_BITS_PER_BYTE * length +
    (isLatinLetter(previous) && firstByte >= FIRST_SMALL_ACCENT ? CUT_AFTER_LETTER_BITS : 0)
  );
};

const legacyFaultBits: FaultCost = (isCut) => (isCut ? LEGACY_CUT_BITS : Infinity);

function binaryBits(length: number): number {
  if (length === 1) return LONE_BYTE_BITS;
  const shortness = Math.max(0, USUAL_BINARY_LENGTH - length);
  return RANDOM_BYTE_BITS * length + SHORT_BINARY_BITS_PER_BYTE * shortness - BINARY_HEAD_START_BITS;
}

/** The least that a character costs if it starts with a byte from 80 to 9F, in any charset but Shift_JIS. */
const LOW_LEAD_BITS = 15;

function countLowLeads({ bytes, length }: Excerpt): number {
  let count = 0;
  for (let i = 0; i < length; i++) {
    const byte = bytes[i] ?? 0;
    if (byte >= 0x80 && byte < 0xa0) count++;
    if (byte >= 0x80) i++;
  }
  return count;
}

let utf8Scorer: Scorer | undefined;
const legacyScorers: Scorer[] = [];

/** Readings that trail the best by more than `slack` bits are left out, most of them before their tables load. */
export function evidenceOf(value: string, slack: number = Infinity): Evidence {
  const excerpt = excerptOf(value);
  const floor = LOW_LEAD_BITS * countLowLeads(excerpt);
  const [legacyBits, digests]: [number[], number[]] = [[], []];
  let unreadableBits = binaryBits(excerpt.length);
  let cutOffIn: Charset | undefined;
  let limit = Infinity;
  for (const candidate of candidateCharsets()) {
    if (floor > limit) break;
    const index = legacyBits.length;
    const scorer = (legacyScorers[index] ??= new Scorer(
      candidate.charset,
      candidate.language,
      legacyFaultBits,
    ));
    const { bits, isDamaged, digest } = scorer.score(excerpt, limit);
    if (isDamaged && bits < unreadableBits) [unreadableBits, cutOffIn] = [bits, candidate.charset];
    legacyBits.push(isDamaged ? Infinity : bits + candidate.handicapBits);
    digests.push(digest);
    if (!isDamaged && fitsExcerpt(value)) limit = Math.min(limit, bits + candidate.handicapBits + slack);
  }
  utf8Scorer ??= new Scorer(utf8, unicodeCosts, utf8FaultBits);
  return { legacyBits, digests, utf8: utf8Scorer.score(excerpt), unreadableBits, cutOffIn };
}

/** For a value that is whole in no charset: the legacy one in which it is likelier text, cut off, than anything else. */
export function cutOffCharset(value: string): Charset | undefined {
  const { utf8: asUtf8, unreadableBits, cutOffIn } = evidenceOf(value);
  return unreadableBits < asUtf8.bits ? cutOffIn : undefined;
}

/** A few values settle a URL's charset, and a hostile one may have millions. */
const MAX_SAMPLES = 32;

/** The first distinct values of a text that charsets disagree on. */
export function samplesOf(text: string): string[] {
  const samples: string[] = [];
  for (const { start, end } of escapedValues(text)) {
    const value = text.slice(start, end);
    if (NON_ASCII_ESCAPE.test(value) && !samples.includes(value) && samples.push(value) === MAX_SAMPLES)
      break;
  }
  return samples;
}
