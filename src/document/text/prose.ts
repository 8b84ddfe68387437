// Where a bare link ends: at white space, and at a separator that also stands right before it. Whether other
// punctuation belongs to it is a guess.
import { matchAt, textAt } from "../../url/match.ts";
import { meantPassword } from "../../url/passwords.ts";
import type { Span } from "../../url/spans.ts";
import { splitUrl } from "../../url/url.ts";
import { SENTENCE_MARKS, unpairedClosers } from "./punctuation.ts";

/** JSON may escape a slash, and again for each time that it is nested. */
const SLASH = String.raw`\\{0,3}/`;
export const SCHEME: string = String.raw`(?:(?:jdbc:)?[a-z][a-z\d+.-]{0,31}:(?:${SLASH}){2}|mailto:)`;
/** `api/x?q=` and `example.com?q=`. Without its query it would be a word like any other. */
const RELATIVE = String.raw`(?<=^|[\s"'([<,;|]|\w=)(?=[\w.~%-]{1,256}(?::\d+)?(?:/[\w.~/%-]{0,1024})?\?[\w%][\w.%[\]-]*=)[\w.]`;
const LINK_START = new RegExp(
  String.raw`(?<![a-z\d])(${SCHEME})|(?<=^|[\s"':=(,;|])${SLASH}|${RELATIVE}`,
  "gi",
);

/** What parts the fields of a row, and may also stand in a URL. */
export const SEPARATORS = ",;|";
/** Japanese and Chinese put no space after a link, so these end one too. */
export const CLAUSE_MARKS = "、。，";
/** With any label, as in `time=1,url=`. */
const SEPARATOR_BEFORE = /(?<=([,;|])(?:[\w.-]{1,64}[=:])?)/y;
/** Mail and Markdown put a link in `<…>`, and Slack adds a `|label`. */
const ANGLED = /(?<=<)(?:[^\s<>|]|\|(?=[^\s<>|]*(?:\||&\w+=)))+(?=(?:\|[^<>]*)?>)/y;

