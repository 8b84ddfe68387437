// What a value is written in, for charset: "auto". It needs no tables until it meets a value that is not UTF-8.
import { firstFault, type Charset, type Round } from "../codec/charset.ts";
import { unescapeText } from "../codec/decode.ts";
import type { Fault } from "../codec/errors.ts";
import { isCutOffUtf8, isUtf8, utf8 } from "../codec/utf8.ts";
import { CESU8_PAIRS, NON_ASCII_ESCAPE } from "../url/escapes.ts";
import { TextBuilder } from "../url/spans.ts";
import { escapedValues, hasShift } from "../url/values.ts";
import type * as Legacy from "./legacy.ts";

/** Picks the charset of the value between two indexes: none for cut-off UTF-8 and binary data. */
export type CharsetPicker = (start: number, end: number) => Charset | undefined;

const endsUrl = (code: number): boolean => code <= 0x20 || code === 0x22;

/** A shell's `Caf\%C3\%A9` is valid Shift_JIS by chance, with each backslash as a second byte. */
function isShellEscapedUtf8(value: string): boolean {
  if (!value.includes("\\%")) return false;
  const unescaped = value.replaceAll("\\", "");
  return isUtf8(unescaped) || isCutOffUtf8(unescaped);
}

/** The text may hold many URLs, between white space or quotes. Ask about its values in order. */
export function charsetPicker(
  text: string,
  hint: string | undefined,
  tables: () => typeof Legacy,
): CharsetPicker {
  let choose: ((value: string) => Charset | undefined) | undefined;
  let urlStart = 0;
  let urlEnd = 0;
  return (start, end) => {
    const value = text.slice(start, end);
    if (hasShift(value)) return tables().findCharset("iso-2022-jp");
    // `isUtf8` is smaller, for the core's sake, but half as fast.
    if (!firstFault(value, utf8).fault) return utf8;
    if (isShellEscapedUtf8(value) || isUtf8(value.replace(CESU8_PAIRS, ""))) return undefined;
    if (!choose || start >= urlEnd || start < urlStart) {
      for (urlStart = start; urlStart > 0 && !endsUrl(text.charCodeAt(urlStart - 1));) urlStart--;
      for (urlEnd = end; urlEnd < text.length && !endsUrl(text.charCodeAt(urlEnd));) urlEnd++;
      choose = tables().charsetChooser(text.slice(urlStart, urlEnd), hint);
    }
    return choose(value);
  };
}

export function unescapeGuessing(round: Round, pick: CharsetPicker): string | Fault {
  const { text, spaced } = round;
  const output = new TextBuilder();
  let copied = 0;
  for (const { start, end } of escapedValues(text)) {
    const value = text.slice(start, end);
    const charset = pick(start, end);
    // Half-decoded binary data is of no use to anyone, so a value that is no text stays whole.
    const result =
      !charset && round.skipsFaults
        ? value
        : unescapeText({ ...round, text: value, spaced: spaced.slice(start, end) }, charset ?? utf8);
    if (typeof result !== "string") return { ...result, index: start + result.index };
    output.add(spaced.slice(copied, start));
    output.add(result);
    copied = end;
  }
  return output.finish(spaced.slice(copied));
}

/** Whether some value is UTF-8 beyond ASCII, which `unescape` would garble: `%C3%A9` gives `Ã©`. */
export function hasUtf8Escapes(text: string): boolean {
  for (const { start, end } of escapedValues(text)) {
    const value = text.slice(start, end);
    if (NON_ASCII_ESCAPE.test(value) && isUtf8(value)) return true;
  }
  return false;
}
