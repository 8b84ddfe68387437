// An input has one format, chosen once: by name, else by its file's extension, else by its first lines.
import { csvReader, guessTable, selectColumns, type Table } from "./csv.ts";
import { FormatError } from "./format.ts";
import { jsonReader } from "./json.ts";
import { mailReader, startsMail } from "./mail.ts";
import type { RecordReader } from "./records.ts";
import { syntaxOfFile, type SyntaxName } from "./syntaxes.ts";
import { startsLink } from "./text/fields.ts";
import { SEPARATORS } from "./text/prose.ts";

export interface Choice {
  readonly syntax: SyntaxName;
  /** Only a format that was named or that an extension gave is an error to break. */
  readonly by: "name" | "extension" | "lines";
  readonly firstLines: string;
  /** For CSV that was guessed. */
  readonly tables?: readonly Table[];
}

const MAX_FIRST_LINES = 100;

/** `head` is as much of the input as has arrived. */
function firstLinesOf(head: string): string {
  const lines = head.split("\n", MAX_FIRST_LINES + 1);
  // A long head was cut wherever a read happened to end.
  const isCut = lines.length > MAX_FIRST_LINES || (lines.length > 1 && head.length > 4096);
  return isCut ? `${lines.slice(0, -1).join("\n")}\n` : head;
}

const JSON_LINE = /^\s*\{.*\}[ \t\r]*\n/;

function startsJson(lines: string): boolean {
  if (!/^\s*[[{]/.test(lines)) return false;
  try {
    Array.from(jsonReader(true).read(`${lines} `, false));
    return true;
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    // A log has plain lines among those of JSON.
    return error.index >= (JSON_LINE.exec(lines)?.[0].length ?? Infinity);
  }
}

function guess(firstLines: string): Pick<Choice, "syntax" | "tables"> {
  if (startsJson(firstLines)) return { syntax: "json" };
  if (startsMail(firstLines)) return { syntax: "mail" };
  if (/^\s*<(?:!doctype html|html)\b/i.test(firstLines)) return { syntax: "html" };
  if (firstLines.startsWith("<?xml ")) return { syntax: "xml" };
  const tables = guessTable(firstLines);
  return tables ? { syntax: "csv", tables } : { syntax: "text" };
}

export function chooseFormat(named: SyntaxName | undefined, fileName: string, head: string): Choice {
  const firstLines = firstLinesOf(head);
  if (named) return { syntax: named, by: "name", firstLines };
  const syntax = syntaxOfFile(fileName);
  // Tables and mails are saved as .txt too.
  if (syntax && syntax !== "text") return { syntax, by: "extension", firstLines };
  return { ...guess(firstLines), by: "lines", firstLines };
}

/** For the formats that stream. Each column is a name or a number from 1; with none, every cell is a field. */
export function readerOf(choice: Choice, columns: readonly string[] = []): RecordReader | undefined {
  const { syntax, by, firstLines } = choice;
  if (syntax === "csv") return csvReader((tables) => selectColumns(choice.tables ?? tables, columns));
  if (syntax === "json") return jsonReader(by !== "lines");
  return syntax === "mail" ? mailReader(by !== "name" || startsMail(firstLines)) : undefined;
}

/** A log of JSON Lines is also text, which is quicker to search. */
export function isJsonLog({ syntax, by, firstLines }: Choice): boolean {
  return syntax === "json" && by === "lines" && JSON_LINE.test(firstLines);
}

/**
 * The separators at which a line that starts with a link may be a row, as `https://a.example/?t=1,alice,200` may.
 * Every row has its separator. So one is ruled out if a quarter of a list of lone links lack it, or nine in ten of
 * any other lines.
 */
export function unsettledSeparators({ firstLines }: Choice): string {
  const all = firstLines.split(/[\r\n]/).filter((line) => line.trim());
  const lines = all.filter(startsLink);
  if (lines.length * 2 <= all.length) return SEPARATORS;
  const isList = lines.filter((line) => /\s/.test(line.trim())).length * 10 <= lines.length;
  const mayPartFields = (separator: string): boolean => {
    const count = lines.filter((line) => line.includes(separator)).length;
    return isList ? count * 4 > lines.length * 3 : Math.max(1, count) * 10 > lines.length;
  };
  return Array.from(SEPARATORS).filter(mayPartFields).join("");
}
