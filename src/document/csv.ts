// CSV and TSV as spreadsheets write them. CSV libraries give no offsets, which keeping a cell's bytes needs.
import { meaningOf, VERBATIM, type Escaping } from "../escaping/escaping.ts";
import { endAt } from "../url/match.ts";
import { slice, spliceMatches } from "../url/spans.ts";
import { FormatError } from "./format.ts";
import { MAX_RECORD_LENGTH, type DocumentRecord, type Field, type RecordReader } from "./records.ts";
import { startsLink } from "./text/fields.ts";

const doubleQuotes = (text: string): string => text.replaceAll('"', '""');

/** Between a cell's quotes. */
const QUOTED_CELL: Escaping = {
  unescape: (written) => spliceMatches(written, 0, /""/g, () => '"'),
  rewrite: (_, text) => doubleQuotes(text),
};

interface Dialect {
  readonly delimiter: string;
  /** Sticky: up to the next delimiter or line end. */
  readonly restOfCell: RegExp;
  readonly enclose: (text: string) => string;
}

function dialectOf(delimiter: string): Dialect {
  const ends = String.raw`\u{${delimiter.charCodeAt(0).toString(16)}}\r\n`;
  const needsQuotes = new RegExp(`["${ends}]`, "u");
  return {
    delimiter,
    restOfCell: new RegExp(`[^${ends}]*`, "uy"),
    enclose: (text) => (needsQuotes.test(text) ? `"${doubleQuotes(text)}"` : text),
  };
}

/** What makes a spreadsheet run a cell. */
export const FORMULA: RegExp = /^[=+\-@\t\r]/;
const COMMAS = dialectOf(",");

/** A text as a cell that a spreadsheet shows, and never runs. */
export const cellOf = (text: string): string => COMMAS.enclose(FORMULA.test(text) ? `'${text}` : text);

/** In order of preference, which for a tab is that no URL has one. */
const DELIMITERS = ["\t", ",", ";", "|"];

function closingQuote(text: string, opening: number): number {
  let index = text.indexOf('"', opening + 1);
  while (index >= 0 && text[index + 1] === '"') index = text.indexOf('"', index + 2);
  return index;
}

/** The row at `rowStart`, with all its cells; none if more text may yet belong to it. */
function rowAt(
  text: string,
  rowStart: number,
  dialect: Dialect,
  isLast: boolean,
): DocumentRecord | undefined {
  const { delimiter, restOfCell, enclose } = dialect;
  const fields: Field[] = [];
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
    end = endAt(restOfCell, text, closing);
    // A CR may be half of a line end.
    if (end + Number(text[end] === "\r") === text.length && !isLast) return undefined;

    if (isQuoted && text.slice(closing + 1, end).trim() === "") {
      fields.push({ start: opening + 1, end: closing, escaping: QUOTED_CELL });
    } else if (isQuoted && /[\r\n]/.test(text.slice(opening, closing))) {
      // What closed it is the opening quote of a later cell. Within a line, `"Dune" review` is just text.
      throw new FormatError({ code: "unclosed-quote" }, opening);
    } else {
      fields.push({ start, end, escaping: VERBATIM, enclose });
    }
    if (text[end] !== delimiter)
      return { fields, end: Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length) };
  }
}

function* rowsOf(text: string, start: number, dialect: Dialect, isLast: boolean): Generator<DocumentRecord> {
  for (let row; start < text.length && (row = rowAt(text, start, dialect, isLast)); start = row.end)
    yield row;
}

