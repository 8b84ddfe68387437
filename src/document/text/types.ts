// What the syntaxes of a line give the reader, and what the reader gives its callers.
import type { Passage } from "../../escaping/escaping.ts";
import type { HeaderKind } from "../../query/header.ts";
import type { Span } from "../../url/spans.ts";
import type { Field } from "../records.ts";

/** All that a line of text may say of those after it. */
export interface Context {
  /** From `#Fields:`. */
  columns?: readonly string[];
}

/** The fields of a line, in order. None if it is not in this syntax. */
export type LineSyntax = (line: string, context: Context) => Field[] | undefined;

/** `query` has no `?`, as in a form body. */
export type ItemKind = "url" | "query" | HeaderKind;

export const isHeader = (kind: ItemKind): kind is HeaderKind => kind !== "url" && kind !== "query";

/** What the reader finds: a link, or another stretch that may have parameters. */
export interface Item extends Passage, Pick<Field, "request" | "isPlain"> {
  readonly kind: ItemKind;
  /** With all the escaping around it taken off. */
  readonly text: string;
  /** The name of the innermost field that has one. */
  readonly field?: string | undefined;
  /** What a log says it is, whatever its format calls that. */
  readonly role?: "request" | "referrer" | undefined;
  /** Whether it was found in prose, so that its end is a guess. */
  readonly isInProse?: boolean | undefined;
  /** The end of `text`, if that may be no part of the link: a row's `,alice,200`, or a message's ` is down`. */
  readonly tail?: string | undefined;
  /** Whether it starts its line, and words follow that might belong to it: `/s?c=Spring Sale`. */
  readonly hasWordsAfter?: boolean | undefined;
  /** The items that it was joined from, and where each is in `text`. */
  readonly pieces?: readonly (Span & { readonly item: Item })[];
}

export const isLink = ({ kind }: Item): boolean => kind === "url";

/** The words at the end of a link that may be a sentence's. No edit touches them. */
export const wordsIn = ({ tail = "" }: Item): string => (/^\s/.test(tail) ? tail : "");

export const withoutWords = (item: Item, text: string = item.text): string =>
  text.slice(0, text.length - wordsIn(item).length);
