// What the first bytes of a file tell: which way to convert it, its table, and the charset that it is saved in.
import type { Charsets } from "../charsets/catalog.ts";
import { certaintyOf } from "../charsets/presentation.ts";
import { escapedColumns, startsWithHeader, tablesOf, type Table } from "../document/csv.ts";
import { fileCharset } from "../stream/file-charset.ts";
import { escapeByte } from "../url/escapes.ts";
import { autoSettingsOf } from "./direction.ts";
import type { Changes } from "./settings.ts";

export const HEAD_BYTES: number = 1024 * 1024;

export interface TableChoices {
  readonly table: Table;
  readonly hasHeader: boolean;
  readonly ticked: ReadonlySet<number>;
}

export interface FileStart {
  readonly auto: Changes;
  readonly table: TableChoices | undefined;
}

export function readStart(bytes: Uint8Array, label: string, isTable: boolean, charsets: Charsets): FileStart {
  const charset = fileCharset(bytes, label, charsets);
  const text = charset.decodeLossily(bytes.subarray(charset.bomLength));
  const [table] = isTable ? tablesOf(text, true) : [];
  // A last line that is cut short, as `htt`, would be no link.
  const wholeLines = bytes.length < HEAD_BYTES ? text : text.slice(0, text.lastIndexOf("\n") + 1) || text;
  if (!table) return { auto: autoSettingsOf(wholeLines), table };
  const ticked = escapedColumns(text, table);
  return {
    auto: { direction: ticked.size > 0 ? "readable" : "encode" },
    table: { table, hasHeader: startsWithHeader(table), ticked },
  };
}

const SAMPLE_BYTES = 4096;

/** For bytes that are not in the charset of `label`: the likeliest one, and the first line that shows it. */
export function likelyFileCharset(
  bytes: Uint8Array,
  label: string,
  hint: string | undefined,
  charsets: Charsets,
): { charset: string; preview: string } | undefined {
  const first = bytes.findIndex((byte) => byte >= 0x80);
  const start = bytes.lastIndexOf(0x0a, first) + 1;
  const end = bytes.indexOf(0x0a, first + SAMPLE_BYTES);
  const sample = bytes.subarray(
    Math.max(start, first - SAMPLE_BYTES),
    Math.min(end < 0 ? Infinity : end, first + 2 * SAMPLE_BYTES),
  );
  if (first < 0 || fileCharset(bytes, label, charsets).decode(sample) !== undefined) return undefined;
  const escaped = Array.from(sample, (byte) =>
    byte >= 0x80 || byte === 0x25 ? escapeByte(byte) : String.fromCharCode(byte),
  );
  const [best] = charsets.tables().guessCharset(escaped.join(""), { hint, plusAsSpace: false });
  if (!best || certaintyOf(best.confidence) === "doubtful") return undefined;
  return { charset: best.charset, preview: best.text.split(/[\r\n]/, 1).join("") };
}
