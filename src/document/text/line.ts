// A line as the commands read it. One that starts with a link is most often an entry of a list, where a quote or a
// bracket belongs to the URL.
import { VERBATIM } from "../../escaping/escaping.ts";
import { splitUrlOrQuery } from "../../url/query.ts";
import { startsLink, tailInDoubt } from "./fields.ts";
import { CLAUSE_MARKS, withLaterParams } from "./prose.ts";
import { eachRecord, readField, type TextRecord } from "./reader.ts";
import { isLink, type Context, type Item } from "./types.ts";

/** A whole text as one URL, query or path, whatever it looks like. */
export const wholeUrl = (text: string): Item => ({
  start: 0,
  end: text.length,
  escaping: VERBATIM,
  kind: "url",
  text,
});

/** `q=1&p=2`, but not `time=1,url=/s?q=1`. */
export const isQueryWord = (word: string): boolean =>
  /^[^\s/?=,;|"'<({]+=(?!["'{])/.test(word) &&
  !/^[^&]*[,;|][\w.-]+=(?:\/|\w+:\/\/)/.test(word) &&
  splitUrlOrQuery(word).query !== undefined;

/** By itself on a line, a host, a file's name or anything with a query or an escape is a link. A plain word is not. */
const LONE_LINK =
  /^(?:(?:[^\s:#]*\/)?\.{1,2}\/|[^\s:#\d]{2,}\/|(?:data|tel|urn|javascript):|(?:localhost|[\d.]{7,15})(?:[:/]|$)|[^\s:#]+\.[a-z]\w+(?::\d+)?(?:[/#]|$))|^[^#"'<(]*(?:\?.|=[^="'{]|%[\da-f]{2})/i;
/** Japanese prose has no spaces, so one word may be a sentence with two links. */
const TWO_LINKS = new RegExp(`[${CLAUSE_MARKS}].{0,256}://`);
/** `PORT=80` is a setting, and `status=200 done` a message. */
const isLonePair = (word: string, hasWords: boolean): boolean =>
  /^[\w.-]+=[^&]*$/.test(word) && (hasWords || /^[A-Z][A-Z\d_]+=/.test(word));

/** The items of the record that `line` ends with, which was read as prose. */
function withLeadingLink(
  line: string,
  { start: from, items }: TextRecord,
  separators: string,
): readonly Item[] {
  const { 0: word = "", index = 0 } = /\S+/.exec(line.slice(from)) ?? {};
  const start = from + index;
  const hasWords = line.trimEnd().length > start + word.length;
  const isSure = startsLink(word) || isQueryWord(word);
  if (isSure ? TWO_LINKS.test(word) : hasWords || items.some(isLink) || !LONE_LINK.test(word)) return items;

  const reached = line.slice(start, withLaterParams(line, start, start + word.length));
  const hasWordsAfter = line.trimEnd().length > start + reached.length;
  const text = hasWordsAfter ? reached.replace(/[.,;:]$/, "") : reached;
  const end = start + text.length;
  const link: Item = isLonePair(text, hasWordsAfter)
    ? { ...wholeUrl(text), start, end, kind: "query", field: text.split("=", 1).join(), hasWordsAfter }
    : { ...wholeUrl(text), start, end, tail: tailInDoubt(text, separators + CLAUSE_MARKS), hasWordsAfter };
  return [link, ...readField(line, { start: end, end: line.length, escaping: VERBATIM, holds: "prose" })];
}

/** `separators` are those that the first lines did not rule out. A CR by itself ends a line too. */
export function readLine(line: string, context: Context, separators: string): readonly Item[] {
  return [...eachRecord(line, context)].flatMap((record) =>
    record.syntax ? record.items : withLeadingLink(line.slice(0, record.end), record, separators),
  );
}
