import type { Charsets } from "../charsets/catalog.ts";
import { BlockConverter, type LineWork, type Write } from "./block-converter.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import {
  contentLength,
  fileCharset,
  lastLineStart,
  LONGEST_BOM,
  nextLineStart,
  type FileCharset,
} from "./file-charset.ts";
import { lineTooLong, MAX_LINE_BYTES } from "./line-error.ts";

/** Small enough to stay in the processor's cache with its output, large enough to make system calls rare. */
export const BLOCK_BYTES: number = 128 * 1024;

const HELD_BYTES = 2048;

/**
 * Converts one file line by line, however it is cut into chunks, and writes each line as soon as it is whole.
 * At the first bad line it writes the lines before it and throws a `LineError`.
 */
export class LineFilter {
  readonly #work: LineWork;
  readonly #label: string | undefined;
  readonly #charsets: Charsets;
  readonly #pending = new ByteBuffer();
  /** How many pending bytes are known to hold no line feed, so that a long line is searched once. */
  #searched = 0;
  #file: { readonly charset: FileCharset; readonly converter: BlockConverter } | undefined;

  constructor(work: LineWork, inputCharset: string | undefined, charsets: Charsets) {
    this.#charsets = charsets;
    this.#work = work;
    this.#label = inputCharset;
  }

  push(chunk: Uint8Array, write: Write): void {
    // V8 maps and unmaps memory for each string as long as a whole block.
    const step = this.#work.takesBlocks ? BLOCK_BYTES / 2 : BLOCK_BYTES;
    for (let start = 0; start < chunk.length; start += step) {
      this.#pending.append(chunk.subarray(start, start + step));
      this.#convertPending(false, write);
    }
  }

  end(write: Write): void {
    this.#convertPending(true, write);
  }

  #convertPending(isLast: boolean, write: Write): void {
    const pending = this.#pending;
    if (!this.#file) {
      const mayBeBom = pending.length < LONGEST_BOM && !pending.view().includes(0x0a);
      if (mayBeBom && !isLast) return;
      const charset = fileCharset(pending.view(), this.#label, this.#charsets);
      if (!this.#work.takesBlocks) pending.drop(charset.bomLength);
      this.#file = { charset, converter: new BlockConverter(this.#work, charset, this.#charsets) };
    }
    const { charset, converter } = this.#file;
    const bytes = pending.view();
    if (bytes.length > MAX_LINE_BYTES && this.#isFirstLineTooLong(charset, isLast))
      throw lineTooLong(converter.nextLine);

    const whole = lastLineStart(bytes.subarray(this.#searched), charset);
    let length = isLast ? bytes.length : whole && this.#searched + whole;
    const { takesBlocks } = this.#work;
    if (takesBlocks && !isLast && charset.encoding === "utf-8") {
      const end = bytes.subarray(Math.max(0, length - HELD_BYTES), length);
      length -= takesBlocks.heldBack(Reflect.apply(String.fromCharCode, undefined, end) as string);
    }
    if (length > 0) {
      converter.convert(bytes.subarray(0, length), write);
      pending.drop(length);
    }
    this.#searched = pending.length - (pending.length % charset.lineFeed.length);
  }

  /** Only the first pending line can be longer than a block. */
  #isFirstLineTooLong(charset: FileCharset, isLast: boolean): boolean {
    const bytes = this.#pending.view();
    const end = nextLineStart(bytes, this.#searched, charset);
    if (end >= 0) return contentLength(bytes.subarray(0, end), charset) > MAX_LINE_BYTES;
    // The last bytes may yet turn out to be most of a CRLF.
    return isLast || bytes.length >= MAX_LINE_BYTES + 2 * charset.lineFeed.length;
  }
}
