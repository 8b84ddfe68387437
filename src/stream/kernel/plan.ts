// Turns a job's mode data into the kernel's tables. What is not certain is handed over.
import { listedCharsets, namedCharset, type Charsets } from "../../charsets/catalog.ts";
import { isAutoLabel, type Charset } from "../../codec/charset.ts";
import { spellingOf } from "../../codec/encode.ts";
import { MODES } from "../../codec/modes.ts";
import { readsPlusByShape, rulesOf, type DecodeOptions, type EncodeOptions } from "../../codec/options.ts";
import { isUtf8Label, utf8 } from "../../codec/utf8.ts";
import type { ReadableOptions } from "../../readable/readable.ts";
import { isShown } from "../../readable/value.ts";
import type { Sieve } from "../sieve.ts";
import { escapeByte } from "../../url/escapes.ts";
import type { Job, Selection } from "../job.ts";
import * as layout from "./layout.ts";

const { DECODE, FALL_BACK, GUESS, HAND_OVER, KEEP, LEGACY, SEQUENCE } = layout;

export interface EncodePlan {
  /** What each of the 256 bytes becomes. */
  readonly spellings: readonly string[];
}

export interface DecodePlan {
  readonly byteAction: (byte: number) => number;
  /** For a valid UTF-8 sequence: `DECODE` or `KEEP`. */
  readonly codePointAction: (codePoint: number) => number;
  /** For one or two bytes of a legacy charset: their UTF-8, low byte first, or `NEEDS_TRAIL` or `UNREADABLE`. */
  readonly legacyCharacter?: ((bytes: number) => number) | undefined;
  /** If given, a line becomes the values of its parameters with this name. */
  readonly selectedName?: string;
  /** If given, the lines that it lets through are handed over, or searched for `selectedName`. */
  readonly sieve?: Sieve;
  /** For a `%` that starts no escape. */
  readonly strayAction: number;
  /** For the first byte of a sequence that is not valid UTF-8. */
  readonly invalidAction: number;
  readonly plusRule: number;
  readonly readsLoggedBytes: boolean;
}

const ESC = 0x1b;
const PERCENT = 0x25;

function planEncode(options: EncodeOptions): EncodePlan | undefined {
  const rules = rulesOf(options);
  if (rules.percentU || rules === MODES.link || !isUtf8Label(options.charset ?? "utf-8")) return undefined;
  return { spellings: spellingOf(rules, options.keep).ascii.with(0x0a, "\n") };
}

interface Fallback {
  readonly action: number;
  /** A function, since a file that is all UTF-8 needs no tables. */
  readonly charset: () => Charset;
}

/** What to try on a value that is not UTF-8. The other guesses, and the rest of a list, are the string codec's. */
function fallbackOf(label: string, charsets: Charsets): Fallback | undefined {
  if (isAutoLabel(label)) return { action: GUESS, charset: () => charsets.find("shift_jis") };
  const [first, second] = listedCharsets(label, charsets) ?? [];
  return first === utf8 && second && second !== utf8 && !second.shifts
    ? { action: FALL_BACK, charset: () => second }
    : undefined;
}

function legacyCharacter(charset: Charset, bytes: number, isWanted?: (text: string) => boolean): number {
  const { text, fault } = charset.read(
    (bytes > 0xff ? escapeByte(bytes >> 8) : "") + escapeByte(bytes & 0xff),
    0,
  );
  if (fault) return fault === "truncated" ? layout.NEEDS_TRAIL : layout.UNREADABLE;
  if (isWanted && !isWanted(text)) return layout.UNREADABLE;
  return new TextEncoder().encode(text).reduceRight((packed, byte) => packed * 256 + byte, 0);
}

