// The source of a mail.
import { QUOTED_PRINTABLE } from "../../escaping/mail.ts";
import type { Container } from "./types.ts";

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
