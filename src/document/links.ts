// The answers about one whole text, such as a paste: which links it has, and whether it is one URL after all.
import { checkText } from "../codec/options.ts";
import { VERBATIM, writeBack } from "../escaping/escaping.ts";
import type { HeaderKind } from "../query/header.ts";
import { applySplices, byStart, differingSpans, slice } from "../url/spans.ts";
import { isAbsoluteUrl } from "../url/shapes.ts";
import { chooseFormat, readerOf } from "./choose.ts";
import { FormatError } from "./format.ts";
import { looksQuotedPrintable, mailReader } from "./mail.ts";
import type { RecordReader } from "./records.ts";
import { joinRequests, sharesOf } from "./requests.ts";
import { isOneLink } from "./text/fields.ts";
import { isQueryWord, readLine, wholeUrl } from "./text/line.ts";
import { eachRecord, itemsOf, readField } from "./text/reader.ts";
import { header } from "./text/settings.ts";
import { isHeader, isLink, type Item } from "./text/types.ts";

interface TextContents {
  /** The links, bodies and headers, in order. */
  readonly items: Item[];
  /** Whether a syntax delimits any of them. */
  readonly isParsed: boolean;
}

const itemsBy = (reader: RecordReader, text: string): Item[] =>
  [...reader.read(text, true)].flatMap(({ fields }) => fields.flatMap((field) => readField(text, field)));

/** A link that runs into a last soft break stays as written, since undoing the escapes would hide the cut. */
function withCutKept(text: string, item: Item): Item {
  const end = text.trimEnd().length;
  if (text[end - 1] !== "=" || item.end < end - 1) return item;
  return { ...item, end, text: text.slice(item.start, end), escaping: VERBATIM };
}

function readText(text: string): TextContents {
  const choice = chooseFormat(undefined, "", text);
  const reader = readerOf(choice);
  try {
    if (reader) return { items: itemsBy(reader, text), isParsed: choice.syntax !== "mail" };
  } catch (error) {
    // A table that breaks off is still text.
    if (!(error instanceof FormatError)) throw error;
  }
  const records = [...eachRecord(text, {})];
  const items = itemsOf(records);
  if (looksQuotedPrintable(text) && !items.some(({ role }) => role))
    return {
      items: itemsBy(mailReader(false), text).map((item) => withCutKept(text, item)),
      isParsed: false,
    };
  return { items, isParsed: records.some(({ syntax, items: own }) => syntax && own.length > 0) };
}

export interface FoundLink {
  /** With the escaping of the text around it taken off. */
  url: string;
  /** Where it is written in the text, in UTF-16 units. `end` is exclusive. */
  start: number;
  end: number;
  /** The key, label or header that it stands under, or `request` or `referrer` in a log or a command. */
  field?: string;
}

export const foundLink = ({ text: url, start, end, field }: Item): FoundLink =>
  field === undefined ? { url, start, end } : { url, start, end, field };

/** Finds the links in any text: a log, JSON, CSV, a command, a mail's source, HTML, Markdown or prose. */
export function findLinks(text: string): FoundLink[] {
  checkText(text);
  return findItems(text).filter(isLink).map(foundLink);
}

/** The links, bodies and headers of a text, in order. */
export const findItems = (text: string): Item[] => readText(text).items;

/** The text with another meaning for one item, unless that would not be read back. */
export function replaceItem(text: string, item: Item, meaning: string): string | undefined {
  const splices = sharesOf(item, meaning).flatMap(([piece, share]) => {
    // Only what differs is written, so that the rest keeps its quoting. Half an escape has no plain text.
    const wholly = [piece.text, share].map(({ length }) => ({ start: 0, end: length }));
    const [old, now] = piece.isPlain ? wholly : differingSpans(piece.text, share);
    return old && now && share !== piece.text
      ? writeBack(text, piece, [{ ...old, text: slice(share, now) }])
      : [];
  });
  const result = applySplices(text, splices.sort(byStart));
  // curl spells plain text in its own way.
  const read = (url: string): string => (item.pieces ? String(new URLSearchParams(url)) : url);
  return joinRequests(findItems(result)).some((found) => read(found.text) === read(meaning))
    ? result
    : undefined;
}

