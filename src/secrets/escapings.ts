// The stretches of a text that are escaped, so that the scanner can look under them. Nothing says which escaping a
// log's line has, so each is recognised by an escape that could hide a delimiter.
import { matchAt } from "../url/match.ts";
import { decodeXML } from "entities/decode";
import { STRING_ESCAPE, meaningOfEscape } from "../escaping/backslashes.ts";
import { QUOTED_PRINTABLE } from "../escaping/mail.ts";
import { applySplices, spliceMatches, type Span, type Splice } from "../url/spans.ts";

/** What holds a text: nothing, quotes, or a URL, in which a space is part of a value. */
export type Place = "line" | "string" | "url";

export interface Stretch extends Span {
  readonly place: Place;
  /** From its start. */
  readonly escapes: readonly Splice[];
}

/** A search for a text that starts with a rare character is many times as fast as one for a pattern. */
export const hasAny = (text: string, marks: readonly string[]): boolean =>
  marks.some((mark) => text.includes(mark));

type Unescape = (written: string) => Splice[];

const replacing =
  (pattern: RegExp, decode: (escape: string) => string): Unescape =>
  (written) =>
    spliceMatches(written, 0, pattern, ([escape]) => decode(escape));

const lastCharacter = (escape: string): string => escape.slice(-1);
const fromHex = (escape: string): string => unescape(`%${escape.slice(1)}`);

