// What the converter points out about a result, and the change that it offers for each.
import type { Charsets } from "../charsets/catalog.ts";
import { hasUtf8Escapes } from "../charsets/picker.ts";
import type { Fault } from "../codec/errors.ts";
import { rivalCharset } from "../inspect/hints.ts";
import { hasEncodedValue, surplusLayers } from "../codec/layers.ts";
import { isAbsoluteUrl } from "../url/shapes.ts";
import { convert, innermost, pickerFor } from "./convert.ts";
import { asLinks } from "./direction.ts";
import {
  charsetOf,
  isWholeUrlMode,
  takesCharset,
  takesDecodeOptions,
  type Changes,
  type Settings,
} from "./settings.ts";

export type PlainHint =
  | "already-encoded"
  | "still-encoded"
  | "not-escape"
  | "delimiters-left"
  | "symbols-left"
  | "whole-url"
  | "many-lines"
  | "final-line-end"
  | "carriage-return"
  | "rows-moved";

export type Hint =
  { readonly code: PlainHint } | { readonly code: "other-charset"; readonly charset: string };

/** Its button changes either the settings or the text. */
export type Offer = Hint & ({ readonly changes: Changes } | { readonly text: string });

/** Hints are worked out at each keystroke, and for most the start of a long text tells enough. */
export const SAMPLE_LENGTH = 32_768;

function sampleOf(text: string): string {
  if (text.length <= SAMPLE_LENGTH) return text;
  const sample = text.slice(0, SAMPLE_LENGTH);
  const cutEscape = sample.indexOf("%", SAMPLE_LENGTH - "%uXXXX".length);
  return cutEscape < 0 ? sample : sample.slice(0, cutEscape);
}

function* encodingHints(text: string, { mode, perLine }: Settings): Generator<Offer> {
  const sample = sampleOf(text);
  // A link keeps its escapes, and drops its line ends.
  const isLink = mode === "link";
  if (!isLink && hasEncodedValue(sample)) yield { code: "already-encoded", changes: { direction: "decode" } };
  if (!mode && isAbsoluteUrl(sample.trimStart())) yield { code: "whole-url", changes: asLinks(text) };
  if (perLine) return;
  if (text.trim().includes("\n")) {
    yield { code: "many-lines", changes: { perLine: true } };
    if (!isLink && text.includes("\r")) yield { code: "carriage-return", text: text.replace(/\r\n?/g, "\n") };
  } else if (!isLink && text.endsWith("\n") && text.trim()) {
    const lineEnd = text.slice(text.trimEnd().length).search(/[\r\n]/);
    yield { code: "final-line-end", text: text.slice(0, text.trimEnd().length + lineEnd) };
  }
}

export const ROWS_MOVED: Offer = { code: "rows-moved", changes: { keepsRows: true } };

function* decodingHints(text: string, settings: Settings, charsets: Charsets): Generator<Offer> {
  const { mode, repeat, keepsRows } = settings;
  const sample = sampleOf(text);
  if (mode === "escape" && hasUtf8Escapes(sample)) {
    // Lenient decoding still reads %uXXXX.
    yield { code: "not-escape", changes: { mode: undefined, lenient: true } };
  }
  if (!repeat && !surplusLayers(sample).next().done) {
    // Whole URL leaves a delimiter escaped, however many layers it has.
    const isDeeper =
      convert(sample, { ...settings, repeat: true }, charsets) !== convert(sample, settings, charsets);
    if (isDeeper) yield { code: "still-encoded", changes: { repeat: true } };
  }
  if (!keepsRows && text.trim().includes("\n") && /%0[AD]/i.test(innermost(text, settings))) yield ROWS_MOVED;
}

const countEscapes = (result: string | Fault): number =>
  typeof result === "string" ? result.split(/%[\da-f]{2}/i).length : Infinity;

/** Whole URL, Link and Readable leave the escapes that hold a URL together. */
function* keptEscapeHints(text: string, settings: Settings, charsets: Charsets): Generator<Offer> {
  const isReadable = settings.direction === "readable";
  if (isReadable ? settings.full : !isWholeUrlMode(settings)) return;
  const changes: Changes = isReadable ? { full: true } : { mode: undefined };
  const left = (used: Settings): number => countEscapes(convert(sampleOf(text), used, charsets));
  if (left({ ...settings, ...changes }) < left(settings))
    yield { code: isReadable ? "symbols-left" : "delimiters-left", changes };
}

/** For a text that the settings convert without a fault. */
export function hintsFor(text: string, settings: Settings, charsets: Charsets): Offer[] {
  if (settings.direction === "encode") return [...encodingHints(text, settings)];
  const hints = takesDecodeOptions(settings) ? [...decodingHints(text, settings, charsets)] : [];
  hints.push(...keptEscapeHints(text, settings, charsets));
  if (charsetOf(settings) === "auto" || (settings.direction === "decode" && !takesCharset(settings)))
    return hints;
  const inner = innermost(text, settings);
  const charset = rivalCharset(inner, pickerFor(inner, settings, charsets), settings.hint, charsets);
  // Detection reads that value in the rival charset, and leaves the others as they are.
  return charset ? [{ code: "other-charset", charset, changes: { charset: "auto" } }, ...hints] : hints;
}
