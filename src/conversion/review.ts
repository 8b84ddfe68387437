// A second look at a result: what was guessed or left, what may not be meant, and whether it converts back.
import type { Charsets } from "../charsets/catalog.ts";
import { lineAround } from "../charsets/fallback.ts";
import type { Candidate, Fault } from "../codec/errors.ts";
import { skippedFaults } from "../inspect/hints.ts";
import { isByteFault } from "../url/escapes.ts";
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
import { hintsFor, type Offer } from "./hints.ts";
import { charsetOf, reversed, takesDecodeOptions, UTF_8, type Settings } from "./settings.ts";

export interface Skipped {
  /** How many values have something left as written. */
  readonly count: number;
  /** The first lines that have one. */
  readonly rows: readonly { readonly problem: Problem; readonly readings: readonly Candidate[] }[];
}

export const MAX_SKIPPED_ROWS = 10;

/** One for each line: one that another charset may read, or else its first. */
function firstRows(text: string, faults: readonly Fault[], room: number): Fault[] {
  const rows: Fault[] = [];
  let lineEnd = -1;
  for (const fault of faults) {
    if (fault.index <= lineEnd) {
      if (isByteFault(fault.code) && !isByteFault(rows.at(-1)?.code)) rows[rows.length - 1] = fault;
    } else if (rows.length < room) {
      rows.push(fault);
      lineEnd = lineAround(text, fault.index).end;
    } else break;
  }
  return rows;
}

/** What lenient decoding left as written in a text, or Readable in its result. `room` is for so many rows. */
export function skippedIn(
  text: string,
  settings: Settings,
  charsets: Charsets,
  room: number = MAX_SKIPPED_ROWS,
): Skipped | undefined {
  const isReadable = settings.direction === "readable";
  if (!isReadable && (!settings.lenient || !takesDecodeOptions(settings) || settings.mode === "escape"))
    return undefined;
  const inner = innermost(text, settings);
  const faults = [
    ...skippedFaults(inner, isReadable ? () => undefined : pickerFor(inner, settings, charsets)),
  ].filter(
    // In a log, a stray % is as likely a percentage.
    ({ code }) => !isReadable || isByteFault(code),
  );
  const rows = firstRows(inner, faults, room).map((fault) => {
    const problem = problemOf(text, faultIn(text, inner, fault), settings, charsets);
    return { problem, readings: isReadable ? [] : readingsOf(problem, settings, charsets) };
  });
  return faults.length > 0 ? { count: faults.length, rows } : undefined;
}

export interface Review {
  /** See `charsetsUsed`. */
  readonly used: readonly string[];
  readonly hints: readonly Offer[];
  readonly skipped: Skipped | undefined;
  /** What detection read as other than UTF-8. It has no charsets where the bytes lie under `\xHH`. */
  readonly guess: { readonly legacy: readonly string[]; readonly readings: readonly Candidate[] } | undefined;
  /** The result, converted back. None where that would prove nothing. */
  readonly back: string | Fault | undefined;
}

/** C1 controls and U+FFFD: the text was misread before it was encoded. */
const GARBLED = /[\x80-\x9f\ufffd]/;

export function reviewOf(text: string, result: string, settings: Settings, charsets: Charsets): Review {
  const { direction, repeat } = settings;
  const used = charsetsUsed(text, settings, charsets);
  const hints = hintsFor(text, settings, charsets);
  const skipped = skippedIn(direction === "readable" ? result : text, settings, charsets);

  const guess = (): Review["guess"] => {
    if (charsetOf(settings) !== "auto") return undefined;
    const asUtf8 = convert(text, { ...settings, charset: UTF_8, earlierCharsets: [] }, charsets);
    const legacy = used.filter((charset) => charset !== UTF_8);
    if (asUtf8 === result || (legacy.length === 0 && direction !== "readable")) return undefined;
    const hasChoice = typeof asUtf8 === "object" && used.length === 1;
    return { legacy, readings: hasChoice ? readingsOf({ text, fault: asUtf8 }, settings, charsets) : [] };
  };
  const back = (): Review["back"] => {
    // Mojibake converts back as well as sound text does.
    const isInDoubt = direction === "decode" && (skipped || hints.length > 0 || GARBLED.test(result));
    if (direction === "readable" || used.length > 1 || isInDoubt) return undefined;
    const again = convert(result, reversed(settings, used[0] ?? UTF_8), charsets);
    // Encoding once does not put back several layers.
    return direction === "decode" && repeat && again !== text ? undefined : again;
  };
  return { used, hints, skipped, guess: guess(), back: back() };
}
