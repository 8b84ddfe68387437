// The source of a mail in quoted-printable: https://www.rfc-editor.org/rfc/rfc2045#section-6.7
import { isUtf8 } from "../../codec/utf8.ts";
import { unescapeBytes } from "../../syntax/escapes.ts";
import { escapingOf, type Escaping } from "../escaping.ts";
import type { Container } from "../types.ts";

const SOFT_BREAK = String.raw`=[ \t]*(?:\r?\n|$)`;
const SOFT_BREAKS = new RegExp(SOFT_BREAK, "g");
const TRAIL_BYTE = String.raw`(?:${SOFT_BREAK})?=[89AB][\dA-F]`;
const CHARACTER = String.raw`=[CD][\dA-F]${TRAIL_BYTE}|=E[\dA-F](?:${TRAIL_BYTE}){2}|=F[0-4](?:${TRAIL_BYTE}){3}`;

export const QUOTED_PRINTABLE: Escaping = escapingOf({
  pattern: new RegExp(String.raw`${SOFT_BREAK}|${CHARACTER}|=[\dA-F]{2}`, "g"),
  decode(encoded) {
    const escapes = encoded.replace(SOFT_BREAKS, "").replaceAll("=", "%");
    // To a URL, a byte of another charset means the same as its escape.
    return isUtf8(escapes) ? decodeURIComponent(escapes) : escapes;
  },
  encode: (text) => text.replace(/[^ -<>-~]+/g, (run) => escape(unescapeBytes(run)).replaceAll("%", "=")),
});

const LITERAL_EQUALS = /=(?![\dA-F]{2}|[ \t]*(?:\r?\n|$))/;
/** A line that is filled to the limit of 76, before one that starts no link of its own. */
const FULL_LINE = /^.{69,75}=\r?\n(?![a-z]{2,16}:\/\/)/m;

/** An encoder leaves no `=` as it is. Signs that confirm each other tell its output from `?q=3Dprinter`. */
export function isQuotedPrintable(text: string): boolean {
  if (LITERAL_EQUALS.test(text)) return false;
  const signs = [/=3D/, /=3D["']|=3D[^]*=3D/, /=[C-F][\dA-F]=[89AB]/, /=\r?\n./, FULL_LINE];
  return signs.filter((sign) => sign.test(text)).length > 1 || /=E[\dA-F](?:=[89AB][\dA-F]){2}/.test(text);
}

const DECLARATION = /^content-transfer-encoding:\s*quoted-printable/im;

/** A line that goes on in the next one, if it is mail. No encoder's line is longer. */
export const endsInSoftBreak = (line: string): boolean => line.length <= 78 && line.endsWith("=");

/** For a whole text, whose first links may come before any sign. */
export const isMail = (text: string): boolean =>
  text.includes("=") && (DECLARATION.test(text) || isQuotedPrintable(text));

export const mail: Container = {
  name: "mail",
  recordEnd(text, start, lineEnd) {
    const continued = /(?:(?:[^\r\n=]|=[\dA-F]{2}){0,998}=[ \t]*\r?\n){1,10000}[^\r\n]*/y;
    continued.lastIndex = start;
    return /=[ \t]*$/.test(text.slice(Math.max(start, lineEnd - 4), lineEnd)) && continued.test(text)
      ? continued.lastIndex
      : lineEnd;
  },
  read(record, context) {
    if (DECLARATION.test(record)) context.isMail = true;
    if (!record.includes("=") || LITERAL_EQUALS.test(record)) return undefined;
    if (!context.isMail && !isQuotedPrintable(record)) return undefined;
    // One odd URL in a list says nothing of the next line, but a soft break does.
    if (record.includes("\n")) context.isMail = true;
    return [{ start: 0, end: record.length, escaping: QUOTED_PRINTABLE }];
  },
};
