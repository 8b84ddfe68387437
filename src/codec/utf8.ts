import { isSurrogate } from "../url/characters.ts";
import { cutAt, escapedByte, faultPiece, textPiece, type Piece } from "../url/escapes.ts";
import { firstFault, type Catalog, type Charset } from "./charset.ts";

/** Rules out overlong forms, surrogates and anything past U+10FFFF. */
function canStart(lead: number, second: number): boolean {
  if (lead < 0xc2 || lead > 0xf4) return false;
  if (second < 0) return true;
  if (lead === 0xe0) return second >= 0xa0;
  if (lead === 0xed) return second < 0xa0;
  if (lead === 0xf0) return second >= 0x90;
  return lead !== 0xf4 || second < 0x90;
}

function read(text: string, index: number): Piece {
  const lead = escapedByte(text, index);
  let end = index + 3;
  if (lead < 0x80) return textPiece(String.fromCharCode(lead), end);

  let missing = lead < 0xc0 || lead > 0xf7 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
  let codePoint = lead & (0x3f >> missing);
  let second = -1;
  for (; missing > 0; missing--, end += 3) {
    const byte = escapedByte(text, end);
    if (byte < 0x80 || byte > 0xbf) break;
    if (second < 0) second = byte;
    codePoint = (codePoint << 6) | (byte & 0x3f);
  }
  if (!canStart(lead, second)) return faultPiece("invalid-bytes", end);
  if (missing === 0) {
    // fromCharCode is several times as fast as fromCodePoint.
    return textPiece(
      codePoint > 0xffff ? String.fromCodePoint(codePoint) : String.fromCharCode(codePoint),
      end,
    );
  }
  const cut = cutAt(text, end);
  return cut < 0 ? faultPiece("invalid-bytes", end) : faultPiece("truncated", cut);
}

function write(text: string, index: number): Piece {
  let end = index;
  for (let code; (code = text.codePointAt(end) ?? 0) >= 0x80 && !isSurrogate(code);) {
    end += code > 0xffff ? 2 : 1;
  }
  return textPiece(encodeURIComponent(text.slice(index, end)), end);
}

export const utf8: Charset = { name: "UTF-8", read, write };

/** https://encoding.spec.whatwg.org/#names-and-labels */
export const isUtf8Label = (label: string): boolean =>
  /^\s*(utf-?8|unicode-1-1-utf-8|unicode11utf8|(x-)?unicode20utf8)\s*$/i.test(label);

export function checkUtf8Label(label: string = "utf-8"): void {
  if (!isUtf8Label(label))
    throw new RangeError(`urlcodec/core takes UTF-8 only: use urlcodec for "${label}"`);
}

export const UTF8_ONLY: Catalog = {
  find(label) {
    checkUtf8Label(label);
    return utf8;
  },
};

export const isUtf8 = (value: string): boolean => !firstFault(value, utf8).fault;

/** A file's name is cut to a length before its extension is put back: `%E6%9D%B1%E4.png`. */
const AFTER_LAST_BYTE = /(?<=%[89a-f][\da-f])(?:[-_][\w-]{1,32})?\.[a-z\d]{2,5}$/i;

/** A whole UTF-8 character and then the start of another is too unlikely an accident to be anything else. */
export function isCutOffUtf8(value: string): boolean {
  const { fault, followsNonAscii } = firstFault(value, utf8);
  if (!fault || !followsNonAscii) return false;
  return firstFault(value.replace(AFTER_LAST_BYTE, ""), utf8).fault === "truncated";
}
