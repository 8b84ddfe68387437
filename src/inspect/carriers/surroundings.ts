// What comes along when a link is copied out of a sentence, and what is left behind.
import { isUtf8 } from "../../codec/utf8.ts";
import { NON_ASCII } from "../../syntax/characters.ts";
import { NON_ASCII_ESCAPE } from "../../syntax/escapes.ts";
import { isAbsoluteUrl } from "../../syntax/shapes.ts";
import { slice, type Span, type Splice } from "../../syntax/spans.ts";
import { splitUrl, trimmedSpan } from "../../syntax/url.ts";
import { findLinks } from "../../text/links.ts";
import { closerOf, SENTENCE_MARKS, unpairedClosers } from "../../text/punctuation.ts";

const removal = (start: number, end: number): Splice[] => (end > start ? [{ start, end, text: "" }] : []);

/** White space of any width. A BOM is an invisible character. */
const SPACE = /[^\S\ufeff]/;

function withoutSpaces(text: string, { start, end }: Span): Span {
  while (start < end && SPACE.test(text.charAt(start))) start++;
  while (end > start && SPACE.test(text.charAt(end - 1))) end--;
  return { start, end };
}

/** Quotes that close with themselves, Markdown's emphasis, and the German „…“ and »…«. */
const OTHER_PAIRS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Array.from("\"'`*＂＇”’", (quote) => [quote, quote])),
  "„": "“",
  "»": "«",
};
const AFTER_CLOSER = new RegExp(String.raw`^[\s\p{Pe}\p{Pf}"'>*${SENTENCE_MARKS}]*$`, "u");
const START_LENGTH = 256;

/** The link inside one pair of brackets or quotes. The closing one may have been left behind. */
function insidePair(text: string): Span | undefined {
  const opener = text.charAt(0);
  const closer = OTHER_PAIRS[opener] ?? closerOf(opener);
  if (!closer) return undefined;
  // In Slack's <URL|label>, the brackets hold more than the link.
  if (opener === "<" && text.includes("|") && text[findLinks(text)[0]?.end ?? 0] === "|") return undefined;
  // RFC 1738 recommends <URL:…>.
  const start = text.startsWith("URL:", 1) ? 5 : 1;
  const rest = text.slice(start);
  const close = OTHER_PAIRS[opener]
    ? rest.lastIndexOf(closer)
    : ([...unpairedClosers(rest)].find((index) => rest[index] === closer) ?? -1);
  if (close < 0) return isAbsoluteUrl(rest.slice(0, START_LENGTH)) ? { start, end: text.length } : undefined;
  // "a"=1&b="c" is a query.
  const isWrapping = AFTER_CLOSER.test(rest.slice(close + 1)) && !/^[^/?:%\\]*["'][^/?:]?=/.test(rest);
  return isWrapping ? { start, end: start + close } : undefined;
}

export function undoWrapping(text: string): Splice[] {
  const outer = withoutSpaces(text, { start: 0, end: text.length });
  const inner = insidePair(slice(text, outer));
  const { start, end } = inner
    ? withoutSpaces(text, { start: outer.start + inner.start, end: outer.start + inner.end })
    : outer;
  // Browsers ignore plain spaces around a URL.
  const ignored = trimmedSpan(text);
  if (start <= ignored.start && end >= ignored.end) return [];
  return [...removal(0, start), ...removal(end, text.length)];
}

const ESCAPED_MARKS = Array.from('。、，．）」』】＞"<> \xa0\u3000', (mark) => encodeURIComponent(mark));
const LAST_MARK = new RegExp(
  String.raw`(?:${ESCAPED_MARKS.join("|")}|%29|%5D|[\p{Pe}\p{Pf}">＞${SENTENCE_MARKS}])$`,
  "iu",
);
const MAX_MARKS = 8;
/** What a URL may well end in, unlike a word: a slash, a file's extension, a number, a closing bracket. */
const COMPLETE_END = /(?:[/)]|\.(?:[a-z]{2,5}|mp[34])|^\d+)$/;
/** A title has capitals or underscores, and may end in an abbreviation. A slug does not. */
const SLUG = /^(?:[a-z\d]+-)*(?!(?:inc|ltd|co|corp|etc|jr|sr)$)[a-z\d]+$/;

/** Whether a closing bracket or quote at the end has no partner. */
function isUnpaired(before: string, char: string): boolean {
  const decoded = before.replace(/%2[289]|%3[CE]|%5[BD]|%E[23F]%..%../gi, (escapes) =>
    isUtf8(escapes) ? decodeURIComponent(escapes) : escapes,
  );
  if (char === '"') return decoded.split(char).length % 2 === 1;
  return [...unpairedClosers(decoded + char)].at(-1) === decoded.length;
}

/** Whether the mark that ends a URL belongs to the sentence around it. */
function isSentenceMark(before: string, mark: string): boolean {
  const char = mark.startsWith("%") ? decodeURIComponent(mark) : mark;
  const isEscaped = char !== mark;
  const lastField = before.slice(-START_LENGTH).replace(/^[^]*[/=#]/, "");
  // A value is what someone typed, and that may end in anything: 5", :), a space.
  if (isEscaped && before.includes("?") && (char < "\x80" || SPACE.test(char))) return false;
  if (SPACE.test(char)) return true;
  // Not a smiley, nor the apostrophe of Keepin’.
  if (!SENTENCE_MARKS.includes(char))
    return char !== "’" && !/[:;]-?$/.test(before) && isUnpaired(before, char);
  // モーニング娘。 is a name. Its mark is spelled as its other characters are.
  if (char > "\x7f") return char !== "…" && !(isEscaped ? NON_ASCII_ESCAPE : NON_ASCII).test(lastField);
  if (char === ",") return !before.includes("?") && !lastField.includes(",");
  if (char !== "." || before.endsWith("=")) return false;
  return COMPLETE_END.test(lastField || "/") || (!before.includes("?") && SLUG.test(lastField));
}

/** The cut is at the first mark that is surely the sentence's: `Inc.).` keeps its own dot. */
export function undoTrailingMarks(text: string): Splice[] {
  const { end } = trimmedSpan(text);
  let cut = end;
  for (let start = end, count = 0; count <= MAX_MARKS; count++) {
    const mark = LAST_MARK.exec(text.slice(Math.max(0, start - "%E3%80%82".length), start))?.[0];
    if (!mark) return removal(cut, end);
    start -= mark.length;
    if (isSentenceMark(text.slice(0, start), mark)) cut = start;
  }
  // No sentence ends in so many.
  return [];
}

/** Programs that make links clickable stop before a last `)`. */
export function undoCutParenthesis(text: string): Splice[] {
  const { end } = trimmedSpan(text);
  const tail = text.slice(Math.max(0, end - START_LENGTH), end);
  // Not a smiley's, nor that of the ESC ( B that ends ISO-2022-JP.
  const opener = /(?<![:;]-?|%1[Bb])(\(|%28)(?:(?!%2[89])[^/?#&=()])+$/.exec(tail)?.[1];
  const { path, query, fragment } = splitUrl(text);
  // With no path, the ( is a password's.
  if (!opener || (!fragment && (query || path.end === path.start))) return [];
  // A finding needs a span, so the last character is part of it.
  const last = /(?:%[\da-f]{2}|[^])$/iu.exec(tail)?.[0] ?? "";
  return [{ start: end - last.length, end, text: last + (opener === "(" ? ")" : "%29") }];
}