export const METHOD = "(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)";
const AFTER_METHOD = new RegExp(String.raw`(?<=\b${METHOD} {1,8}["']?)`, "y");
/** A request's target may contain any character, and between a log's quotes even a space. */
const REQUEST_TARGET = /(?:(?<=\b[A-Z]{3,9} )\S+|(?<="[A-Z]{3,9} )[^"\t\r\n]+?)(?= HTTP\\?\/\d)/y;
/** As in source code. A quote inside has a backslash. */
const IN_DOUBLE_QUOTES = /(?<=(?<!\\)")[^\s"\\]*(?:\\\S[^\s"\\]*)*(?=")/y;
const LINK_END = new RegExp(String.raw`[\0-\x20\s"<>\x60${CLAUSE_MARKS}]|(?<!\\)\\+"|(?<=[!-~])[（「『【]|$`);
/** An apostrophe closes a quotation unless a word goes on after it, as in `it's`. */
const CLOSING_APOSTROPHE = /'(?![\p{L}\p{N}&%_=+/-])/u;
/** The longest `user:password@host` that is looked for. */
const CREDENTIALS = /[^\s/:]{0,128}:(?=\S{0,256}@)\S{1,512}/y;

function withoutLastMarks(text: string, marks: string): string {
  let end = text.length;
  while (end > 0 && marks.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** A password may contain any punctuation, so the link's end is looked for after it. */
function afterPassword(text: string, start: number, scheme: string): number {
  const rest = scheme && textAt(CREDENTIALS, text, start + scheme.length);
  if (!rest) return start;
  const word = withoutLastMarks(scheme + rest, `${SENTENCE_MARKS})]>"'\``);
  return start + (meantPassword(splitUrl(word))?.end ?? 0);
}

/** Looks a piece ahead at a time, or a line of links with no spaces would be read once for each of them. */
function guessEnd(text: string, start: number, from: number, separator: string | undefined): number {
  for (let length = 256; ; length *= 8) {
    const piece = text.slice(from, from + length);
    let link = piece.slice(0, piece.search(LINK_END));
    if (separator) link = link.split(separator, 1)[0] ?? "";
    if (text[start - 1] === "'") link = link.split(CLOSING_APOSTROPHE, 1)[0] ?? "";
    link = link.slice(0, unpairedClosers(link).next().value);
    // The last few characters may be half of what ends it.
    if (piece.length === length && link.length > length - 8) continue;
    return (
      from + withoutLastMarks(link, text[start - 1] === "*" ? `${SENTENCE_MARKS}*` : SENTENCE_MARKS).length
    );
  }
}

export const NEXT_PARAM: string = String.raw`&[\w.%[\]-]{1,64}=`;
/** More of a query, after spaces or marks that were not escaped: the ` words&page=2` of `?q=two words&page=2`. */
const MORE_PARAMS = new RegExp(String.raw`(?:[^\t\r\n"=/&]{1,128}?${NEXT_PARAM}[^\s"]*){1,32}`, "y");
/** The `)cd` of `?token=ab)cd`. */
const REST_OF_WORD = /[)\]}'`]\w[!#-;=?-~]{0,512}/y;

export interface ProseLink extends Span {
  readonly isAbsolute: boolean;
  readonly isRequest: boolean;
  /** What ends it, if that is no guess. */
  readonly bound: "request" | "quotes" | "angles" | undefined;
}

/** Where a link ends once it has gone on over spaces and marks to reach a later `&name=`. */
export function withLaterParams(text: string, start: number, end: number, separator?: string): number {
  const more = text.slice(start, end).includes("=") ? textAt(MORE_PARAMS, text, end) : undefined;
  const own = separator ? more?.split(separator, 1)[0] : more;
  return own?.includes("&") ? end + withoutLastMarks(own, `${SENTENCE_MARKS})`).length : end;
}

function bareEnd(text: string, start: number, scheme: string): number {
  const separator = matchAt(SEPARATOR_BEFORE, text, start)?.[1];
  const end = guessEnd(text, start, afterPassword(text, start, scheme), separator);
  // What was opened before the link closes it.
  if (/[([{'`]/.test(text.charAt(start - 1)) && /[)\]}'`]/.test(text.charAt(end))) return end;
  const rest = text.slice(start, end).includes("=") ? (textAt(REST_OF_WORD, text, end) ?? "") : "";
  const word = separator ? (rest.split(separator, 1)[0] ?? "") : rest;
  return withLaterParams(text, start, end + withoutLastMarks(word, `${SENTENCE_MARKS})`).length, separator);
}

export const isWholeLine = (text: string, start: number, end: number): boolean =>
  /^\n?$/.test(text.charAt(start - 1)) && /^[\r\n]?$/.test(text.charAt(end));

/**
 * The absolute URLs, and the paths that are more than words with a slash: a request's target, one in quotes, a
 * whole line, or one with a query or an escape. A link inside another is part of that one.
 */
export function linksInProse(text: string): ProseLink[] {
  const links: ProseLink[] = [];
  LINK_START.lastIndex = 0;
  for (let found; (found = LINK_START.exec(text));) {
    const { index: start, 0: opening, 1: scheme = "" } = found;
    const target = textAt(REQUEST_TARGET, text, start);
    const quoted = target ?? textAt(IN_DOUBLE_QUOTES, text, start);
    const exact = quoted ?? (scheme ? textAt(ANGLED, text, start) : undefined);
    const end = exact ? start + exact.length : bareEnd(text, start, scheme);
    const link = text.slice(start, end);
    const isRequest = target !== undefined || textAt(AFTER_METHOD, text, start) !== undefined;
    const isLink = scheme
      ? link.length > opening.length
      : isRequest ||
        /\?.|%[\da-f]{2}/i.test(link) ||
        // `"//"` by itself is only spoken of.
        ((exact || isWholeLine(text, start, end)) && !/^[/\\]{2,}$/.test(link));
    const bound = target ? "request" : quoted ? "quotes" : exact ? "angles" : undefined;
    if (isLink && end > start) links.push({ start, end, isAbsolute: scheme !== "", isRequest, bound });
    LINK_START.lastIndex = Math.max(end, LINK_START.lastIndex);
  }
  return links;
}
