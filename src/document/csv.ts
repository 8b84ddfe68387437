// CSV and TSV as spreadsheets write them. CSV libraries give no offsets, which keeping a cell's bytes needs.
import { slice } from "../url/spans.ts";
import { doubleQuotes, QUOTED_CELL } from "./text/csv.ts";
import { meaningOf, type Escaping, type Passage } from "../escaping/escaping.ts";
import {
  FormatError,
  linksInValues,
  MAX_RECORD_LENGTH,
  type Format,
  type RecordReader,
  type TextRecord,
} from "./format.ts";

interface Dialect {
  readonly delimiter: string;
  /** Sticky: up to the next delimiter or line end. */
  readonly restOfCell: RegExp;
  readonly unquoted: Escaping;
}

function dialectOf(delimiter: string): Dialect {
  const ends = String.raw`\u{${delimiter.charCodeAt(0).toString(16)}}\r\n`;
  const needsQuotes = new RegExp(`["${ends}]`, "u");
  const rewrite = (_: string, text: string): string =>
    needsQuotes.test(text) ? `"${doubleQuotes(text)}"` : text;
  return {
    delimiter,
    restOfCell: new RegExp(`[^${ends}]*`, "uy"),
    unquoted: { unescape: () => [], rewrite },
  };
}

/** In order of preference. */
const DELIMITERS = [",", "\t", ";"];

function closingQuote(text: string, opening: number): number {
  let index = text.indexOf('"', opening + 1);
  while (index >= 0 && text[index + 1] === '"') index = text.indexOf('"', index + 2);
  return index;
}

/** The row at `rowStart`, with all its cells; none if more text may yet belong to it. */
function rowAt(text: string, rowStart: number, dialect: Dialect, isLast: boolean): TextRecord | undefined {
  const { delimiter, restOfCell, unquoted } = dialect;
  const values: Passage[] = [];
  for (let start = rowStart, end; ; start = end + 1) {
    if (start - rowStart > MAX_RECORD_LENGTH) throw new FormatError({ code: "long-record" }, rowStart);
    let opening = start;
    while (text[opening] === " " && delimiter !== " ") opening++;
    const isQuoted = text[opening] === '"';
    const closing = isQuoted ? closingQuote(text, opening) : start;
    if (closing < 0) {
      if (isLast) throw new FormatError({ code: "unclosed-quote" }, opening);
      return undefined;
    }
    restOfCell.lastIndex = closing;
    restOfCell.test(text);
    end = restOfCell.lastIndex;
    if (end === text.length && !isLast) return undefined;

    if (isQuoted && text.slice(closing + 1, end).trim() === "") {
      values.push({ start: opening + 1, end: closing, escaping: QUOTED_CELL });
    } else if (isQuoted && /[\r\n]/.test(text.slice(opening, closing))) {
      // What closed it is the opening quote of a later cell. Within a line, `"Dune" review` is just text.
      throw new FormatError({ code: "unclosed-quote" }, opening);
    } else {
      values.push({ start, end, escaping: unquoted });
    }
    if (text[end] !== delimiter)
      return { values, end: Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length) };
  }
}

function* rowsOf(text: string, start: number, dialect: Dialect, isLast: boolean): Generator<TextRecord> {
  for (let row; start < text.length && (row = rowAt(text, start, dialect, isLast)); start = row.end)
    yield row;
}

/** The delimiter and the header are looked for in this much of a file. */
const HEAD = /^(?:[^\r\n]*(?:\r\n|\r(?=[^\n])|\n)){100}/;
const HEAD_LENGTH = 1024 * 1024;
/** Excel's way to name the delimiter. */
const SEP_LINE = /^("?)sep=([^"\r\n])\1[,;\t]*(?:\r\n?|\n)/i;
/** As in `/cart;jsessionid=1`. */
const PATH_PARAMETER = /;\w+=/g;

const ESCAPE = /%u?[\da-f]{2}/i;

/** The start of a file, as read with one delimiter. */
export interface Table {
  readonly delimiter: string;
  /** Where the first row starts. */
  readonly start: number;
  readonly rows: readonly { readonly cells: readonly string[]; readonly end: number }[];
  /** The first row of the usual width, below any title. */
  readonly headerIndex: number;
  /** How many rows are of that width, if the delimiter divides any. */
  readonly regularRows: number;
  /** Why the rows end early. Another delimiter may fit better. */
  readonly error: FormatError | undefined;
}

function tableOf(head: string, start: number, delimiter: string, isWhole: boolean): Table {
  const rows: Table["rows"][number][] = [];
  let error: FormatError | undefined;
  try {
    for (const { values, end } of rowsOf(head, start, dialectOf(delimiter), isWhole))
      rows.push({ cells: values.map((cell) => meaningOf(head, cell)), end });
  } catch (thrown) {
    if (!(thrown instanceof FormatError)) throw thrown;
    error = thrown;
  }
  const widths = rows.map(({ cells }) => cells.length);
  const counts = widths.map((width) => (width > 1 ? widths.filter((other) => other === width).length : 0));
  const regularRows = Math.max(0, ...counts);
  const headerIndex = rows.findIndex(
    ({ cells }, i) => counts[i] === regularRows && cells.filter(Boolean).length >= Math.min(2, cells.length),
  );
  return { delimiter, start, rows, headerIndex, regularRows, error };
}

