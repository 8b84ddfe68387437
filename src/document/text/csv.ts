// A row of CSV, known by a header above it or by a link that starts right after a delimiter.
import { spliceMatches } from "../../url/spans.ts";
import { meaningOf, VERBATIM, type Escaping } from "../../escaping/escaping.ts";
import { startsLink } from "./fields.ts";
import { SCHEME } from "./prose.ts";
import type { Container, Context, Field } from "./types.ts";

export const doubleQuotes = (text: string): string => text.replaceAll('"', '""');

/** Between a cell's quotes. */
export const QUOTED_CELL: Escaping = {
  unescape: (written) => spliceMatches(written, 0, /""/g, () => '"'),
  rewrite: (_, text) => doubleQuotes(text),
};

function cellsOf(record: string, delimiter: string): Field[] {
  const cell = new RegExp(`( ?")([^"]*(?:""[^"]*)*)"(?=${delimiter}|$)|[^${delimiter}]*`, "y");
  const cells: Field[] = [];
  for (let found; cell.lastIndex <= record.length && (found = cell.exec(record)); cell.lastIndex++) {
    const { 0: written, 1: opening = "", 2: quoted, index } = found;
    const start = index + opening.length;
    const escaping = quoted === undefined ? VERBATIM : QUOTED_CELL;
    cells.push({ start, end: start + (quoted ?? written).length, escaping });
  }
  return cells;
}

/** Takes a first line of plain names for the header, and says whether it did. */
export function headerRow(record: string, delimiter: string, context: Context): boolean {
  if (!context.isFirstLine || !record.includes(delimiter) || /[/?=%]|[,;] /.test(record)) return false;
  context.header = { names: cellsOf(record, delimiter).map((cell) => meaningOf(record, cell)), delimiter };
  return true;
}

const LINK_CELL = String.raw`"?(?:${SCHEME}|/[^\s,;]*\?\w)`;
/** What comes before the link is no URL and no query: `2026-04-01,https://…`. */
const LATER_LINK = new RegExp(String.raw`^(?:(?!://)[^?=])*?([,;])${LINK_CELL}`, "i");
/** `"https://…",200`. */
const QUOTED_FIRST = /^"[^"]*(?:""[^"]*)*"([,;])\S/;
/** Two links, of which the first does not end in a list of URLs, as `?urls=https://…,https://…` does. */
const TWO_LINKS = new RegExp(String.raw`^(?:(?!=\w+://|=/)[^\s,])+(,)${LINK_CELL}`, "i");
const SAMPLE_LENGTH = 8192;

function delimiterOf(record: string): string | undefined {
  const sample = record.slice(0, SAMPLE_LENGTH);
  if (startsLink(sample)) return TWO_LINKS.exec(sample)?.[1];
  return (QUOTED_FIRST.exec(sample) ?? LATER_LINK.exec(sample))?.[1];
}

export const csv: Container = {
  name: "csv",
  read(record, context) {
    if (!/[,;]/.test(record)) return undefined;
    if (headerRow(record, ",", context) || headerRow(record, ";", context)) return [];
    const { names = [], delimiter = "" } = context.header ?? {};
    const named = delimiter ? cellsOf(record, delimiter) : [];
    if (delimiter && named.length === names.length)
      return named.map((cell, column) => ({ ...cell, name: names[column] }));
    const own = delimiterOf(record);
    return own ? cellsOf(record, own) : undefined;
  },
};
