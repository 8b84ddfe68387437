// The charset of a file's own bytes, as opposed to that of the escapes in it.
import type { Charsets, Tables } from "../charsets/catalog.ts";
import { isUtf8Label } from "../codec/utf8.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { LineError } from "./line-error.ts";

export interface FileCharset {
  /** The WHATWG name, in lower case. */
  readonly encoding: string;
  readonly bomLength: number;
  readonly lineFeed: readonly number[];
  readonly carriageReturn: readonly number[];
  /** A new one, for a text that comes in pieces. */
  readonly decoder: (fatal: boolean) => Decoder;
  /** Undefined for bytes that are not valid. A BOM is kept. */
  decode(bytes: Uint8Array): string | undefined;
  /** With U+FFFD for such bytes, to show where they are. */
  decodeLossily(bytes: Uint8Array): string;
  /** The text in UTF-8, with such bytes left as they are. */
  transcode(bytes: Uint8Array): Uint8Array;
}

const BOMS: readonly [encoding: string, bom: number[]][] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];
export const LONGEST_BOM = 3;

const hasAt = (bytes: Uint8Array, index: number, expected: readonly number[]): boolean =>
  expected.every((byte, i) => bytes[index + i] === byte);

export type Decoder = ReturnType<Tables["fileDecoder"]>;

const SHIFT_LENGTH = "\x1b$B".length;

/** A decoder does not say which bytes it replaced with U+FFFD, so it is fed them one by one. */
function transcode(bytes: Uint8Array, charset: FileCharset): Uint8Array {
  const lossy = charset.decoder(false);
  const output = new ByteBuffer();
  const unitLength = charset.lineFeed.length;
  const hasShifts = charset.encoding === "iso-2022-jp";
  for (let start = 0, end = 1; end <= bytes.length; end++) {
    const byte = bytes.subarray(end - 1, end);
    // Most of a log is ASCII, which needs no decoder.
    if (end - start === 1 && unitLength === 1 && !hasShifts && (byte[0] ?? 0) < 0x80) {
      output.append(byte);
      start = end;
      continue;
    }
    const text = lossy.decode(byte, { stream: end < bytes.length });
    const isShift = hasShifts && end - start === SHIFT_LENGTH;
    if (text === "" && !isShift) continue;

    // UTF-16 and GB18030 can spell U+FFFD itself.
    const isValid =
      !text.includes("\ufffd") || (end - start > 1 && charset.decode(bytes.subarray(start, end)) === text);
    if (isValid) {
      output.appendUtf8(text);
    } else {
      if (text.length > 1 || unitLength > 1) {
        // The decoder has read past the bad unit: reset it, and go back to the next one.
        lossy.decode(new Uint8Array(0));
        end = Math.min(start + unitLength, end);
      }
      output.append(bytes.subarray(start, end));
    }
    start = end;
  }
  return output.view();
}

/** A BOM at the start of `head` wins over the label. Throws a RangeError for an unknown label. */
export function fileCharset(head: Uint8Array, label: string | undefined, charsets: Charsets): FileCharset {
  const [bomLabel = label ?? "utf-8", bom = []] = BOMS.find(([, bytes]) => hasAt(head, 0, bytes)) ?? [];
  const decoder = (fatal: boolean): Decoder =>
    isUtf8Label(bomLabel)
      ? new TextDecoder("utf-8", { fatal, ignoreBOM: true })
      : charsets.tables().fileDecoder(bomLabel, fatal);
  const strict = decoder(true);
  const { encoding } = strict;
  const unit = (byte: number): number[] =>
    encoding === "utf-16le" ? [byte, 0] : encoding === "utf-16be" ? [0, byte] : [byte];
  const charset: FileCharset = {
    encoding,
    bomLength: bom.length,
    lineFeed: unit(0x0a),
    carriageReturn: unit(0x0d),
    decoder,
    decode(bytes) {
      try {
        return strict.decode(bytes);
      } catch {
        return undefined;
      }
    },
    decodeLossily: (bytes) => decoder(false).decode(bytes),
    transcode: (bytes) => (encoding === "utf-8" ? bytes : transcode(bytes, charset)),
  };
  return charset;
}

/** For bytes that `decode` refused. */
export function undecodable(bytes: Uint8Array, charset: FileCharset, line: number): LineError {
  const lineText = charset.decodeLossily(bytes);
  const index = lineText.indexOf("\ufffd");
  return new LineError({ code: "invalid-bytes", index, length: 1 }, { line, lineText, isFileCharset: true });
}

/** For a whole file. Throws a `LineError` for bytes that are not valid. */
export function textOf(bytes: Uint8Array, charset: FileCharset): string {
  const text = charset.decode(bytes);
  if (text === undefined) throw undecodable(bytes, charset, 1);
  return text;
}

/** The index just past the first line feed from `start` on, or -1. `start` must be a character's start. */
export function nextLineStart(bytes: Uint8Array, start: number, { lineFeed }: FileCharset): number {
  if (lineFeed.length === 1) return bytes.indexOf(0x0a, start) + 1 || -1;
  const offset = lineFeed.indexOf(0x0a);
  for (let index = start + offset; (index = bytes.indexOf(0x0a, index)) >= 0; index++) {
    const unit = index - offset;
    if (unit % lineFeed.length === 0 && hasAt(bytes, unit, lineFeed)) return unit + lineFeed.length;
  }
  return -1;
}

/** The index just past the last line feed, or 0. */
export function lastLineStart(bytes: Uint8Array, { lineFeed }: FileCharset): number {
  const offset = lineFeed.indexOf(0x0a);
  for (let index = bytes.length; index > 0 && (index = bytes.lastIndexOf(0x0a, index - 1)) >= 0;) {
    const unit = index - offset;
    if (unit % lineFeed.length === 0 && hasAt(bytes, unit, lineFeed)) return unit + lineFeed.length;
  }
  return 0;
}

/** The length of a line without its LF or CRLF. */
export function contentLength(line: Uint8Array, { lineFeed, carriageReturn }: FileCharset): number {
  const width = lineFeed.length;
  if (line.length % width || !hasAt(line, line.length - width, lineFeed)) return line.length;
  return line.length - width * (hasAt(line, line.length - 2 * width, carriageReturn) ? 2 : 1);
}