/** The ways to read a file's start, likeliest first; none until there is enough of it. */
export function tablesOf(text: string, isLast: boolean): Table[] {
  const head = HEAD.exec(text.slice(0, HEAD_LENGTH))?.[0] ?? text.slice(0, HEAD_LENGTH);
  const isWhole = head.length === text.length;
  if (isWhole && !isLast) return [];
  const [sepLine, , named] = SEP_LINE.exec(head) ?? [];
  if (sepLine && named) return [tableOf(head, sepLine.length, named, isWhole)];
  const sample = head.replace(PATH_PARAMETER, "");
  return DELIMITERS.map((delimiter) => tableOf(sample, 0, delimiter, isWhole))
    .sort((left, right) => right.regularRows - left.regularRows)
    .map(({ delimiter }) => tableOf(head, 0, delimiter, isWhole));
}

/** A header has names, where a row of data would have URLs. */
export const startsWithHeader = ({ rows, headerIndex }: Table): boolean =>
  rows[headerIndex]?.cells.every((cell) => !ESCAPE.test(cell) && !/^\/|:\/\//.test(cell)) ?? false;

/** The columns, from 0, that have an escape anywhere in this start of a file. */
export function escapedColumns(text: string, { start, delimiter }: Table): Set<number> {
  const columns = new Set<number>();
  try {
    for (const { values } of rowsOf(text, start, dialectOf(delimiter), true))
      for (const [column, cell] of values.entries()) if (ESCAPE.test(slice(text, cell))) columns.add(column);
  } catch (error) {
    // The text may end inside a cell.
    if (!(error instanceof FormatError)) throw error;
  }
  return columns;
}

/** Which cells to convert. */
export interface Selection {
  readonly delimiter: string;
  /** What lies before this, such as a title and the header, passes unchanged. */
  readonly start: number;
  /** From 0. None stands for all. */
  readonly indexes: ReadonlySet<number> | undefined;
}

const folded = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

function selectColumns(tables: readonly Table[], columns: readonly string[]): Selection | undefined {
  const [likeliest] = tables;
  if (!likeliest) return undefined;
  if (columns.length === 0) return { ...likeliest, indexes: undefined };

  const width = Math.max(0, ...likeliest.rows.map(({ cells }) => cells.length));
  const isNumber = (column: string): boolean => /^[1-9]\d*$/.test(column) && Number(column) <= width;
  const numbered = columns.filter(isNumber).map((column) => Number(column) - 1);
  const names = columns.filter((column) => !isNumber(column));
  if (names.length === 0) return { ...likeliest, indexes: new Set(numbered) };

  const has = (cells: readonly string[], name: string): boolean => cells.map(folded).includes(folded(name));
  const headers = tables.flatMap(({ delimiter, rows }) =>
    rows.filter(({ cells }) => names.every((name) => has(cells, name))).map((row) => ({ ...row, delimiter })),
  );
  // A name on a line of its own is a title, or heads the only column, whose URLs may well contain a semicolon.
  const header =
    headers.find(({ cells }) => cells.length > 1) ??
    headers.find(({ delimiter }) => delimiter === ",") ??
    headers[0];
  if (header) {
    const named = header.cells.flatMap((cell, index) => (has(names, cell) ? [index] : []));
    return { delimiter: header.delimiter, start: header.end, indexes: new Set([...numbered, ...named]) };
  }
  const { rows, headerIndex, start, error } = likeliest;
  const cells = rows[headerIndex]?.cells ?? [];
  const name = names.find((wanted) => !has(cells, wanted)) ?? "";
  throw (
    error ??
    new FormatError({ code: "missing-column", name, columns: cells }, rows[headerIndex - 1]?.end ?? start)
  );
}

/** `select` is asked until it has seen enough of the file's start. */
export function csvReader(select: (tables: readonly Table[]) => Selection | undefined): RecordReader {
  let selection: Selection | undefined;
  return {
    isForSpreadsheets: true,
    *read(text, isLast) {
      let start = 0;
      if (!selection) {
        selection = select(tablesOf(text, isLast));
        if (!selection) return;
        start = selection.start;
        yield { values: [], end: start };
      }
      const { delimiter, indexes } = selection;
      for (const row of rowsOf(text, start, dialectOf(delimiter), isLast))
        yield indexes ? { values: row.values.filter((_, index) => indexes.has(index)), end: row.end } : row;
    },
  };
}

/** Each column is a name or a number from 1. With none, every cell is a value. */
const recordReader = (columns: readonly string[]): RecordReader =>
  csvReader((tables) => selectColumns(tables, columns));

export const format: Format = { recordReader, links: (text) => linksInValues(text, recordReader([])) };
