// Charsets that are accepted for the odd lines of a text, and must not garble the sound lines around them.
import { firstFault, type Charset } from "../codec/charset.ts";
import { isCutOffUtf8, isUtf8, utf8 } from "../codec/utf8.ts";
import { LONG_UTF8_LEAD } from "../url/escapes.ts";
import { slice, type Span } from "../url/spans.ts";
import { escapedValues } from "../url/values.ts";
import type { CharsetPicker } from "./picker.ts";

/** The line that `index` lies in, without its LF. */
export function lineAround(text: string, index: number): Span {
  const end = text.indexOf("\n", index);
  return { start: index && text.lastIndexOf("\n", index - 1) + 1, end: end < 0 ? text.length : end };
}

const isSurelyUtf8 = (value: string): boolean => LONG_UTF8_LEAD.test(value) && isUtf8(value);

/** The rest of a character, and then two whole ones: `%B1%E4%BA%AC%E9%83%BD` is 東京都 without its start. */
const LOST_START = /(?<!%[89a-f][\da-f])(?:%[89ab][\da-f]){1,3}(?=(?:%e[\da-f](?:%[89ab][\da-f]){2}){2})/gi;

/** Most of a character, at the end of a value. As the rare kanji that Shift_JIS makes of `%E6%9D`, it is far less likely. */
const LOST_END = /%(?:e[\da-f]|f[0-4](?:%[89ab][\da-f])?)%[89ab][\da-f](?!%[\da-f]{2}|\w)/gi;

/** Whether a line is UTF-8 that lacks its start or its end. A legacy charset would read it as mojibake. */
export function isTornUtf8(line: string): boolean {
  const rest = line.replace(LOST_START, "").replace(LOST_END, "");
  return isCutOffUtf8(rest) || (rest !== line && isUtf8(rest));
}

/**
 * Gives each line the first charset that it is valid in: UTF-8, one of `earlier`, or else `last`. A value that
 * is surely UTF-8 stays so, as a log's path does beside a legacy referrer. Ask about the values in order.
 */
export function fallbackPicker(text: string, earlier: readonly Charset[], last: Charset): CharsetPicker {
  const charsetOfLine = (line: string): Charset => {
    if (isUtf8(line) || isTornUtf8(line)) return utf8;
    const values = Array.from(escapedValues(line), (value) => slice(line, value));
    const isValid = (other: Charset): boolean =>
      values.every((value) => !firstFault(value, other).fault || isSurelyUtf8(value));
    return earlier.find(isValid) ?? last;
  };
  let lineEnd = 0;
  let charset = utf8;
  return (start, end) => {
    if (start >= lineEnd) {
      const span = lineAround(text, start);
      charset = charsetOfLine(slice(text, span));
      lineEnd = span.end;
    }
    return charset !== utf8 && isSurelyUtf8(text.slice(start, end)) ? utf8 : charset;
  };
}
