// Backslash escapes. JSON, logs, C and bash's $'…' differ in which they have, and not in what one means.
import { isUtf8 } from "../codec/utf8.ts";
import { escapeByte } from "../url/escapes.ts";
import { spliceMatches, type Splice } from "../url/spans.ts";
import { escapingOf, type Escaping } from "./escaping.ts";

const HEX = "[\\dA-Fa-f]";
const UNIT = String.raw`\\u[dD][89abAB]${HEX}{2}\\u[dD][c-fC-F]${HEX}{2}|\\u${HEX}{4}`;
const HIGH_BYTES = String.raw`(?:\\x[89A-Fa-f]${HEX}){1,4096}`;
const BYTES = String.raw`${HIGH_BYTES}|\\x${HEX}{2}`;
const OCTAL_BYTES = String.raw`(?:\\[23][0-7]{2}){1,4096}|\\[01][0-7]{2}`;
const CONTROLS: Readonly<Record<string, string>> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

/** The characters of escaped bytes. Controls, and bytes that are not UTF-8, stay escaped: to a URL that is the same. */
const fromEscapes = (escapes: string): string =>
  isUtf8(escapes) && !/^%[01]/.test(escapes) ? decodeURIComponent(escapes) : escapes;

/** What one escape stands for, or a run of escaped bytes. */
export function meaningOfEscape(escape: string): string {
  const kind = escape.charAt(1);
  if (escape.length === 2) return CONTROLS[kind] ?? kind;
  if (kind === "u") return unescape(escape.replaceAll("\\", "%"));
  if (kind === "x") return fromEscapes(escape.replaceAll("\\x", "%"));
  return fromEscapes(escape.replace(/\\(\d+)/g, (_, octal: string) => escapeByte(parseInt(octal, 8))));
}

/** The escapes that JavaScript, C and bash's `$'…'` have in common. */
export const STRING_ESCAPE: RegExp = new RegExp(
  String.raw`${UNIT}|${BYTES}|${OCTAL_BYTES}|\\["'\\/nrt]`,
  "g",
);

const HIGH_BYTE_RUNS = new RegExp(HIGH_BYTES, "g");

/** Some runs of a legacy text are UTF-8 by chance, so bytes become characters only if all of them can. */
function backslashed(pattern: string, encode: (text: string) => string): Escaping {
  const { unescape, rewrite } = escapingOf({
    pattern: new RegExp(pattern, "g"),
    decode: meaningOfEscape,
    encode,
  });
  return {
    rewrite,
    unescape(written) {
      if (!written.includes("\\")) return [];
      const splices = unescape(written);
      if (!splices.some(({ text }) => /^%[89a-f]/i.test(text))) return splices;
      return splices.map((splice) => {
        const escape = written.slice(splice.start, splice.end);
        return escape.search(HIGH_BYTE_RUNS) === 0
          ? { ...splice, text: escape.replaceAll("\\x", "%") }
          : splice;
      });
    },
  };
}

const encodeJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** A JSON string, or a quoted field of a log. nginx writes `\xE7` into a JSON template too. */
export const QUOTED_STRING: Escaping = backslashed(String.raw`${UNIT}|${BYTES}|\\["\\/bfnrt]`, encodeJson);

/** What a log or JSON has left in text outside quotes, where any other backslash is itself. */
export const LEFTOVER_ESCAPES: Escaping = backslashed(String.raw`${UNIT}|${BYTES}|\\/`, String);

/** A log's `\xE7` that a collector has since put into a JSON string. */
export const LOGGED_BYTES: Escaping = backslashed(HIGH_BYTES, String);

const ENDS_IN_HIGH_BYTE = /(?:%|\\x)[89a-fA-F][\da-fA-F]$/;

/** Respells a log's `\xHH` as `%HH`, and its `\\` as `%5C` where that may be a character's second byte. */
export function* loggedBytesAsEscapes(text: string): Generator<Splice> {
  for (const { 0: written, index } of text.matchAll(/\\\\|\\x(?=[\da-fA-F]{2})/g)) {
    const end = index + written.length;
    if (written === "\\x") yield { start: index, end, text: "%" };
    else if (ENDS_IN_HIGH_BYTE.test(text.slice(Math.max(0, index - 4), index)))
      yield { start: index, end, text: "%5C" };
  }
}

/** The splices that undo `STRING_ESCAPE`. */
export const stringEscapes = (text: string): Splice[] =>
  spliceMatches(text, 0, STRING_ESCAPE, ([escape]) => meaningOfEscape(escape));
