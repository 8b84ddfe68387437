import { MODES } from "../codec/modes.ts";
import { codePointLabel, INVISIBLE } from "../url/characters.ts";
import { classifyChar, groupOf, type CharClasses, type ClassGroup } from "./classes.ts";
import { encodeByRules } from "./encoders.ts";

export interface SymbolRow extends CharClasses {
  char: string;
  /** `0x21` for ASCII, otherwise `U+6F22`. */
  code: string;
  escape: string;
  encodeURI: string;
  encodeURIComponent: string;
}

/** Space, the 32 ASCII symbols, and two kanji: the second byte of 表 in Shift_JIS is a backslash. */
export const SYMBOLS: readonly string[] = [..." !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~漢表"];

export const BUILT_INS = ["escape", "encodeURI", "encodeURIComponent"] as const;
export type BuiltIn = (typeof BUILT_INS)[number];

export const MAX_ADDED = 100;

export function codeOf(char: string): string {
  const label = codePointLabel(char);
  return char < "\x80" ? `0x${label.slice(-2)}` : label;
}

/** A character as it can be shown alone: nothing for an invisible one, a combining mark on a base. */
export function glyphOf(char: string): string | undefined {
  if (INVISIBLE.test(char)) return undefined;
  return /\p{M}/u.test(char) ? `◌${char}` : char;
}

export function symbolRow(char: string): SymbolRow {
  return {
    char,
    code: codeOf(char),
    ...classifyChar(char),
    escape: encodeByRules(char, MODES.escape),
    encodeURI: encodeByRules(char, MODES.uri),
    encodeURIComponent: encodeByRules(char, MODES.component),
  };
}

export interface SymbolTable {
  /** The added characters first, where their owner sees them, then the other symbols. */
  rows: SymbolRow[];
  added: ReadonlySet<string>;
  /** The first half of a surrogate pair that was left out: only `escape` has an answer for it. */
  loneSurrogate: string | undefined;
  /** Whether characters past `MAX_ADDED` were left out. */
  overflows: boolean;
}

export function symbolTable(addedText: string = ""): SymbolTable {
  const added = new Set<string>();
  let loneSurrogate: string | undefined;
  let overflows = false;
  for (const char of addedText) {
    if (added.has(char)) continue;
    if (!char.isWellFormed()) loneSurrogate ??= char;
    else if (added.size < MAX_ADDED) added.add(char);
    else {
      overflows = true;
      break;
    }
  }
  return { rows: [...new Set([...added, ...SYMBOLS])].map(symbolRow), added, loneSurrogate, overflows };
}

export const builtInsDiffer = (row: SymbolRow): boolean => BUILT_INS.some((name) => row[name] !== row.escape);

export interface TableLabels {
  readonly char: string;
  readonly code: string;
  readonly space: string;
  readonly invisible: string;
  readonly groups: Readonly<Record<ClassGroup, string>>;
}

/** A class as the table names it: its group, then the RFC's own name where that says more. */
export function classLabel(
  name: CharClasses[keyof CharClasses],
  { groups }: TableLabels,
): [group: string, detail?: string] {
  const group = groupOf(name);
  return name === group || name === "other" ? [groups[group]] : [groups[group], `(${name})`];
}

/** A cell ends at `|` even inside a code span: https://github.github.com/gfm/#tables-extension- */
const codeSpan = (text: string): string => (text === "`" ? "`` ` ``" : `\`${text.replaceAll("|", "\\|")}\``);

function cellsOf(row: SymbolRow, labels: TableLabels): string[] {
  const glyph = glyphOf(row.char);
  return [
    glyph ? codeSpan(glyph) : row.char === " " ? labels.space : labels.invisible,
    row.code,
    classLabel(row.rfc2396, labels).join(" "),
    classLabel(row.rfc3986, labels).join(" "),
    ...BUILT_INS.map((name) => codeSpan(row[name])),
  ];
}

/** The rows as a GitHub Flavored Markdown table. */
export function markdownTable(rows: readonly SymbolRow[], labels: TableLabels): string {
  const header = [labels.char, labels.code, "RFC 2396", "RFC 3986", ...BUILT_INS];
  return [header, header.map(() => "---"), ...rows.map((row) => cellsOf(row, labels))]
    .map((cells) => `| ${cells.join(" | ")} |\n`)
    .join("");
}
