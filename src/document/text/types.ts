// What containers give the reader, and what the reader gives its callers.
import type { Passage } from "../../escaping/escaping.ts";

/** A stretch that a container delimits: a string, a cell, a word, an attribute. */
export interface Field extends Passage {
  readonly name?: string | undefined;
  /**
   * What the container knows of it. By default its name and its shape decide.
   * - `link`: it is one, even if it has spaces or is a bare file name.
   * - `prose`: it lies between fields, and has no structure.
   * - `pair`: it is a whole `name=value`. It comes in addition to the field that has the value alone.
   */
  readonly holds?: "link" | "prose" | "pair" | undefined;
}

/** What earlier lines have said of those to come. */
export interface Context {
  isFirstLine: boolean;
  /** From `#Fields:`. */
  columns?: readonly string[];
  /** The first row of a CSV or TSV file. */
  header?: { readonly names: readonly string[]; readonly delimiter: string };
  isMail?: boolean;
}

export interface Container {
  readonly name: string;
  /** The record's fields, in order except for pairs. None if it is not in this syntax. */
  readonly read: (record: string, context: Context) => Field[] | undefined;
  /** For a record that may take several lines: where the one that starts here ends. */
  readonly recordEnd?: (text: string, start: number, lineEnd: number) => number;
}

/**
 * `query` has no `?`, as in a form body. `text` is there to be redacted: it is all that lies between the others,
 * and any `name=value` around one, such as logfmt's `token=/x?y`.
 */
export type ItemKind = "url" | "query" | "cookie" | "disposition" | "text";

/** What the reader finds: a link, or another stretch that may have parameters. */
export interface Item extends Passage {
  readonly kind: ItemKind;
  /** With every container's escaping taken off. */
  readonly text: string;
  /** The name of the innermost field that has one. */
  readonly field?: string | undefined;
  /** What a log says it is, whatever its format calls that. */
  readonly role?: "request" | "referrer" | undefined;
  /** Whether it was found in prose, so that its end is a guess. */
  readonly isInProse?: boolean | undefined;
  /** Where its end is in doubt: the same link by the other reading, which is longer or shorter. */
  readonly other?: Item | undefined;
}

export const isLink = ({ kind }: Item): boolean => kind === "url";
export const hasParams = ({ kind }: Item): boolean => kind !== "text";

export const longerReading = (item: Item): Item =>
  item.other && item.other.end > item.end ? item.other : item;
export const shorterReading = (item: Item): Item =>
  item.other && item.other.end < item.end ? item.other : item;
