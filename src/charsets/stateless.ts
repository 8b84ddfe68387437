// Charsets in which a character's bytes mean the same wherever they stand: all but ISO-2022-JP.
import type { Charset, Spelling } from "../codec/charset.ts";
import { cutAt, escapedByte, faultPiece, textPiece, type Piece } from "../url/escapes.ts";

/** The answers of a table, besides a character. */
export const INCOMPLETE = 0;
export const INVALID = 1;
export type Lookup = string | typeof INCOMPLETE | typeof INVALID;

export interface Table {
  readonly name: string;
  /** The lowest byte that can follow a lead byte. */
  readonly lowestTrail: number;
  /** Takes the bytes of at most one character, packed big-endian into a number. */
  readonly charOf: (sequence: number) => Lookup;
  readonly bytesOf: (codePoint: number) => Uint8Array | undefined;
}

const PERCENT = 0x25;

function read(table: Table, text: string, index: number): Piece {
  let sequence = escapedByte(text, index);
  let end = index + 3;
  if (sequence < 0x80) return textPiece(String.fromCharCode(sequence), end);

  let found = table.charOf(sequence);
  while (found === INCOMPLETE) {
    const escaped = escapedByte(text, end);
    const byte = escaped < 0 ? text.charCodeAt(end) : escaped;
    const isByte = escaped >= 0 || (byte < 0x80 && byte !== PERCENT);
    found = isByte ? table.charOf((sequence = sequence * 256 + byte)) : INVALID;
    if (found !== INVALID) {
      end += escaped < 0 ? 1 : 3;
      continue;
    }
    const cut = cutAt(text, end);
    if (cut >= 0) return faultPiece("truncated", cut);
    // An unassigned pair is one fault; a byte that no character could end with is the next character.
    if (isByte && byte >= table.lowestTrail) end += escaped < 0 ? 1 : 3;
  }
  return found === INVALID ? faultPiece("invalid-bytes", end) : textPiece(found, end);
}

function write(table: Table, text: string, index: number, spelling: Spelling): Piece {
  const codePoint = text.codePointAt(index) ?? 0;
  const end = index + (codePoint > 0xffff ? 2 : 1);
  const bytes = table.bytesOf(codePoint);
  if (!bytes) return faultPiece("unmappable", end);
  let escaped = "";
  for (let i = 0; i < bytes.length; i++) escaped += spelling.bytes[bytes[i] ?? 0] ?? "";
  return textPiece(escaped, end);
}

export function statelessCharset(table: Table): Charset {
  return {
    name: table.name,
    read: (text, index) => read(table, text, index),
    write: (text, index, spelling) => write(table, text, index, spelling),
  };
}
