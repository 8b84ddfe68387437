// What the converter points out about a result, and the change that it offers for each.
import { hasUtf8Escapes } from "../../charsets/picker.ts";
import { lostPlus, rivalCharset, skippedFaults } from "../../inspect/hints.ts";
import { hasEncodedValue, surplusLayers } from "../../codec/layers.ts";
import type { Hint } from "../../messages/page/hints.ts";
import { NON_ASCII } from "../../syntax/characters.ts";
import { isByteFault } from "../../syntax/escapes.ts";
import { isAbsoluteUrl } from "../../syntax/shapes.ts";
import { CHARSETS } from "../charsets.ts";
import { convert, faultIn, innermost, pickerFor, problemOf, type Problem } from "./convert.ts";
import { charsetOf, takesCharset, takesDecodeOptions, type Settings } from "./settings.ts";
import type { Changes } from "./state.ts";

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
  if (mode === "component" && isAbsoluteUrl(sample.trimStart())) {
    yield { code: "whole-url", changes: { mode: "uri" } };
  }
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

function* decodingHints(text: string, settings: Settings): Generator<Offer> {
  const { mode, repeat, perLine, keepsRows } = settings;
  const sample = sampleOf(text);
  if (mode === "escape" && hasUtf8Escapes(sample)) {
    // Lenient decoding still reads %uXXXX.
    yield { code: "not-escape", changes: { mode: "component", lenient: true } };
  }
  if (!repeat && !surplusLayers(sample).next().done) {
    // Whole URL leaves a delimiter escaped, however many layers it has.
    const isDeeper = convert(sample, { ...settings, repeat: true }) !== convert(sample, settings);
    if (isDeeper) yield { code: "still-encoded", changes: { repeat: true } };
  }
  for (const piece of perLine ? sample.split("\n") : [sample]) {
    const context = lostPlus(piece, settings);
    if (!context) continue;
    yield { code: "lost-plus", context, changes: { plusAsSpace: false } };
    break;
  }
  if (!keepsRows && text.trim().includes("\n") && /%0[AD]/i.test(innermost(text, settings))) yield ROWS_MOVED;
  if (!/[%+]/.test(text) && NON_ASCII.test(sample))
    yield { code: "not-encoded", changes: { direction: "encode" } };
}

/** For a text that the settings convert without a fault. */
export function hintsFor(text: string, settings: Settings): Offer[] {
  if (settings.direction === "encode") return [...encodingHints(text, settings)];
  const hints = takesDecodeOptions(settings) ? [...decodingHints(text, settings)] : [];
  if (charsetOf(settings) === "auto" || (settings.direction === "decode" && !takesCharset(settings)))
    return hints;
  const inner = innermost(text, settings);
  const charset = rivalCharset(inner, pickerFor(inner, settings), settings.hint, CHARSETS);
  // Detection reads that value in the rival charset, and leaves the others as they are.
  return charset ? [{ code: "other-charset", charset, changes: { charset: "auto" } }, ...hints] : hints;
}

export interface Skipped {
  /** How many values have something left as written. */
  readonly count: number;
  /** The first that another charset may read, or else the first of all. */
  readonly example: Problem;
}

/** What lenient decoding left as written. */
export function skippedIn(text: string, settings: Settings): Skipped | undefined {
  if (!settings.lenient || !takesDecodeOptions(settings) || settings.mode === "escape") return undefined;
  const inner = innermost(text, settings);
  const faults = [...skippedFaults(inner, pickerFor(inner, settings))];
  const fault = faults.find(({ code }) => isByteFault(code)) ?? faults[0];
  return fault && { count: faults.length, example: problemOf(text, faultIn(text, inner, fault), settings) };
}
