// Values that are not valid UTF-8, and fit a legacy charset only by chance. The kernel hands all of them over.
import { isCutOffUtf8, isUtf8 } from "../codec/utf8.ts";
import { NON_ASCII_ESCAPE, STRAY_PERCENT, TWO_HIGH_BYTES } from "../url/escapes.ts";

/** Whether the value has escapes beyond ASCII, and all of them are matches of a global pattern. */
const hasOnly = (value: string, escapes: RegExp): boolean =>
  NON_ASCII_ESCAPE.test(value) && !NON_ASCII_ESCAPE.test(value.replace(escapes, "-"));

/** A percentage before a word that starts with two hex letters, as in `100%cacao`. */
const PERCENTAGE = /(?<=(?<!%.?)\d)%[A-Fa-f][a-f][a-z]/g;

/** The same with or without a number. `%feedback` is likelier than `þedback`, but `%fcber` is über. */
const PERCENT_BEFORE_WORD = /(?<![A-Za-z]|%..)%[A-Fa-f][a-f][a-z]/g;

/** NUL, `.`, `/` and `\` in overlong UTF-8, as scanners send them. Other overlong forms spell words: 生成 in EUC-JP. */
const OVERLONG_PATH = /%(?:c0|(?:e0|f0%80)%80)%(?:80|a[ef])|%(?:c1|(?:e0|f0%80)%81)%9c/gi;

/** A legacy encoder escapes every `%`, so beside a stray one, as in `%category%`, the others may be signs too. */
const hasPercentSigns = (value: string, isCautious: boolean): boolean =>
  STRAY_PERCENT.test(value) && NON_ASCII_ESCAPE.test(value) && (isCautious || !TWO_HIGH_BYTES.test(value));

export const isLookAlike = (value: string, isCautious = false): boolean =>
  hasPercentSigns(value, isCautious) ||
  hasOnly(value, isCautious ? PERCENT_BEFORE_WORD : PERCENTAGE) ||
  hasOnly(value, OVERLONG_PATH);

/** The rest of a character, and then two whole ones: `%B1%E4%BA%AC%E9%83%BD` is 東京都 without its start. */
const LOST_START = /(?<!%[89a-f][\da-f])(?:%[89ab][\da-f]){1,3}(?=(?:%e[\da-f](?:%[89ab][\da-f]){2}){2})/gi;

/** Most of a character, at the end of a value. As the rare kanji that Shift_JIS makes of `%E6%9D`, it is far less likely. */
const LOST_END = /%(?:e[\da-f]|f[0-4](?:%[89ab][\da-f])?)%[89ab][\da-f](?!%[\da-f]{2}|\w)/gi;

const LONG_CHARACTER = /%[ef][\da-f](?:%[89ab][\da-f]){2}/i;

/** Whether a value is UTF-8 that lacks its start or its end. `%C3%BD%C4` is too short to be that, and is ﾃｽﾄ. */
export function isTornUtf8(value: string): boolean {
  const rest = value.replace(LOST_START, "").replace(LOST_END, "");
  return (LONG_CHARACTER.test(rest) && isCutOffUtf8(rest)) || (rest !== value && isUtf8(rest));
}
