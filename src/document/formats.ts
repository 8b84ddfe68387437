// Each format as a list of links, which is how `check` sees it.
import { locatorIn, restricted, VERBATIM } from "../escaping/escaping.ts";
import { HTML_ATTRIBUTE } from "../escaping/html.ts";
import { slice, spliceMatches } from "../url/spans.ts";
import { readerOf, type Choice } from "./choose.ts";
import { FormatError, linksIn, withSoundStarts, type FileLink, type Format } from "./format.ts";
import { format as html } from "./html.ts";
import { format as markdown, mdxFormat as mdx } from "./markdown/markdown.ts";
import { MAX_RECORD_LENGTH, withGaps, type Field, type RecordReader } from "./records.ts";
import type { SyntaxName } from "./syntaxes.ts";
import { isWholeLine } from "./text/prose.ts";
import { eachRecord, readField } from "./text/reader.ts";
import { isLink, withoutWords, wordsIn, type Item } from "./text/types.ts";
import { format as xml } from "./xml.ts";

/** The formats that say which stretches are links. */
export const MARKUP: Partial<Record<SyntaxName, Format>> = { markdown, mdx, html, xml };

/** A check reports the backslashes that prose has left, and takes in no sentence. */
const linksToCheck = (text: string, items: readonly Item[]): FileLink[] =>
  items.filter(isLink).map((item) => {
    const { start, end } = wordsIn(item)
      ? locatorIn(text, item)({ start: 0, end: withoutWords(item).length })
      : item;
    return {
      start,
      end,
      escaping: item.isInProse ? VERBATIM : item.escaping,
      isInText: item.isInProse && !isWholeLine(text, start, end),
    };
  });

function linksOfField(text: string, field: Field): FileLink[] {
  const { holds, enclose } = field;
  const links = linksIn(text, field, (value) =>
    linksToCheck(
      value,
      readField(withSoundStarts(value), { start: 0, end: value.length, escaping: VERBATIM, holds }),
    ),
  );
  return links.map((link) => {
    // What a string has around a link may be markup, a command or a pattern.
    const isWhole = links.length === 1 && slice(text, link) === slice(text, field).trim();
    const isCell = link.start === field.start && link.end === field.end;
    const escaping = !enclose
      ? link.escaping
      : isCell
        ? { ...VERBATIM, rewrite: (_: string, fixed: string) => enclose(fixed) }
        : restricted(link.escaping, (fixed) => enclose(fixed) === fixed);
    return { ...link, escaping, isInText: !isWhole, isData: true };
  });
}

function* linksOf(text: string, choice: Choice): Generator<FileLink> {
  const reader = readerOf(choice);
  if (reader) {
    for (const { fields } of reader.read(text, true))
      for (const field of fields) if (!field.isLabel) yield* linksOfField(text, field);
  } else if (choice.syntax === "url") {
    for (const { start, end } of spliceMatches(text, 0, /\S(?:.*\S)?/g, String))
      yield { start, end, escaping: VERBATIM };
  } else {
    for (const { items } of eachRecord(withSoundStarts(text), {})) yield* linksToCheck(text, items);
  }
}

export const formatOf = (choice: Choice): Format =>
  MARKUP[choice.syntax] ?? { links: (text) => linksOf(text, choice) };

/** For the commands that work on every link. A document is one record: its links, and the text between them. */
const markupReader = (format: Format): RecordReader => ({
  *read(text, isLast) {
    if (text.length > MAX_RECORD_LENGTH) throw new FormatError({ code: "long-document" }, 0);
    if (!isLast) return;
    const links = [...format.links(text)]
      .filter(
        ({ isToFile, isInText, start, end }) =>
          isToFile ?? (!isInText && text.slice(start, end).includes("/")),
      )
      .map(({ start, end, escaping }): Field => ({ start, end, escaping, holds: "link" }));
    const escaping = format.language === "markdown" ? VERBATIM : HTML_ATTRIBUTE;
    yield { fields: withGaps(text.length, links, { escaping, holds: "text" }), end: text.length };
  },
});

/** None for `text` and `url`, which are read line by line. */
export function recordReaderOf(choice: Choice, columns: readonly string[]): RecordReader | undefined {
  const format = MARKUP[choice.syntax];
  return format ? markupReader(format) : readerOf(choice, columns);
}
