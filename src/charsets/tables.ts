// Charsets by label.
import { remembering } from "../url/remembering.ts";
import { normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { createSinglebyteDecoder, createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import type { Charset } from "../codec/charset.ts";
import { utf8 } from "../codec/utf8.ts";
import { iso2022JpCharset } from "./iso-2022-jp.ts";
import { statelessCharset } from "./stateless.ts";
import { whatwgTable } from "./whatwg-table.ts";

/** Names that Windows, Python and nkf users type, and that the Encoding Standard lacks. */
const EXTRA_LABELS = new Map([
  ["cp932", "shift_jis"],
  ["cp949", "euc-kr"],
  ["eucjp", "euc-jp"],
  ["euckr", "euc-kr"],
  ["iso2022-jp", "iso-2022-jp"],
  ["latin-1", "windows-1252"],
  ["shiftjis", "shift_jis"],
]);

function encodingOf(label: string): string {
  // Python writes euc_jp for euc-jp.
  const hyphenated = label.trim().toLowerCase().replaceAll("_", "-");
  const encoding = normalizeEncoding(label) ?? EXTRA_LABELS.get(hyphenated) ?? normalizeEncoding(hyphenated);
  if (encoding !== null && encoding !== "replacement") return encoding;
  throw new RangeError(`Unknown charset "${label}": use a WHATWG label such as shift_jis, euc-jp or gbk`);
}

function createCharset(encoding: string): Charset {
  if (encoding.startsWith("utf-16")) throw new RangeError("A URL cannot carry UTF-16");
  const table = whatwgTable(encoding);
  if (encoding !== "iso-2022-jp") return statelessCharset(table);
  return iso2022JpCharset(whatwgTable("euc-jp"), table.bytesOf);
}

const byEncoding = new Map<string, Charset>([["utf-8", utf8]]);

/** Throws a RangeError unless a URL can carry the charset. */
export const findCharset: (label: string) => Charset = /* @__PURE__ */ remembering(256, (label) => {
  const encoding = encodingOf(label);
  const charset = byEncoding.get(encoding) ?? createCharset(encoding);
  byEncoding.set(encoding, charset);
  return charset;
});

/** A decoder for a file's own bytes, which may also be UTF-16. It keeps a BOM. */
export function fileDecoder(
  label: string,
  fatal: boolean,
): { encoding: string; decode(bytes: Uint8Array, options?: { stream: boolean }): string } {
  return new TextDecoder(encodingOf(label), { fatal, ignoreBOM: true });
}

/** Any bytes as text, and back. */
export const userDefined: { toText: (bytes: Uint8Array) => string; toBytes: (text: string) => Uint8Array } = {
  toText: createSinglebyteDecoder("x-user-defined"),
  toBytes: createSinglebyteEncoder("x-user-defined"),
};
