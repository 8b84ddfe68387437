// The links of a document's lines and values, and what an edit may do where a link's end is in doubt.
import { unsettledSeparators, type Choice } from "../document/choose.ts";
import { FormatError } from "../document/format.ts";
import { readArgument } from "../document/links.ts";
import type { Field } from "../document/records.ts";
import { isOneLink } from "../document/text/fields.ts";
import { readLine, wholeUrl } from "../document/text/line.ts";
import { readField } from "../document/text/reader.ts";
import { isLink, withoutWords, wordsIn, type Context, type Item } from "../document/text/types.ts";
import { writeBack } from "../escaping/escaping.ts";
import { unescapeBytes } from "../url/escapes.ts";
import { applySplices, differingSpans, slice, withoutOverlaps } from "../url/spans.ts";
import type { Value } from "./record-filter.ts";

/** A line or a value as it is written, and the way to find its items, also once it has been edited. */
export interface Unit {
  readonly text: string;
  readonly read: (text: string) => readonly Item[];
  readonly isLine?: boolean | undefined;
  /** Whether all of it is one URL, by name or as an argument. */
  readonly isUrl?: boolean | undefined;
  /** For a value. */
  readonly field?: Field | undefined;
}

/** What followed a link and was left, or what was taken for part of one. */
export type Doubt =
  | { readonly code: "words-after" | "words-in-value" }
  | { readonly code: "separator"; readonly separator: string };

const settled = (item: Item): Item => ({ ...item, tail: undefined, hasWordsAfter: false });

/** `isPicked` says that the user has named the fields or columns, and so vouches for all that they hold. */
export function lineUnits(
  choice: Choice,
  isArgument: boolean,
  isPicked: boolean = false,
): (line: string) => Unit {
  const context: Context = {};
  const separators = unsettledSeparators(choice);
  const read = (line: string): readonly Item[] => {
    if (choice.syntax === "url") return line.trim() ? [wholeUrl(line)] : [];
    const isNamed = choice.by === "name";
    const items = isArgument && !isNamed ? readArgument(line) : readLine(line, context, separators);
    if (!isPicked && !isNamed) return items;
    return items.map((item) => (isPicked || !wordsIn(item) ? settled(item) : item));
  };
  return (text) => ({
    text,
    read,
    isLine: true,
    isUrl: choice.syntax === "url" || (isArgument && isOneLink(text)),
  });
}

export const valueUnit = ({ written, field }: Value, isPicked: boolean): Unit => ({
  text: written,
  field,
  isUrl: isPicked && isOneLink(written),
  read(text) {
    const items = readField(text, { ...field, start: 0, end: text.length });
    return isPicked ? items.map(settled) : items;
  },
});

export function doubtOf(item: Item): Doubt | undefined {
  if (item.hasWordsAfter) return { code: "words-after" };
  if (wordsIn(item)) return { code: "words-in-value" };
  return item.tail ? { code: "separator", separator: item.tail.charAt(0) } : undefined;
}

const hasFewer = (part: string, before: string, after: string): boolean =>
  after.split(part).length < before.split(part).length;

/** Throws if a link's new text lacks what might be the other fields of a row. To escape them is not to lose them. */
export function checkTail(item: Item, result: string): void {
  const { text, tail, start } = item;
  if (!tail || wordsIn(item)) return;
  const separator = tail.charAt(0);
  const loses = (part: string): boolean =>
    hasFewer(unescapeBytes(part), unescapeBytes(text), unescapeBytes(result));
  if (loses(tail) && (loses(separator) || hasFewer(separator, text, result)))
    throw new FormatError({ code: "unclear-end", separator }, start);
}

/** The text with each link converted. */
export function convertLinks(
  text: string,
  items: readonly Item[],
  convert: (url: string) => string,
  tell: (doubt: Doubt) => void,
): string {
  const splices = items.filter(isLink).flatMap((item) => {
    const url = withoutWords(item);
    const result = convert(url);
    const doubt = doubtOf(item);
    checkTail(item, result);
    if (doubt && (doubt.code !== "separator" || !result.endsWith(item.tail ?? ""))) tell(doubt);
    const [old, now] = differingSpans(url, result);
    // What a shell's variable stands for is not known.
    const hasVariable =
      item.escaping.marks && item.escaping.marks[0] !== "'" && /\$[{(a-z_]/i.test(slice(text, item));
    return result === url || hasVariable ? [] : writeBack(text, item, [{ ...old, text: slice(result, now) }]);
  });
  return applySplices(text, withoutOverlaps(splices));
}