/** The value of a Cookie or Content-Disposition header, if the text is that header and no more. */
export function loneHeader(text: string): (Item & { kind: HeaderKind }) | undefined {
  if (/[\r\n]/.test(text.trim())) return undefined;
  const [record] = eachRecord(text, {});
  const item = record?.syntax === header ? record.items[0] : undefined;
  if (!item || !isHeader(item.kind)) return undefined;
  return item.text === slice(text, item) ? { ...item, kind: item.kind } : undefined;
}

/** A link after one of these is a value of a query, or the rest of another URL. */
const INSIDE_URL = /^(?:[\w.[\]%-]*=|[\w.%-]*[/?#]|(?:data|javascript|view-source|blob):)/i;
const BEFORE_LINK = /[\s"'([<*`|]|(?![\0-\x7f])[\p{Lo}\p{P}\p{S}]/u;
/** The rest of a request line, a command, a paragraph, a Markdown link or an HTML tag. */
const AFTER_LINK = /^["']? (?:HTTP\/\d|--?[a-z])|^\r?\n.* \S|^\]\(https?:|^"(?:>\w| [\w-]+=")/i;

function isProseAround(text: string, first: Item, second: Item | undefined): boolean {
  const before = text.slice(0, first.start).trimStart();
  // `my file.html?q=1` is one URL, though its last word could be one too.
  if (!first.role && !/^(?:\/|[\w+.:-]+:\/\/|mailto:)/.test(first.text) && !text.slice(first.end).trim())
    return false;
  // In `text=see https://a.example/&id=1`, the & shows that the space is part of a query.
  const isOwnWord =
    /\s["'(<]?$/.test(before.slice(-2)) && !/^[^?]*&|^(?:data|javascript):/i.test(before + first.text);
  if (INSIDE_URL.test(before)) return isOwnWord;
  if (BEFORE_LINK.test(before) || AFTER_LINK.test(text.slice(first.end))) return true;
  return second !== undefined && /[\s、。]/.test(text.slice(first.end, second.start));
}

/** Whether this is a text with links, bodies or headers in it, as opposed to one URL or value. */
export function isTextWithLinks(text: string): boolean {
  const { items, isParsed } = readText(text);
  const [first, second] = items;
  if (!first) return false;
  // Mail or a line break may have damaged a lone URL, which is a finding about that URL.
  const isLoneUrl = !second && isLink(first) && !(text.slice(0, first.start) + text.slice(first.end)).trim();
  return !isLoneUrl && (isParsed || isProseAround(text, first, second));
}

/** An argument is meant as one URL, spaces and all, unless it is plainly a text. */
export function readArgument(text: string): readonly Item[] {
  if (isOneLink(text.trim())) return [wholeUrl(text)];
  const records = [...eachRecord(text, {})];
  const hasLinks = !isQueryWord(text.trim().split(/\s/, 1).join()) && itemsOf(records).some(isLink);
  const isText = hasLinks || records.some(({ syntax }) => syntax) || /^\s*(?:#|[\w-]+:) /.test(text);
  return isText ? readLine(text, {}, "") : [wholeUrl(text)];
}

/** A text that is nothing but two links, on a line each or with space between. All else on a line is kept. */
export function twoLinks(text: string): [string, string] | undefined {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const [first, second, third] = lines.length === 1 ? text.trim().split(/\s+/, 3) : lines;
  if (!first || !second || third) return undefined;
  // After an = comes a value, or the rest of a line that mail has broken.
  if ((isAbsoluteUrl(second.trim()) ? /[?&][^=&]{0,64}=\s*$/ : /[^=]=\s*$/).test(first)) return undefined;
  const startsWithLink = (line: string): boolean => findLinks(line.trim())[0]?.start === 0;
  return startsWithLink(first) && startsWithLink(second) ? [first, second] : undefined;
}
