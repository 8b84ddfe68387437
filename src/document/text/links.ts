// The reader's answers about a whole text: which links it has, and whether it is one URL after all.
import { checkText } from "../../codec/options.ts";
import { applySplices } from "../../url/spans.ts";
import { VERBATIM, writeBack } from "../../escaping/escaping.ts";
import { firstInDoubt } from "./fields.ts";
import { itemsOf, readText, type TextRecord } from "./reader.ts";
import { hasParams, isLink, longerReading, type Item } from "./types.ts";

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
export const findItems = (text: string): Item[] => itemsOf(readText(text)).filter(hasParams);

/** The text with another meaning for one item, unless that would not be read back. */
export function replaceItem(text: string, item: Item, meaning: string): string | undefined {
  // Only what differs is written, so that the rest keeps its quoting.
  const [old, now] = [Array.from(item.text), Array.from(meaning)];
  while (old.length > 0 && old.at(-1) === now.at(-1)) {
    old.pop();
    now.pop();
  }
  let same = 0;
  while (same < old.length && old[same] === now[same]) same++;
  const start = old.slice(0, same).join("").length;
  const edit = { start, end: old.join("").length, text: now.slice(same).join("") };
  const result = applySplices(text, writeBack(text, item, [edit]));
  return findItems(result).some((found) => found.text === meaning) ? result : undefined;
}

/** The value of a Cookie or Content-Disposition header, if the text is that header and no more. */
export function loneHeader(
  text: string,
  records: readonly TextRecord[],
): (Item & { kind: "cookie" | "disposition" }) | undefined {
  const [record, next] = records;
  const item = record?.container === "header" && !next ? record.items[0] : undefined;
  if (item?.kind !== "cookie" && item?.kind !== "disposition") return undefined;
  return item.text === text.slice(item.start, item.end) ? { ...item, kind: item.kind } : undefined;
}

/** A link after one of these is a value of a query, or the rest of another URL. */
const INSIDE_URL = /^(?:[\w.[\]%-]*=|[\w.%-]*[/?#]|(?:data|javascript|view-source|blob):)/i;
const BEFORE_LINK = /[\s"'([<*`|]|(?![\0-\x7f])[\p{Lo}\p{P}\p{S}]/u;
/** The rest of a request line, a command, a paragraph, a Markdown link or an HTML tag. */
const AFTER_LINK = /^["']? (?:HTTP\/\d|--?[a-z])|^\r?\n.* \S|^\]\(https?:|^"(?:>\w| [\w-]+=")/i;

function isProseAround(text: string, [first, second]: readonly Item[]): boolean {
  if (!first) return false;
  const before = text.slice(0, first.start).trimStart();
  // In `text=see https://a.example/&id=1`, the & shows that the space is part of a query.
  const isOwnWord =
    /\s["'(<]?$/.test(before.slice(-2)) && !/^[^?]*&|^(?:data|javascript):/i.test(before + first.text);
  if (INSIDE_URL.test(before)) return isOwnWord;
  if (BEFORE_LINK.test(before) || AFTER_LINK.test(text.slice(first.end))) return true;
  return second !== undefined && /[\s、。]/.test(text.slice(longerReading(first).end, second.start));
}

/** Whether these records are a text with links, bodies or headers in it, as opposed to one URL or value. */
export function isTextWithLinks(text: string, records: readonly TextRecord[] = readText(text)): boolean {
  const items = itemsOf(records).filter(hasParams);
  const [first] = items;
  // Mail or a line break may have damaged a lone URL, which is a finding about that URL.
  if (
    !first ||
    (items.length === 1 && isLink(first) && !(text.slice(0, first.start) + text.slice(first.end)).trim())
  )
    return false;
  const isParsed = ({ container, items: own }: TextRecord): boolean =>
    container !== undefined && container !== "mail" && own.some(hasParams);
  return records.some(isParsed) || isProseAround(text, items);
}

/** As a server logs a request that had no target: three words or more, and nothing like `?a=` or a leading `a=`. */
const isLinklessText = (line: string): boolean => /^[^ ?=]+ +[^ ]+ /.test(line) && !/\?[^ ?=]+=/.test(line);

/** A whole line as one URL, query or path, whatever it looks like. */
export const wholeUrl = (text: string, other?: Item): Item => ({
  start: 0,
  end: text.length,
  escaping: VERBATIM,
  kind: "url",
  text,
  other,
});

/**
 * The line as one URL, unless it is a text. `https://a.example/?c=Spring Sale` may be either, so its `other`
 * reading ends at the first of the `delimiters` that is in doubt.
 */
export function asLoneUrl(
  line: string,
  records: readonly TextRecord[],
  delimiters: RegExp,
): Item | undefined {
  if (records.some(({ container }) => container) || isTextWithLinks(line, records)) return undefined;
  const link = itemsOf(records).find(isLink);
  if (!link) return isLinklessText(line.trim()) ? undefined : wholeUrl(line);
  const indent = line.length - line.trimStart().length;
  const cut = link.start === indent ? firstInDoubt(line.trim(), delimiters) : -1;
  return wholeUrl(line, cut < 0 ? undefined : wholeUrl(line.slice(0, indent + cut)));
}

/** A text that is nothing but two links, on a line each or with space between. All else on a line is kept. */
export function twoLinks(text: string): [string, string] | undefined {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const [first, second, third] = lines.length === 1 ? text.trim().split(/\s+/, 3) : lines;
  // After an = comes a value, or the rest of a line that mail has broken.
  if (!first || !second || third || /[?&][^=&]{0,64}=\s*$/.test(first)) return undefined;
  const startsWithLink = (line: string): boolean => findLinks(line.trim())[0]?.start === 0;
  return startsWithLink(first) && startsWithLink(second) ? [first, second] : undefined;
}

/** After such a line, a string on a line of its own is an array's element, and its quotes are no damage. */
export const opensJson = (line: string): boolean =>
  /[[{]\s*$/.test(line.slice(-80)) && readText(line)[0]?.container === "json";
