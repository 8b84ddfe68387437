// A second look at a result: what was guessed or left, what may not be meant, and whether it converts back.
import { matchAt } from "../url/match.ts";
import type { Charsets } from "../charsets/catalog.ts";
import type { Candidate, Fault } from "../codec/errors.ts";
import { firstFault } from "../codec/charset.ts";
import { utf8 } from "../codec/utf8.ts";
import { skippedFaults } from "../inspect/hints.ts";
import { isByteFault, STRAY_PERCENT } from "../url/escapes.ts";
import { lineAround } from "../url/spans.ts";
import {
  charsetsUsed,
  convert,
  faultIn,
  innermost,
  pickerFor,
  problemOf,
  readingsOf,
  type Problem,
} from "./convert.ts";
import { GuessTally, type Guess } from "./guesses.ts";
import { hintsFor, type Offer } from "./hints.ts";
import {
  charsetOf,
  DEFAULT_SETTINGS,
  isWholeUrlMode,
  picksCharsets,
  reversal,
  takesDecodeOptions,
  UTF_8,
  type Settings,
} from "./settings.ts";

export interface Skipped {
  /** How many values have something left as written. */
  readonly count: number;
  /** The first lines that have one, for each kind of fault. */
  readonly rows: readonly { readonly problem: Problem; readonly readings: readonly Candidate[] }[];
}

/** Counted by kind, so that a column of percentages cannot crowd out the one row that is cut off. */
const ROWS_PER_KIND = 5;

const IN_VALUE = /(?<=[/?=%][^\s",]{0,256})%/y;
const PERCENTAGE = /(?<=(?<!%\w?)\d)%(?!\w)/y;

/** A log's prose has its own uses for a `%`, as in `4.5%` and `%PATH%`. */
function isDamageInLog(text: string, { code, index }: Fault): boolean {
  return isByteFault(code) || (matchAt(IN_VALUE, text, index) !== null && !matchAt(PERCENTAGE, text, index));
}

/** What lenient decoding or Readable leaves as written. `listed` has the rows of a file's earlier lines. */
export function skippedIn(
  text: string,
  settings: Settings,
  charsets: Charsets,
  listed: Skipped["rows"] = [],
): Skipped | undefined {
  const isReadable = settings.direction === "readable";
  if (!isReadable && (!settings.lenient || !takesDecodeOptions(settings) || settings.mode === "escape"))
    return undefined;
  const inner = innermost(text, settings);
  const isSound = !STRAY_PERCENT.test(inner) && !firstFault(inner, utf8).fault;
  if (isSound && (charsetOf(settings) === UTF_8 || picksCharsets(settings))) return undefined;
  const kinds = listed.map(({ problem }) => problem.fault.code);
  const lineEnds = new Map<string, number>();
  const rows: Skipped["rows"][number][] = [];
  let count = 0;
  for (const fault of skippedFaults(inner, pickerFor(inner, settings, charsets))) {
    if (isReadable && !isDamageInLog(inner, fault)) continue;
    count++;
    const isFull = kinds.filter((code) => code === fault.code).length >= ROWS_PER_KIND;
    if (isFull || fault.index < (lineEnds.get(fault.code) ?? 0)) continue;
    kinds.push(fault.code);
    lineEnds.set(fault.code, lineAround(inner, fault.index).end);
    const problem = problemOf(text, faultIn(text, inner, fault), settings, charsets);
    rows.push({ problem, readings: isReadable ? [] : readingsOf(problem, settings, charsets) });
  }
  return count > 0 ? { count, rows } : undefined;
}

export interface Review {
  /** See `charsetsUsed`. */
  readonly used: readonly string[];
  readonly hints: readonly Offer[];
  readonly skipped: Skipped | undefined;
  readonly guess: Guess | undefined;
  /** To choose from, if one charset was guessed. */
  readonly readings: readonly Candidate[];
  /** The result, converted back: the input, or what an encoding lost of it. Any other spelling proves nothing. */
  readonly back: string | undefined;
}

/** C1 controls and U+FFFD: the text was misread before it was encoded. */
const GARBLED = /[\x80-\x9f\ufffd]/;

export function reviewOf(text: string, result: string, settings: Settings, charsets: Charsets): Review {
  const { direction } = settings;
  const used = charsetsUsed(text, settings, charsets);
  const hints = hintsFor(text, settings, charsets);
  const skipped = skippedIn(text, settings, charsets);

  const tally = new GuessTally(settings, charsets);
  text.split("\n").forEach((line, index) => tally.see(line, () => index + 1));
  const { guess } = tally;
  const asUtf8 = guess && used.length === 1 && convert(text, { ...settings, charset: UTF_8 }, charsets);
  const readings = typeof asUtf8 === "object" ? readingsOf({ text, fault: asUtf8 }, settings, charsets) : [];

  const back = (): Review["back"] => {
    // Mojibake converts back as well as sound text does.
    const isInDoubt = direction === "decode" && (skipped || hints.length > 0 || GARBLED.test(result));
    if (direction === "readable" || result === text || used.length > 1 || isInDoubt) return undefined;
    // A whole URL is respelled on purpose, so only its charset can lose a character.
    const isUrl = direction === "encode" && isWholeUrlMode(settings);
    const tried: Settings = isUrl ? { ...settings, mode: "component" } : settings;
    const forth = isUrl ? convert(text, tried, charsets) : result;
    // The other direction's options are out of sight, so none counts.
    const reversed = { ...DEFAULT_SETTINGS, ...reversal(tried, used[0] ?? UTF_8) };
    const again = typeof forth === "string" && convert(forth, reversed, charsets);
    return typeof again === "string" && (again === text ? !isUrl : direction === "encode")
      ? again
      : undefined;
  };
  return { used, hints, skipped, guess, readings, back: back() };
}
