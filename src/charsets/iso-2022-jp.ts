// https://encoding.spec.whatwg.org/#iso-2022-jp
// A shift, from its escape sequence to the next one, is one piece, so the codec needs no state.
import type { Charset, Spelling } from "../codec/charset.ts";
import {
  cutAt,
  DELIMITERS,
  escapedByte,
  faultPiece,
  textPiece,
  type AsciiReading,
  type Piece,
} from "../url/escapes.ts";
import { TextBuilder } from "../url/spans.ts";
import { shiftEnd } from "../url/values.ts";
import type { Table } from "./stateless.ts";

const ESC = 0x1b;
const isForbidden = (byte: number): boolean => byte === 0x0e || byte === 0x0f || byte === ESC || byte > 0x7f;

type Shift = "ascii" | "roman" | "katakana" | "kanji";
const SHIFTS: Readonly<Record<string, Shift>> = {
  "(B": "ascii",
  "(J": "roman",
  "(I": "katakana",
  "$@": "kanji",
  $B: "kanji",
};
const ROMAN: Readonly<Record<string, string>> = { "\\": "¥", "~": "‾" };

/** The byte at `index`, escaped or literal, and where it ends. NaN if there is none. */
function byteAt(text: string, index: number): [byte: number, end: number] {
  const escaped = escapedByte(text, index);
  if (escaped >= 0) return [escaped, index + 3];
  const code = text.charCodeAt(index);
  return [code < 0x80 ? code : NaN, index + 1];
}

/** Whether a shift that runs to `end` is cut off at `index`, perhaps inside an escape. */
const stopsAt = (text: string, index: number, end: number): boolean =>
  end - index < 3 && /^(%[\da-f]?)?$/i.test(text.slice(index, end)) && escapedByte(text, end) !== ESC;

/** A fault spans its whole shift: with the escape sequence gone, the rest could never be read again. */
function faultyShift(text: string, index: number, characterEnd: number, end: number, isCut: boolean): Piece {
  const closing = /^%1B(\(|%28)(B|%42)/i.exec(text.slice(end, end + 9))?.[0] ?? "";
  const culprit = { index, length: (isCut ? end : Math.min(characterEnd, end)) - index };
  return { ...faultPiece(isCut ? "truncated" : "invalid-bytes", end + closing.length), culprit };
}

function readWide(eucJp: Table, text: string, start: number, shift: Shift): Piece {
  const output = new TextBuilder();
  const end = shiftEnd(text, start);
  for (let index = start; index < end;) {
    const [first, firstEnd] = byteAt(text, index);
    // EUC-JP holds the same characters, with the high bits set.
    const [lead, [trail, next]] =
      shift === "kanji" ? [first | 0x80, byteAt(text, firstEnd)] : [0x8e, [first, firstEnd]];
    const isGraphic = first > 0x20 && first < 0x7f && trail > 0x20 && trail < 0x7f;
    const isCut = stopsAt(text, index, end) || (shift === "kanji" && stopsAt(text, firstEnd, end));
    const char = isGraphic && !isCut ? eucJp.charOf(lead * 256 + (trail | 0x80)) : undefined;
    if (typeof char !== "string") return faultyShift(text, index, next, end, isCut);
    output.add(char);
    index = next;
  }
  return textPiece(output.finish(""), end);
}

function readRoman(text: string, start: number, ascii: AsciiReading | undefined): Piece {
  const output = new TextBuilder();
  let index = start;
  while (index < text.length && text[index] !== "\n") {
    const escaped = escapedByte(text, index);
    if (escaped < 0 ? text[index] === "%" : isForbidden(escaped)) break;
    const end = index + (escaped < 0 ? 1 : 3);
    const char = escaped < 0 ? (ascii?.spaced ?? text).charAt(index) : String.fromCharCode(escaped);
    output.add(ascii?.staysEscaped.includes(char) ? text.slice(index, end) : (ROMAN[char] ?? char));
    index = end;
  }
  return textPiece(output.finish(""), index);
}

function read(eucJp: Table, text: string, index: number, ascii: AsciiReading | undefined): Piece {
  const byte = escapedByte(text, index);
  if (byte !== ESC) {
    return isForbidden(byte)
      ? faultPiece("invalid-bytes", index + 3)
      : textPiece(String.fromCharCode(byte), index + 3);
  }
  const [first, firstEnd] = byteAt(text, index + 3);
  const [second, end] = byteAt(text, firstEnd);
  const shift = SHIFTS[String.fromCharCode(first, second)];
  if (shift === "ascii") return textPiece("", end);
  if (shift === "roman") return readRoman(text, end, ascii);
  if (shift) return readWide(eucJp, text, end, shift);
  const cut = cutAt(text, first === 0x24 || first === 0x28 ? firstEnd : index + 3);
  return cut < 0 ? faultPiece("invalid-bytes", index + 3) : faultPiece("truncated", cut);
}

/** Gives a character as if it stood alone: three bytes that shift in, its own bytes, and three that shift out. */
type BytesOf = Table["bytesOf"];

function write(bytesOf: BytesOf, text: string, index: number, spelling: Spelling): Piece {
  const first = text.codePointAt(index) ?? 0;
  if (first < 0x80) {
    return isForbidden(first)
      ? faultPiece("unmappable", index + 1)
      : textPiece(spelling.ascii[first] ?? "", index + 1);
  }
  const spell = (bytes: Iterable<number>): string =>
    Array.from(bytes, (byte) => spelling.bytes[byte]).join("");
  const output = new TextBuilder();
  let shift: number | undefined;
  let end = index;
  for (; end < text.length; end++) {
    const code = text.codePointAt(end) ?? 0;
    if (code < 0x80) {
      // As in browsers, the Roman shift goes on through the ASCII that it shares, but never past a delimiter.
      const spelled = spelling.ascii[code] ?? "";
      const char = text.charAt(end);
      if (shift !== 0x4a || isForbidden(code) || ROMAN[char] || char === "%" || DELIMITERS.includes(spelled))
        break;
      output.add(spelled);
      continue;
    }
    const bytes = bytesOf(code);
    if (!bytes) break;
    output.add(spell(bytes.subarray(bytes[2] === shift ? 3 : 0, -3)));
    shift = bytes[2];
  }
  if (end === index) return faultPiece("unmappable", index + (first > 0xffff ? 2 : 1));
  return textPiece(output.finish(spell([ESC, 0x28, 0x42])), end);
}

export function iso2022JpCharset(eucJp: Table, bytesOf: BytesOf): Charset {
  return {
    name: "ISO-2022-JP",
    shifts: true,
    read: (text, index, ascii) => read(eucJp, text, index, ascii),
    write: (text, index, spelling) => write(bytesOf, text, index, spelling),
  };
}