function planDecode(options: DecodeOptions, charsets: Charsets): DecodePlan {
  const rules = rulesOf(options);
  const { charset = "utf-8", lenient, repeat, plusAsSpace = rules.plusAsSpace } = options;
  const isLink = rules === MODES.link;
  const isUtf8 = isUtf8Label(charset) && !rules.percentU && !isLink;
  const legacy = isUtf8Label(charset) ? undefined : namedCharset(charset, charsets);
  const fallback = fallbackOf(charset, charsets);
  const other = legacy ? () => legacy : fallback?.charset;
  const plusRule = rules.plusInQueryOnly
    ? layout.PLUS_IN_URL_QUERY
    : readsPlusByShape(options)
      ? layout.PLUS_BY_SHAPE
      : layout.PLUS_EVERYWHERE;
  return {
    byteAction(byte) {
      if (byte >= 0x80 && legacy) return LEGACY;
      if (byte >= 0x80) return isUtf8 || fallback ? SEQUENCE : HAND_OVER;
      if (isLink || rules.staysEscaped?.includes(String.fromCharCode(byte))) return KEEP;
      const mayShift = !isUtf8 && (byte === ESC || byte === 0x0e || byte === 0x0f);
      return mayShift || (repeat && byte === PERCENT) ? HAND_OVER : DECODE;
    },
    codePointAction: () => DECODE,
    legacyCharacter: other && ((bytes) => legacyCharacter(other(), bytes)),
    strayAction: (lenient || rules.percentU || isLink) && !repeat ? KEEP : HAND_OVER,
    invalidAction: fallback?.action ?? (isUtf8 && lenient && !repeat ? KEEP : HAND_OVER),
    plusRule: plusAsSpace && !isLink ? plusRule : layout.PLUS_NOWHERE,
    readsLoggedBytes: false,
  };
}

function planReadable(
  { full = false, repeat, charset = "auto" }: ReadableOptions,
  charsets: Charsets,
): DecodePlan {
  const fallback = fallbackOf(charset, charsets);
  const codePointAction = (codePoint: number): number =>
    isShown(String.fromCodePoint(codePoint), full) ? DECODE : KEEP;
  return {
    byteAction(byte) {
      if (byte >= 0x80) return isUtf8Label(charset) || fallback ? SEQUENCE : HAND_OVER;
      return byte === ESC || (repeat && byte === PERCENT) ? HAND_OVER : codePointAction(byte);
    },
    codePointAction,
    strayAction: KEEP,
    legacyCharacter:
      fallback && ((bytes) => legacyCharacter(fallback.charset(), bytes, (text) => isShown(text, full))),
    invalidAction: fallback?.action ?? HAND_OVER,
    plusRule: full ? layout.PLUS_IN_QUERY : layout.PLUS_NOWHERE,
    readsLoggedBytes: true,
  };
}

function planSelection({ name, charset = "auto" }: Selection, charsets: Charsets): DecodePlan | undefined {
  // Any other name has several spellings with no escape in them.
  if (!/^[\w.~[\]-]+$/.test(name) || name.length > layout.MAX_NAME_LENGTH) return undefined;
  const plan = planDecode({ charset, mode: "form" }, charsets);
  // A shift may hide an &, whatever charset is named, and a line break stays escaped.
  return {
    ...plan,
    byteAction: (byte) =>
      byte === ESC || byte === 0x0a || byte === 0x0d ? HAND_OVER : plan.byteAction(byte),
    // In a form, a guess bears on the other values.
    invalidAction: plan.invalidAction === GUESS ? HAND_OVER : plan.invalidAction,
    selectedName: name,
  };
}

/** Undefined for a job in which the kernel could settle too little to be of use. */
export function planFor(job: Job | Selection, charsets: Charsets): EncodePlan | DecodePlan | undefined {
  if (job.kind === "encode") return planEncode(job.options);
  if (job.kind === "select") return planSelection(job, charsets);
  return job.kind === "decode" ? planDecode(job.options, charsets) : planReadable(job.options, charsets);
}

export function planSieve(sieve: Sieve, job: Job | Selection | undefined, charsets: Charsets): DecodePlan {
  const selection = job?.kind === "select" ? planSelection(job, charsets) : undefined;
  return { ...(selection ?? planDecode({}, charsets)), sieve };
}
