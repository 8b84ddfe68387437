// Lists the readings of a whole text, best first.
import { firstFault, type Charset } from "../../codec/charset.ts";
import { tryDecode } from "../../codec/decode.ts";
import type { Candidate } from "../../codec/errors.ts";
import type { DecodeOptions } from "../../codec/options.ts";
import { isCutOffUtf8, utf8 } from "../../codec/utf8.ts";
import { hasShift } from "../../url/values.ts";
import { isLookAlike } from "../look-alikes.ts";
import { findCharset } from "../tables.ts";
import { candidateCharsets } from "./candidates.ts";
import { cluesOf } from "./clues.ts";
import { evidenceOf, samplesOf, type Evidence } from "./evidence.ts";

/** Most links are UTF-8, and few legacy words are valid in it. */
const UTF8_HEAD_START_BITS = 5;
/** No other charset has a use for the escape sequences of ISO-2022-JP. */
const SHIFT_HEAD_START_BITS = 64;
/** A lead of this many bits doubles the odds: more than one, as the model is too sure of unfamiliar words. */
const BITS_PER_DOUBLING = 1.5;

/** The layers of `%25` before two hex digits that `repeat` would take off. */
const SURPLUS_LAYERS = /%(?:25){1,9}(?=[\da-f]{2})/gi;

interface Scored {
  readonly charset: Charset;
  readonly bits: number;
}

interface Ranking {
  readonly candidates: Candidate[];
  /** Whether the best reading is likelier than cut-off UTF-8 or binary data. */
  readonly isText: boolean;
}

interface Scores {
  readonly scored: readonly Scored[];
  /** The cost as text in no charset. */
  readonly unreadableBits: number;
  /** Whether it fits a legacy charset only by chance. */
  readonly fitsByChance: boolean;
}

function scoreCharsets(text: string, hint: string | undefined): Scores {
  const values = samplesOf(text);
  const samples = values.map((value) => evidenceOf(value));
  const total = (bitsOf: (value: Evidence) => number): number =>
    samples.reduce((sum, value) => sum + bitsOf(value), 0);
  const { prior } = cluesOf(text, hint);

  const isUtf8 = !firstFault(text, utf8).fault;
  const utf8Bits = total((value) => value.utf8.bits) - prior(utf8.name);
  const scored: Scored[] = isUtf8 ? [{ charset: utf8, bits: utf8Bits - UTF8_HEAD_START_BITS }] : [];
  if (hasShift(text)) scored.push({ charset: findCharset("iso-2022-jp"), bits: -SHIFT_HEAD_START_BITS });
  // With no byte outside ASCII, every other charset reads as UTF-8 does.
  for (const [index, { charset }] of samples.length > 0 ? candidateCharsets().entries() : []) {
    const bits = total(({ legacyBits }) => legacyBits[index] ?? Infinity) - prior(charset.name);
    if (bits < Infinity) scored.push({ charset, bits });
  }

  const mixedBits = total((value) => Math.min(value.utf8.bits, value.unreadableBits));
  return {
    scored,
    unreadableBits: isUtf8 ? Infinity : Math.min(utf8Bits, mixedBits),
    fitsByChance:
      values.some(isCutOffUtf8) || (values.length > 0 && values.every((value) => isLookAlike(value))),
  };
}

function rank(text: string, options: DecodeOptions): Ranking {
  const innermost = options.repeat ? text.replace(SURPLUS_LAYERS, "%") : text;
  const { scored, unreadableBits, fitsByChance } = scoreCharsets(innermost, options.hint);
  const readings = scored
    .toSorted((left, right) => left.bits - right.bits)
    .flatMap(({ charset, bits }) => {
      const reading = tryDecode(text, options, charset);
      return reading === undefined ? [] : [{ charset: charset.name, text: reading, bits }];
    });

  const bestBits = readings[0]?.bits ?? Infinity;
  const odds = (bits: number): number =>
    2 ** ((Math.min(bestBits, unreadableBits) - bits) / BITS_PER_DOUBLING);
  const allOdds = readings.reduce((sum, { bits }) => sum + odds(bits), odds(unreadableBits));
  const candidates: Candidate[] = [];
  for (const reading of readings) {
    const alike = readings.filter((other) => other.text === reading.text);
    if (alike[0] !== reading) continue;
    const confidence = Math.min(1, alike.reduce((sum, { bits }) => sum + odds(bits), 0) / allOdds);
    candidates.push({ charset: reading.charset, text: reading.text, confidence });
  }
  candidates.sort((left, right) => right.confidence - left.confidence);
  return { candidates, isText: !fitsByChance && bestBits < unreadableBits };
}

/** The charsets in which all of the text is valid, best first. Readings with the same text appear once. */
export function guessCharset(text: string, options: DecodeOptions): Candidate[] {
  return rank(text, options).candidates;
}

/** The readings to offer with an error: as `guessCharset`, but none for cut-off UTF-8 and binary data. */
export function candidatesFor(text: string, options: DecodeOptions): Candidate[] {
  const { candidates, isText } = rank(text, options);
  return isText ? candidates : [];
}
