// What comes along when a link is copied out of a sentence, and what is left behind.
//
// No URL starts with a bracket or a quote, so wrapping is certain. At the end a URL may have any mark, so a mark
// is one sign. It is confirmed if it closes a bracket that nothing opened, if the URL was complete without it, or
// if it is spelled unlike the characters before it.
import { isUtf8 } from "../../codec/utf8.ts";
import { NON_ASCII } from "../../url/characters.ts";
import { NON_ASCII_ESCAPE } from "../../url/escapes.ts";
import { isAbsoluteUrl } from "../../url/shapes.ts";
import { slice, type Span, type Splice } from "../../url/spans.ts";
import { splitUrl, trimmedSpan } from "../../url/url.ts";
import { findLinks } from "../../document/links.ts";
import { closerOf, SENTENCE_MARKS, unpairedClosers } from "../../document/text/punctuation.ts";
import { damage, type Damage, type Evidence } from "../draft.ts";
import { shellQuoting } from "./escaping.ts";

const removal = (start: number, end: number): Splice[] => (end > start ? [{ start, end, text: "" }] : []);

const LONGEST_MARK = "%E3%80%82".length;

/** Decodes the whole characters of up to three bytes, and leaves all else. */
const withCharacters = (text: string): string =>
  text.replace(/%[0-7].|%[CD].%..|%E.%..%../gi, (escapes) =>
    /^(?:%[\da-f]{2})+$/i.test(escapes) && isUtf8(escapes) ? decodeURIComponent(escapes) : escapes,
  );

/** White space of any width. A BOM is an invisible character. */
const SPACE = /[^\S\ufeff]/;

/** UTF-8 that was read as windows-1252 may end in the byte A0, a no-break space: ム is `ãƒ` and that. */
const MISREAD_A0 = /(?:[ÂÃÄÅ]|[\xe0-\xef][^\0-\x7f]|\xf0[^\0-\x7f]{2})\xa0$/;

function endsInMojibake(text: string, end: number): boolean {
  return MISREAD_A0.test(withCharacters(text.slice(Math.max(0, end - 4 * LONGEST_MARK), end)));
}

function withoutSpaces(text: string, { start, end }: Span): Span {
  while (start < end && SPACE.test(text.charAt(start))) start++;
  while (end > start && SPACE.test(text.charAt(end - 1)) && !endsInMojibake(text, end)) end--;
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

/** A link may contain quotes, but one before any of its delimiters closes a word: `"a"=1&b="c"`. */
function closingQuoteIn(text: string, quote: string): number {
  const first = text.indexOf(quote);
  return first > 0 && first < text.search(/[/?:%\\=]/) ? first : text.lastIndexOf(quote);
}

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
    ? closingQuoteIn(rest, closer)
    : ([...unpairedClosers(rest)].find((index) => rest[index] === closer) ?? -1);
  if (close < 0) return isAbsoluteUrl(rest.slice(0, START_LENGTH)) ? { start, end: text.length } : undefined;
  return AFTER_CLOSER.test(rest.slice(close + 1)) ? { start, end: start + close } : undefined;
}

export function undoWrapping(text: string): Damage | undefined {
  const outer = withoutSpaces(text, { start: 0, end: text.length });
  const inner = shellQuoting(text) ? undefined : insidePair(slice(text, outer));
  const { start, end } = inner
    ? withoutSpaces(text, { start: outer.start + inner.start, end: outer.start + inner.end })
    : outer;
  // Browsers ignore plain spaces around a URL.
  const ignored = trimmedSpan(text);
  if (start <= ignored.start && end >= ignored.end) return undefined;
  return damage([...removal(0, start), ...removal(end, text.length)], "certain");
}