/** The delimiter and the header are looked for in this much of a file. */
const HEAD = /^(?:[^\r\n]*(?:\r\n|\r(?=[^\n])|\n)){100}/;
const HEAD_LENGTH = 1024 * 1024;
/** Excel's way to name the delimiter. */
const SEP_LINE = /^("?)sep=([^"\r\n])\1[,;\t]*(?:\r\n?|\n)/i;
/** As in `/cart;jsessionid=1` and `&amp;`. */
const SEMICOLON_OF_URL = /;\w+=|&(?:amp|quot|apos|lt|gt|#\w+);/g;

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
    for (const { fields, end } of rowsOf(head, start, dialectOf(delimiter), isWhole))
      rows.push({ cells: fields.map((cell) => meaningOf(head, cell)), end });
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

/** Whether each comma is in a number, such as `12,50` or `04:12:21,075`, that has a cell to itself. */
const hasDecimalCommas = ({ delimiter, rows, regularRows }: Table): boolean =>
  delimiter !== "," &&
  regularRows > 0 &&
  rows.some(({ cells }) => cells.some((cell) => cell.includes(","))) &&
  rows.every(({ cells }) =>
    cells.every((cell) => !cell.includes(",") || /^[\d\s.:%T/+-]*\d,\d[\d\s%]*$/.test(cell)),
  );

/** The ways to read a file's start, likeliest first; none until there is enough of it. */
export function tablesOf(text: string, isLast: boolean): Table[] {
  const head = HEAD.exec(text.slice(0, HEAD_LENGTH))?.[0] ?? text.slice(0, HEAD_LENGTH);
  const isWhole = head.length === text.length;
  if (isWhole && !isLast) return [];
  const [sepLine, , named] = SEP_LINE.exec(head) ?? [];
  if (sepLine && named) return [tableOf(head, sepLine.length, named, isWhole)];
  const sample = head.replace(SEMICOLON_OF_URL, "");
  const tables = DELIMITERS.map((delimiter) => tableOf(sample, 0, delimiter, isWhole));
  // A | must divide every row, as URLs have it too.
  const fits = ({ delimiter, regularRows, rows }: Table): boolean =>
    regularRows >= (delimiter === "|" ? Math.max(2, rows.length) : 1);
  const commasAreDecimal = tables.filter(fits).some(hasDecimalCommas);
  return (
    tables
      // With one column, a comma is the delimiter to guard against.
      .filter((table) => (table.delimiter === "," ? !commasAreDecimal : fits(table)))
      .sort((left, right) => right.regularRows - left.regularRows)
      .map(({ delimiter, regularRows }) => ({ ...tableOf(head, 0, delimiter, isWhole), regularRows }))
  );
}

/** A header has names, where a row of data would have URLs. */
export const startsWithHeader = ({ rows, headerIndex }: Table): boolean =>
  rows[headerIndex]?.cells.every((cell) => !ESCAPE.test(cell) && !/^\/|:\/\/|\?\w+=/.test(cell)) ?? false;

/** The columns, from 0, that have an escape anywhere in this start of a file. */
export function escapedColumns(text: string, { start, delimiter }: Table): Set<number> {
  const columns = new Set<number>();
  try {
    for (const { fields } of rowsOf(text, start, dialectOf(delimiter), true))
      for (const [column, cell] of fields.entries()) if (ESCAPE.test(slice(text, cell))) columns.add(column);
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
  /** The header's cells. */
  readonly names?: readonly string[] | undefined;
}

/** `Page;CTR, %` above `/a;1,5` has two columns with either delimiter. */
function isTied([first, second]: readonly Table[]): boolean {
  if (!first || !second || first.delimiter === "\t" || second.delimiter === "|") return false;
  // Under the wrong delimiter, a quoted cell keeps its quotes.
  const isClean = ({ rows, error }: Table): boolean =>
    !error && !rows.some(({ cells }) => cells.some((cell) => cell.includes('"')));
  return (
    first.regularRows > 0 && first.regularRows === second.regularRows && (isClean(second) || !isClean(first))
  );
}

function selectAll(table: Table, tables: readonly Table[]): Selection {
  if (isTied(tables)) throw new FormatError({ code: "tied-delimiters" }, table.start);
  const { delimiter, start, rows, headerIndex } = table;
  return {
    delimiter,
    start,
    indexes: undefined,
    names: startsWithHeader(table) ? rows[headerIndex]?.cells : undefined,
  };
}

const hasLink = (cell: string): boolean => /:\/\/|\?\w+=/.test(cell);

/** Not the `?urls=https://a.example/,https://b.example/` of a list, nor a command or a tag with a comma in its link. */
function hasLaterLink(cells: readonly string[]): boolean {
  const column = cells.findLastIndex((cell) => /^\s?(?:\/|\w+:\/\/)/.test(cell) && hasLink(cell));
  const isCell = (cell: string): boolean =>
    startsLink(cell) ? !/=(?:\/|\w+:\/\/)/.test(cell) : !/[?=]|:\/\//.test(cell);
  return column > 0 && cells.slice(0, column).every(isCell);
}

/** `Hello, world` is a sentence, unless the row below is spaced like it. */
const isSpaced = (cells: readonly string[] = []): boolean =>
  cells.slice(1).every((cell) => cell.startsWith(" "));

/**
 * The ways to read some lines, if they are a table: rows of one width with links for cells, and a header, a quoted
 * first cell or a link in a later one. `https://a.example/?ids=1,2` alone is none.
 */
export function guessTable(lines: string): Table[] | undefined {
  const tables = /[,;|\t]/.test(lines) ? tablesOf(lines, true) : [];
  const [table] = tables;
  if (!table || table.headerIndex < 0) return undefined;
  const { delimiter, headerIndex, regularRows, start } = table;
  const rows = table.rows.map(({ cells }) => cells);
  const body = rows.slice(headerIndex).filter((cells) => cells.join("").trim());
  const isRegular = body.length <= regularRows && !rows.slice(0, headerIndex).flat().some(hasLink);
  if (!isRegular || !body.flat().some((cell) => startsLink(cell.trimStart()))) return undefined;
  const hasHeader = start > 0 || (startsWithHeader(table) && (!isSpaced(body[0]) || isSpaced(body[1])));
  // Without a header, tabs are a log's, which `text` reads.
  const isPlainly = delimiter !== "\t" && (body.every(hasLaterLink) || /^"(?:[^"]|"")*"[,;]\S/.test(lines));
  return hasHeader || isPlainly ? tables : undefined;
}

const folded = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

export function selectColumns(tables: readonly Table[], columns: readonly string[]): Selection | undefined {
  const [likeliest] = tables;
  if (!likeliest) return undefined;
  if (columns.length === 0) return selectAll(likeliest, tables);

  const width = Math.max(0, ...likeliest.rows.map(({ cells }) => cells.length));
  const isNumber = (column: string): boolean => /^[1-9]\d*$/.test(column) && Number(column) <= width;
  const numbered = columns.filter(isNumber).map((column) => Number(column) - 1);
  const names = columns.filter((column) => !isNumber(column));
  if (names.length === 0) return { ...selectAll(likeliest, tables), indexes: new Set(numbered) };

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
        yield { fields: [], end: start };
      }
      const { delimiter, indexes, names } = selection;
      for (const { fields, end } of rowsOf(text, start, dialectOf(delimiter), isLast)) {
        const named = names
          ? fields.map((field, index) => ({ ...field, name: names[index]?.trim() }))
          : fields;
        yield { fields: indexes ? named.filter((_, index) => indexes.has(index)) : named, end };
      }
    },
  };
}
