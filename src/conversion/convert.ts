// What the settings do to a text or to a file's line. Everything here may ask for the tables.
import { blamedCharset, pickerOf, type Charsets } from "../charsets/catalog.ts";
import { isLookAlike, isTornUtf8 } from "../charsets/look-alikes.ts";
import type { CharsetPicker } from "../charsets/picker.ts";
import { errorOf, UrlCodecError, type Candidate, type Fault } from "../codec/errors.ts";
import { MEBIBYTE } from "../codec/fault-facts.ts";
import { surplusLayers } from "../codec/layers.ts";
import { convertText } from "../stream/job.ts";
import { positionOf, type Position } from "../url/characters.ts";
import { isByteFault, NON_ASCII_ESCAPE } from "../url/escapes.ts";
import { applySplices, lineAround, locatorThrough, slice, TextBuilder } from "../url/spans.ts";
import { escapedValues, valueAround } from "../url/values.ts";
import { withPlusInQueryAs } from "./plus.ts";
import {
  charsetOf,
  isWholeUrlMode,
  jobOf,
  picksCharsets,
  takesDecodeOptions,
  UTF_8,
  type Settings,
} from "./settings.ts";

const MAX_INPUT_BYTES = 8 * MEBIBYTE;

export const countBytes = (text: string): number => new TextEncoder().encode(text).length;

/** A UTF-16 unit is one to three bytes, so most texts need no counting. */
const isTooLarge = (text: string): boolean =>
  text.length > MAX_INPUT_BYTES || (text.length * 3 > MAX_INPUT_BYTES && countBytes(text) > MAX_INPUT_BYTES);

export function pickerFor(text: string, settings: Settings, charsets: Charsets): CharsetPicker {
  const { direction, hint } = settings;
  return pickerOf(
    text,
    { charset: charsetOf(settings), hint, isCautious: direction === "readable" },
    charsets,
  );
}

/** The text as the decoder gets it: with Repeat, down to one layer of escapes. */
export const innermost = (text: string, settings: Settings): string =>
  settings.repeat && takesDecodeOptions(settings) ? applySplices(text, surplusLayers(text)) : text;

/** Moves a fault of `inner`, which is what `innermost` gave, to the text. */
export function faultIn(text: string, inner: string, { code, index, length }: Fault): Fault {
  if (inner === text) return { code, index, length };
  const { start, end } = locatorThrough(text, () => surplusLayers(text))({
    start: index,
    end: index + length,
  });
  return { code, index: start, length: end - start };
}

/** Gives a function that converts a text in one piece, and throws a `UrlCodecError` at a fault. */
export function converterFor(settings: Settings, charsets: Charsets): (text: string) => string {
  const job = jobOf(settings);
  const keepsRows = settings.keepsRows && takesDecodeOptions(settings);
  const escapesPlus = settings.escapesPlus && job.kind === "encode" && isWholeUrlMode(settings);
  return (text) => {
    const inner = innermost(text, settings);
    try {
      const result = convertText(job, inner, charsets);
      if (escapesPlus) return withPlusInQueryAs(result, "%2B");
      return keepsRows ? result.replace(/[\r\n]/g, encodeURIComponent) : result;
    } catch (error) {
      throw error instanceof UrlCodecError ? errorOf(faultIn(text, inner, error), text) : error;
    }
  };
}

/** Line by line, LF and CRLF pass through. A fault's index counts in the whole text. */
export function convert(text: string, settings: Settings, charsets: Charsets): string | Fault {
  if (isTooLarge(text)) return { code: "too-large", index: MAX_INPUT_BYTES, length: 0 };
  const convertPiece = converterFor(settings, charsets);
  const isByLine = settings.perLine || (settings.keepsRows && takesDecodeOptions(settings));
  const output = new TextBuilder();
  let start = 0;
  try {
    for (let lineFeed; isByLine && (lineFeed = text.indexOf("\n", start)) >= 0; start = lineFeed + 1) {
      const end = text[lineFeed - 1] === "\r" ? lineFeed - 1 : lineFeed;
      output.add(convertPiece(text.slice(start, end)));
      output.add(end < lineFeed ? "\r\n" : "\n");
    }
    return output.finish(convertPiece(text.slice(start)));
  } catch (error) {
    if (!(error instanceof UrlCodecError)) throw error;
    return { code: error.code, index: start + error.index, length: error.length };
  }
}

/** The charsets that a result was made with. There is at least one. */
export function charsetsUsed(text: string, settings: Settings, charsets: Charsets): string[] {
  if (!picksCharsets(settings)) return [charsetOf(settings)];
  const inner = innermost(text, settings);
  const pick = pickerFor(inner, settings, charsets);
  const names = new Set<string>();
  for (const { start, end } of escapedValues(inner)) {
    const name = pick(start, end)?.name;
    // ASCII is no evidence of UTF-8.
    if (name && (name !== UTF_8 || NON_ASCII_ESCAPE.test(inner.slice(start, end)))) names.add(name);
  }
  return names.size > 0 ? [...names] : [UTF_8];
}

/** A fault, with all that its notice shows. */
export interface Problem {
  readonly fault: Fault;
  /** The text that the fault's index counts in. */
  readonly text: string;
  readonly position: Position;
  /** The charset that the text was being read or written in there. */
  readonly charset: string;
}

function faultyValue({ text, fault }: Pick<Problem, "text" | "fault">, settings: Settings): string {
  const line = lineAround(text, fault.index);
  return innermost(valueAround(slice(text, line), fault.index - line.start), settings);
}

export function problemOf(text: string, fault: Fault, settings: Settings, charsets: Charsets): Problem {
  const label = charsetOf(settings);
  const charset = picksCharsets(settings)
    ? blamedCharset(faultyValue({ text, fault }, settings), label, charsets).name
    : label;
  return { fault, text, position: positionOf(text, fault.index), charset };
}

/** Other charsets' readings of the line with the fault, best first, or of its value if the line mixes charsets. */
export function readingsOf(
  { text, fault }: Pick<Problem, "text" | "fault">,
  settings: Settings,
  charsets: Charsets,
): Candidate[] {
  if (!isByteFault(fault.code)) return [];
  const value = faultyValue({ text, fault }, settings);
  // No reading would be used for it.
  if (isTornUtf8(value) || isLookAlike(value)) return [];
  const { mode, plusAsSpace, lenient, hint } = settings;
  const read = (piece: string): Candidate[] =>
    charsets.tables().candidatesFor(innermost(piece, settings), { mode, plusAsSpace, lenient, hint });
  const readings = read(slice(text, lineAround(text, fault.index)).trimEnd());
  return readings.length > 0 ? readings : read(value);
}