const ESCAPED_MARKS = Array.from('。、，．）」』】＞"<> \xa0\u3000', (mark) => encodeURIComponent(mark));
const LAST_MARK = new RegExp(
  String.raw`(?:${ESCAPED_MARKS.join("|")}|%29|%5D|[\p{Pe}\p{Pf}">＞${SENTENCE_MARKS}])$`,
  "iu",
);
const MAX_MARKS = 8;
/** What a URL may well end in, unlike an abbreviation: a slash, a file's extension, a number, a closing bracket. */
const COMPLETE_END = /(?:^|\)|\.[a-z][a-z\d]{1,4}|^\d+)$/;

/** Whether a closing bracket or quote at the end has no partner. */
function isUnpaired(before: string, char: string): boolean {
  const decoded = withCharacters(before);
  if (char === '"') return decoded.split(char).length % 2 === 1;
  return [...unpairedClosers(decoded + char)].at(-1) === decoded.length;
}

/** How sure it is that the mark that ends a URL belongs to the sentence around it. */
function weighMark(before: string, mark: string): Evidence | undefined {
  const char = withCharacters(mark);
  const isEscaped = char !== mark;
  const isInQuery = before.includes("?");
  const lastField = before.slice(-START_LENGTH).replace(/^[^]*[/=#]/, "");
  // A value is what someone typed, and that may end in anything: 5", :), a space.
  if (isEscaped && isInQuery && (char < "\x80" || SPACE.test(char))) return undefined;
  if (SPACE.test(char))
    return endsInMojibake(before + mark, before.length + mark.length) ? undefined : "probable";
  // ’ is the apostrophe too.
  if (!SENTENCE_MARKS.includes(char))
    return char !== "’" && isUnpaired(before, char) ? "probable" : undefined;
  // モーニング娘。 is a name: its mark is spelled as its other characters are.
  if (char > "\x7f") return (isEscaped ? NON_ASCII_ESCAPE : NON_ASCII).test(lastField) ? "lone" : "probable";
  if (char === ",") return isInQuery || lastField.includes(",") ? "lone" : "probable";
  if (char !== "." || before.endsWith("=")) return undefined;
  return COMPLETE_END.test(lastField) ? "probable" : "lone";
}

/** The cut is at the first mark that is confirmed: `Inc.).` keeps its own dot. */
export function undoTrailingMarks(text: string): Damage | undefined {
  const { end } = trimmedSpan(text);
  const cuts: Partial<Record<Evidence, number>> = {};
  for (let start = end, count = 0; count <= MAX_MARKS; count++) {
    const tail = text.slice(Math.max(0, start - LONGEST_MARK), start);
    // An ellipsis says that the URL is cut off, and `..` is a folder.
    const mark = /(?:\.\.|…)$/.test(tail) ? undefined : LAST_MARK.exec(tail)?.[0];
    if (!mark)
      return damage(removal(cuts.probable ?? end, end)) ?? damage(removal(cuts.lone ?? end, end), "lone");
    start -= mark.length;
    const evidence = weighMark(text.slice(0, start), mark);
    if (evidence) cuts[evidence] = start;
  }
  // No sentence ends in so many.
  return undefined;
}

/** Programs that make links clickable stop before a last `)`. A URL that is cut off has lost more than that. */
export function undoCutParenthesis(text: string): Damage | undefined {
  const { end } = trimmedSpan(text);
  const tail = text.slice(Math.max(0, end - START_LENGTH), end);
  if (/(?:\.\.|…|%[\da-f]?)$/i.test(tail)) return undefined;
  // After an ESC, it is part of a shift of ISO-2022-JP.
  const opener = /(?<!%1[Bb])(\(|%28)(?:(?!%2[89])[^/?#&=()])+$/.exec(tail)?.[1];
  const { path, query, fragment } = splitUrl(text);
  // With no path, the ( is a password's.
  if (!opener || (!fragment && (query || path.end === path.start))) return undefined;
  // A finding needs a span, so the last character is part of it.
  const last = /(?:%[\da-f]{2}|[^])$/iu.exec(tail)?.[0] ?? "";
  return damage([{ start: end - last.length, end, text: last + (opener === "(" ? ")" : "%29") }]);
}
