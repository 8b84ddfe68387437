// What a format that streams gives its callers: records, each a list of fields.
import { MEBIBYTE } from "../codec/fault-facts.ts";
import type { Passage } from "../escaping/escaping.ts";

/** One run of curl or wget, which its link and its data share. */
export interface Request {
  /** The options whose data is sent but has no parameters to read, such as `--json`. */
  readonly unread: Set<string>;
}

/** A stretch that a syntax delimits: a string, a cell, a word, an attribute. */
export interface Field extends Passage {
  readonly name?: string | undefined;
  /**
   * What the syntax knows of it. By default its name and its shape decide.
   * - `link`: it is one, even if it has spaces or is a bare file name.
   * - `params`: it is a query or a form body.
   * - `text`: it is lines, each with a syntax of its own.
   * - `prose`: it lies between fields, and has no structure.
   */
  readonly holds?: "link" | "params" | "text" | "prose" | undefined;
  readonly request?: Request | undefined;
  /** For a `value` member: the `name` member of its object, which may come after it. */
  readonly owner?: (() => string | undefined) | undefined;
  /** Whether it is one parameter, written as plain text for curl to encode. */
  readonly isPlain?: boolean | undefined;
  /** Whether it is a key or a comment, which a conversion of values leaves alone. */
  readonly isLabel?: boolean | undefined;
  /** For a cell without quotes: adds them to a new text that needs them. */
  readonly enclose?: ((written: string) => string) | undefined;
}

/** A row, an object or a paragraph, which ends at `end`. */
export interface DocumentRecord {
  readonly fields: readonly Field[];
  readonly end: number;
}

/** Reads one document, a piece at a time. */
export interface RecordReader {
  /** The whole records that the text starts with. The next call's text starts where the last of them ends. */
  readonly read: (text: string, isLast: boolean) => Iterable<DocumentRecord>;
  /** Spreadsheets open the file: they need a BOM to tell UTF-8, and they run formulas. */
  readonly isForSpreadsheets?: boolean;
}

/** The longest record, in UTF-16 units. An unclosed quote makes the rest of a file one row. */
export const MAX_RECORD_LENGTH: number = 8 * MEBIBYTE;

/** The fields, and whatever lies between them as fields that hold prose or text. */
export function withGaps(
  length: number,
  fields: readonly Field[],
  gap: Pick<Field, "escaping" | "holds">,
): Field[] {
  const all: Field[] = [];
  let start = 0;
  for (const field of [...fields, undefined]) {
    const end = field?.start ?? length;
    if (end < start) continue;
    if (end > start) all.push({ start, end, escaping: gap.escaping, holds: gap.holds });
    if (field) all.push(field);
    start = field?.end ?? end;
  }
  return all;
}
