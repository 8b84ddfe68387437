// The source of a mail: text, in which each part's header says whether that part is quoted-printable.
// https://www.rfc-editor.org/rfc/rfc2045#section-6
import { VERBATIM } from "../escaping/escaping.ts";
import { QUOTED_PRINTABLE } from "../escaping/mail.ts";
import { matchAt } from "../url/match.ts";
import type { DocumentRecord, RecordReader } from "./records.ts";

const MAIL_HEADER = /^(?:content-transfer-encoding|mime-version|received|return-path|delivered-to):/im;

/** A whole mail, a mailbox, or a part from its boundary or its header on. */
export const startsMail = (head: string): boolean =>
  /^\s*(?:From \S|[\w-]+:(?!\/\/)|--\S)/.test(head) && MAIL_HEADER.test(head);

const LITERAL_EQUALS = /=(?![\dA-F]{2}|[ \t]*(?:\r?\n|$))/;
/** An encoder breaks a line only when it is nearly full. */
const FULL_LINE = /^.{69,75}=\r?\n(?![a-z]{2,16}:\/\/)/m;
/** In a list, `?q=` before the next link is an empty value, and `==` is padding. */
const SOFT_BREAK = /=\r?\n(?!\/|https?:\/\/).|=(?=\r?\n\/)(?<=:\/\/\S{1,76})(?<![?&][^=&]{0,64}=|==)/;
const SIGNS = [SOFT_BREAK, /=3D/, /=3D["']/, /=[C-F][\dA-F]=[89AB]/, FULL_LINE];

/**
 * For a paste that has no header. An encoder leaves no `=` as it is, and signs that confirm each other tell its
 * output from `?q=3Dprinter`.
 */
export function looksQuotedPrintable(text: string): boolean {
  if (!text.includes("=") || LITERAL_EQUALS.test(text)) return false;
  const signs = SIGNS.filter((sign) => sign.test(text)).length;
  return signs > 1 || /=E[\dA-F](?:=[89AB][\dA-F]){2}/.test(text);
}

const LINE_END = /\n|$/g;
const HARD_LINE_END = /(?<!=[ \t]{0,76}\r?)\n|$/g;
/** A mailbox has a few for each mail, and only the latest can still come. */
const MAX_BOUNDARIES = 64;

/** A record is a line, with those that soft breaks join to it. `hasHeader` is false for a bare encoded body. */
export function mailReader(hasHeader: boolean): RecordReader {
  let isInHeader = hasHeader;
  let encoding = hasHeader ? "" : "quoted-printable";
  let boundaries: string[] = [];

  function follow(line: string): void {
    const declared = /^content-transfer-encoding:\s*([\w-]+)/i.exec(line)?.[1];
    const startsPart =
      boundaries.some((boundary) => line.startsWith(boundary)) || /^From \S+ +\w{3} \w{3} /.test(line);
    if (startsPart || declared) [isInHeader, encoding] = [true, declared?.toLowerCase() ?? ""];
    if (line.trim() === "") isInHeader = false;
    const boundary = isInHeader && /\bboundary=(?:"([^"]+)"|([^\s;]+))/i.exec(line);
    if (boundary) boundaries = [`--${boundary[1] ?? boundary[2]}`, ...boundaries].slice(0, MAX_BOUNDARIES);
  }

  function* read(text: string, isLast: boolean): Generator<DocumentRecord> {
    for (let start = 0, end; start < text.length; start = end + 1) {
      const isQuotedPrintable = !isInHeader && encoding === "quoted-printable";
      end = matchAt(isQuotedPrintable ? HARD_LINE_END : LINE_END, text, start)?.index ?? text.length;
      if (end === text.length && !isLast) return;
      follow(text.slice(start, end));
      const escaping = isQuotedPrintable && !isInHeader ? QUOTED_PRINTABLE : VERBATIM;
      // Base64 has slashes and equals signs, and no links.
      const isText = isInHeader || encoding !== "base64" || /[^\w+/=\r]/.test(text.slice(start, end));
      yield {
        fields: isText ? [{ start, end, escaping, holds: "text" }] : [],
        end: Math.min(end + 1, text.length),
      };
    }
  }
  return { read };
}
