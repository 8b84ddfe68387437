// Gives each value its own charset, by a list or by a guess. It needs no tables until it meets one that is not UTF-8.
import { firstFault, type Charset, type Reading, type Round } from "../codec/charset.ts";
import { unescapeText } from "../codec/unescape.ts";
import type { Fault } from "../codec/errors.ts";
import { isCutOffUtf8, isUtf8, utf8 } from "../codec/utf8.ts";
import { CESU8_PAIRS, NON_ASCII_ESCAPE } from "../url/escapes.ts";
import { TextBuilder } from "../url/spans.ts";
import { escapedValues, hasShift } from "../url/values.ts";
import type * as Legacy from "./legacy.ts";
import { isLookAlike, isTornUtf8 } from "./look-alikes.ts";

/** Picks the charset of the value between two indexes: none for cut-off UTF-8 and binary data. */
export type CharsetPicker = (start: number, end: number) => Charset | undefined;

const endsUrl = (code: number): boolean => code <= 0x20 || code === 0x22;

/** A shell's `Caf\%C3\%A9` is valid Shift_JIS by chance, with each backslash as a second byte. */
function isShellEscapedUtf8(value: string): boolean {
  if (!value.includes("\\%")) return false;
  const unescaped = value.replaceAll("\\", "");
  return isUtf8(unescaped) || isCutOffUtf8(unescaped);
}

const isCesu8 = (value: string): boolean =>
  value.search(CESU8_PAIRS) >= 0 && isUtf8(value.replace(CESU8_PAIRS, ""));

/** Kana, punctuation and the common kanji. Other charsets have only rare characters or controls at these bytes. */
const COMMON_IN_SHIFT_JIS = /%(?:8[1-389a-f]|9[0-8])(?:%[\da-f]{2}|[@-~])/gi;

/** Two or more of those, and no Latin letter, need no scoring. The kernel has the same rule. */
function isPlainShiftJis(value: string): boolean {
  let count = 0;
  const rest = value.replace(COMMON_IN_SHIFT_JIS, () => (count++, "-"));
  return count >= 2 && !/[^\d+.%-]|%(?!20)/.test(rest);
}

/** The text may hold many URLs, between white space or quotes. Ask about its values in order. */
export function guessingPicker(text: string, reading: Reading, tables: () => typeof Legacy): CharsetPicker {
  let choose: ((value: string) => Charset | undefined) | undefined;
  let urlStart = 0;
  let urlEnd = 0;
  return (start, end) => {
    const value = text.slice(start, end);
    if (hasShift(value)) return tables().findCharset("iso-2022-jp");
    // `isUtf8` is smaller, for the core's sake, but half as fast.
    if (!firstFault(value, utf8).fault) return utf8;
    if (isLookAlike(value, reading.isCautious) || isShellEscapedUtf8(value) || isCesu8(value))
      return undefined;
    const shiftJis = isPlainShiftJis(value) && tables().findCharset("shift_jis");
    if (shiftJis && !firstFault(value, shiftJis).fault) return shiftJis;
    if (!choose || start >= urlEnd || start < urlStart) {
      for (urlStart = start; urlStart > 0 && !endsUrl(text.charCodeAt(urlStart - 1));) urlStart--;
      for (urlEnd = end; urlEnd < text.length && !endsUrl(text.charCodeAt(urlEnd));) urlEnd++;
      choose = tables().charsetChooser(text.slice(urlStart, urlEnd), reading);
    }
    return choose(value);
  };
}

/** Torn UTF-8 often fits Shift_JIS too, as mojibake, so it counts as UTF-8 in spite of its fault. */
export function firstFitting(
  value: string,
  listed: readonly Charset[],
  isCautious?: boolean,
): Charset | undefined {
  const shifting = listed.find(({ shifts }) => shifts);
  if (shifting && hasShift(value)) return shifting;
  for (const charset of listed) {
    const fits = !firstFault(value, charset).fault;
    if (charset === utf8 ? fits || isTornUtf8(value) : fits && !isLookAlike(value, isCautious))
      return charset;
  }
  return undefined;
}

/** `blame` says in which charset to report a value that got none. */
export function unescapePicking(
  round: Round,
  pick: CharsetPicker,
  blame: (value: string) => Charset,
): string | Fault {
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
        : unescapeText({ ...round, text: value, spaced: spaced.slice(start, end) }, charset ?? blame(value));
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
