// A whole file as text, and edits to it that leave all its other bytes as they are.
import type { Charsets } from "../charsets/catalog.ts";
import { encodeWith } from "../codec/encode.ts";
import { UrlCodecError } from "../codec/errors.ts";
import { applySplices, differingSpans, shifted, slice, type Splice } from "../url/spans.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { fileCharset, textOf, type FileCharset } from "./file-charset.ts";

/** Browsers look for a declaration in the first 1,024 bytes. */
const DECLARATION_BYTES = 1024;

/** The label that a file gives itself, unless it is unknown, or UTF-16, which could not have been read so. */
export function declaredCharset(
  bytes: Uint8Array,
  declarations: readonly RegExp[],
  charsets: Charsets,
): string | undefined {
  if (declarations.length === 0) return undefined;
  const head = String.fromCharCode(...bytes.subarray(0, DECLARATION_BYTES));
  const label = declarations.map((declaration) => declaration.exec(head)?.[1]).find(Boolean);
  try {
    return label && charsets.find(label) && label;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The same edit without the start and the end that it leaves as they are. */
function narrowed(text: string, splice: Splice): Splice {
  const [before, after] = differingSpans(slice(text, splice), splice.text);
  return { ...shifted(before, splice.start), text: slice(splice.text, after) };
}

export class TextFile {
  /** Without a BOM. */
  readonly text: string;
  readonly #bytes: Uint8Array;
  readonly #charset: FileCharset;
  readonly #charsets: Charsets;

  /** A BOM wins over the label. Throws a `LineError` for bytes that are not in the charset. */
  constructor(bytes: Uint8Array, label: string | undefined, charsets: Charsets) {
    this.#bytes = bytes;
    this.#charset = fileCharset(bytes, label, charsets);
    this.#charsets = charsets;
    this.text = textOf(bytes.subarray(this.#charset.bomLength), this.#charset);
  }

  /** Undefined if the charset lacks one of the characters. */
  encode(text: string): Uint8Array | undefined {
    const charset = this.#charset.encoding;
    if (!text.isWellFormed()) return undefined;
    if (charset === "utf-8") return new TextEncoder().encode(text);
    if (charset.startsWith("utf-16")) {
      const units = new DataView(new ArrayBuffer(2 * text.length));
      for (let i = 0; i < text.length; i++)
        units.setUint16(2 * i, text.charCodeAt(i), charset === "utf-16le");
      return new Uint8Array(units.buffer);
    }
    try {
      const escapes = encodeWith(text, { mode: "all", charset }, this.#charsets);
      const bytes = Uint8Array.from(unescape(escapes), (byte) => byte.charCodeAt(0));
      // Some mappings are one-way: Shift_JIS writes ¥ as a backslash.
      return this.#charset.decodeLossily(bytes) === text ? bytes : undefined;
    } catch (error) {
      if (error instanceof UrlCodecError) return undefined;
      throw error;
    }
  }

  /**
   * The file's bytes after these edits, which must be in order and apart. Encoding the whole text again would
   * not do: legacy charsets have two spellings of some characters. Undefined if the result would read otherwise.
   */
  spliced(splices: readonly Splice[]): Uint8Array | undefined {
    const output = new ByteBuffer();
    const offsetOf = this.#offsets();
    let copied = 0;
    for (const splice of splices) {
      const { start, end, text } = narrowed(this.text, splice);
      output.append(this.#bytes.subarray(copied, offsetOf(start)));
      output.append(this.encode(text) ?? new Uint8Array(0));
      copied = offsetOf(end);
    }
    output.append(this.#bytes.subarray(copied));
    const bytes = output.view();
    const result = this.#charset.decodeLossily(bytes.subarray(this.#charset.bomLength));
    return result === applySplices(this.text, splices) ? bytes : undefined;
  }

  /** Maps indexes of the text, in rising order, to those of the bytes. */
  #offsets(): (index: number) => number {
    const decoder = this.#charset.decoder(false);
    let offset = this.#charset.bomLength;
    let decoded = 0;
    return (index) => {
      while (decoded < index && offset < this.#bytes.length) {
        // No byte gives more than one unit, but for the last of a character, which may give two.
        const end = offset + Math.max(1, index - decoded - 1);
        decoded += decoder.decode(this.#bytes.subarray(offset, end), { stream: true }).length;
        offset = end;
      }
      return offset;
    };
  }
}
