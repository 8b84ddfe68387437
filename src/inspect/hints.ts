// Evidence that a conversion which succeeded is not what was meant.
import type { Charsets } from "../charsets/catalog.ts";
import type { CharsetPicker } from "../charsets/picker.ts";
import { certaintyOf } from "../charsets/presentation.ts";
import { tryDecode } from "../codec/decode.ts";
import type { Candidate, Fault } from "../codec/errors.ts";
import { isUtf8, utf8 } from "../codec/utf8.ts";
import { LONG_UTF8_LEAD, NON_ASCII_ESCAPE, piecesOf } from "../url/escapes.ts";
import { slice } from "../url/spans.ts";
import { escapedValues, hasShift } from "../url/values.ts";

/** Enough to find a rival in a mixed text, and few enough to guess at each keystroke. */
const MAX_GUESSED_VALUES = 100;
/** Among that many values, a guess that is merely likely would often be wrong once. */
const SURE = 0.99;

/** A charset that reads some value better than the one that `pick` gives for it. */
export function rivalCharset(
  text: string,
  pick: CharsetPicker,
  hint: string | undefined,
  charsets: Charsets,
): string | undefined {
  const guessed = new Set<string>();
  for (const { start, end } of escapedValues(text)) {
    const value = text.slice(start, end);
    const charset = pick(start, end) ?? utf8;
    if (hasShift(value) && !charset.shifts) return "ISO-2022-JP";
    if (charset === utf8 || !NON_ASCII_ESCAPE.test(value) || guessed.has(value)) continue;
    if (guessed.size >= MAX_GUESSED_VALUES && !isUtf8(value)) continue;
    guessed.add(value);
    const [best] = charsets.tables().guessCharset(value, { hint });
    if (!best || best.text === tryDecode(value, {}, charset)) continue;
    const isSure =
      best.charset === utf8.name ? certaintyOf(best.confidence) === "likely" : best.confidence >= SURE;
    if (isSure) return best.charset;
  }
  return undefined;
}

/** The likelier reading of a value that is valid UTF-8 by chance: `%C7%AD` is ǭ, but 猫 in EUC-JP. */
export function readingBesideUtf8(
  text: string,
  hint: string | undefined,
  charsets: Charsets,
): Candidate | undefined {
  for (const span of escapedValues(text)) {
    // A file's extension says nothing of its name's language.
    const value = slice(text, span).replace(/\.[a-z\d]{2,5}$/i, "");
    // A character of three bytes is no accident.
    if (!NON_ASCII_ESCAPE.test(value) || LONG_UTF8_LEAD.test(value) || !isUtf8(value)) continue;
    const [best] = charsets.tables().guessCharset(value, { hint });
    if (best && best.charset !== utf8.name) return best;
  }
  return undefined;
}

/** The first fault of each value in which lenient decoding leaves something as written. */
export function* skippedFaults(text: string, pick: CharsetPicker): Generator<Fault> {
  for (const value of escapedValues(text)) {
    for (const { start, end, fault } of piecesOf(slice(text, value), pick(value.start, value.end) ?? utf8)) {
      if (!fault) continue;
      yield { code: fault, index: value.start + start, length: end - start };
      break;
    }
  }
}