/** A language's escapes, a shell's `\=`, and the ways of PowerShell and a shell to write a quote. */
const STRING_ESCAPES = new RegExp(
  String.raw`${STRING_ESCAPE.source}|\\[ -/:-@[-\x60{-~]|'\\''|'"'"'|\x60["$]`,
  "g",
);
export const unescapeString: Unescape = replacing(STRING_ESCAPES, (escape) =>
  // `meaningOfEscape` would leave an escaped line end as %0A.
  /^\\(?:x|u00)0[ad]/i.test(escape)
    ? "\n"
    : escape.startsWith("\\")
      ? meaningOfEscape(escape)
      : lastCharacter(escape),
);
export const unescapeCell: Unescape = replacing(/""/g, lastCharacter);
export const STRING_SIGN: RegExp = /\\|""(?<=[^\s:=,([]"")|`"/g;

interface Escaping {
  readonly place: Place;
  readonly unescape: Unescape;
  /** Global. */
  readonly sign: RegExp;
  /** Texts, one of which each sign has. */
  readonly marks?: readonly string[];
  /** Global. A stretch reaches from the last match before its sign to the first after it. */
  readonly bound: RegExp;
  /** Global. Where it ends, if not at every `bound`. */
  readonly end?: RegExp;
  readonly accepts?: (written: string) => boolean;
}

const HARD_LINE_END = /(?<!=\r?)\n/g;

/** An encoder leaves no `=` as it is. */
const isQuotedPrintable = (written: string): boolean => !/=(?![\dA-F]{2}|\r?\n|\r?$)/.test(written);

/** `?q=3D` alone is no mail, but a header or a soft break shows one. */
export const MAIL_SIGN: RegExp = /quoted-printable|^.{60,76}=\r?\n/im;

export const MAIL: Escaping = {
  sign: /=3D|=\r?\n3D/g,
  bound: HARD_LINE_END,
  accepts: isQuotedPrintable,
  place: "line",
  unescape: QUOTED_PRINTABLE.unescape,
};

/** Each may hold strings. cmd's carets come off before anything else is read. */
export const CARETS: Escaping = {
  sign: /\^["&%=]/g,
  marks: ["^"],
  bound: /\n/g,
  accepts: (written) => /\^"|\^&.*\^&|%\^/.test(written),
  place: "line",
  unescape: replacing(/\^[^\r\n]/g, lastCharacter),
};

/** A nested URL may be encoded only in part, so a `,` `;` or `|` ends it only if one also stands before the link. */
const PERCENT_END =
  /[\0- &#]|"(?!\w)|[<>](?![^\0- &#"]{0,128}%26)|([,;|])(?<=\1(?:[\w.-]+[=:]|[A-Z]+ )?(?:\w+:\/)?\/[^\s,;|]{0,4096}\1)/g;

/** From the outside in. */
export const OTHERS: readonly Escaping[] = [
  // UTF-16 that was read as bytes.
  { sign: /\0/g, bound: /\n/g, place: "line", unescape: replacing(/\0+/g, () => "") },
  // A terminal's colours, which loggers put between a name and its value.
  { sign: /\x1b/g, bound: /\n/g, place: "line", unescape: replacing(/(?:\x1b\[[\d;]*m)+/g, () => "") },
  {
    sign: /&(?:quot|apos|amp;amp|amp;quot|amp;#|#)|&amp;(?![\w.-]+=)/g,
    bound: /["<>\n]/g,
    place: "string",
    unescape: replacing(/&(?:amp|quot|apos|lt|gt|#\d{2,3}|#x[\da-f]{2});/gi, decodeXML),
  },
  { sign: /\\/g, bound: /(?<!\\)[\t\r ]|\n/g, place: "line", unescape: unescapeString },
  {
    sign: /[＝＆？：＠]/g,
    bound: /\s/g,
    place: "line",
    unescape: replacing(/[＝＆？：＠]/g, (mark) => mark.normalize("NFKC")),
  },
  {
    sign: /%(?:2[256F]|3[AD]|40|5[CE])/gi,
    // Browsers leave the commas of JSON in a query as they are.
    bound: /[\s&#?="<>;|]|,(?!%22|[[{]|%[57]B)/g,
    end: PERCENT_END,
    place: "url",
    unescape: replacing(/%[0-7][\da-f]|\+/gi, (escape) => (escape === "+" ? " " : fromHex(escape))),
  },
  // Proofpoint writes `-` for `%` and `_` for `/`, or in its third version `*` for `%`.
  {
    sign: /-3A__|-3F[\w.]+-3D|\*3[DF]/g,
    marks: ["A__", "-3F", "*3"],
    bound: /[^\w.*-]|__;/g,
    place: "url",
    unescape: replacing(/[-*][2-7][\dA-F]|_/g, (escape) => (escape === "_" ? "/" : fromHex(escape))),
  },
];

/** How far before its sign a stretch's start is looked for first. */
const NEAR = 64;

function lastBoundEnd(text: string, bound: RegExp, earliest: number, index: number): number {
  for (let reach = NEAR; ; reach *= 4) {
    const from = Math.max(earliest, index - reach);
    let end = -1;
    bound.lastIndex = from;
    for (let found; (found = bound.exec(text)) && found.index < index;) end = bound.lastIndex;
    if (end >= 0 || from === earliest) return Math.max(end, earliest);
  }
}

export function stretchesOf(text: string, escaping: Escaping): Stretch[] {
  const { sign, marks, bound, end: closing = bound, accepts, place, unescape } = escaping;
  const stretches: Stretch[] = [];
  if (marks && !hasAny(text, marks)) return stretches;
  sign.lastIndex = 0;
  for (let found, end = 0; (found = sign.exec(text)); sign.lastIndex = Math.max(end, sign.lastIndex)) {
    const start = lastBoundEnd(text, bound, end, found.index);
    end = matchAt(closing, text, found.index + 1)?.index ?? text.length;
    const written = text.slice(start, end);
    const escapes = (accepts?.(written) ?? true) ? unescape(written) : [];
    if (escapes.length > 0) stretches.push({ start, end, place, escapes });
  }
  return stretches;
}

/** The text with line ends in the place of some stretches, which are then no one else's. */
export const without = (text: string, spans: readonly Span[]): string =>
  spans.length === 0
    ? text
    : applySplices(
        text,
        spans.map(({ start, end }) => ({ start, end, text: "\n".repeat(end - start) })),
      );
