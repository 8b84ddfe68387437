// Converts the values of a CSV or JSON file as it streams by, and copies all that lies between them.
import type { Charsets } from "../charsets/catalog.ts";
import { UrlCodecError } from "../codec/errors.ts";
import { FormatError, MAX_RECORD_LENGTH, type RecordReader } from "../document/format.ts";
import { positionAfter, type Position } from "../url/characters.ts";
import { applySplices, slice, type Splice } from "../url/spans.ts";
import { locatorIn, meaningOf, type Passage } from "../escaping/escaping.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { decoderFor, fileCharset, LONGEST_BOM, type Decoder } from "./file-charset.ts";
import { LineError } from "./line-error.ts";

/** Text that is decoded in small pieces dies young, which keeps the heap small. */
const PIECE_BYTES = 16 * 1024;

const BOM = "\ufeff";
/** What makes a spreadsheet run a cell. */
const FORMULA = /^[=+\-@\t\r]/;

/** Bad input, and its place in the file. */
export class RecordError extends Error {
  override readonly cause: FormatError | UrlCodecError;
  /** The text that the cause's index counts in. */
  readonly text: string;
  readonly position: Position;

  constructor(cause: FormatError | UrlCodecError, text: string, position: Position) {
    super(`line ${position.line}: ${cause.message}`);
    this.cause = cause;
    this.text = text;
    this.position = position;
  }
}

export interface RecordWork {
  readonly reader: RecordReader;
  readonly convert: (value: string, position: () => Position) => string;
  /** Told of each cell that got a leading `'`. */
  readonly onFormula: (position: () => Position) => void;
}

/** Takes one file, however it is cut into chunks. At a bad record it writes those before and throws a `RecordError`. */
export class RecordFilter {
  readonly #work: RecordWork;
  readonly #label: string | undefined;
  readonly #charsets: Charsets;
  readonly #head = new ByteBuffer();
  /** Only the lossy one can show where the strict one failed. */
  #decoders: { readonly strict: Decoder; readonly lossy: Decoder } | undefined;
  #bom = "";
  #pending = "";
  #position: Position = { line: 1, column: 1 };
  /** A long record is read again only once it has doubled, so that the time stays linear. */
  #awaitedLength = 0;

  constructor(work: RecordWork, inputCharset: string | undefined, charsets: Charsets) {
    this.#work = work;
    this.#label = inputCharset;
    this.#charsets = charsets;
  }

  push(chunk: Uint8Array, write: (text: string) => void): void {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES)
      this.#take(chunk.subarray(start, start + PIECE_BYTES), false, write);
  }

  end(write: (text: string) => void): void {
    this.#take(new Uint8Array(0), true, write);
  }

  #take(bytes: Uint8Array, isLast: boolean, write: (text: string) => void): void {
    if (!this.#decoders) {
      this.#head.append(bytes);
      if (this.#head.length < LONGEST_BOM && !isLast) return;
      const { encoding, bomLength } = fileCharset(this.#head.view(), this.#label, this.#charsets);
      if (bomLength > 0 || (encoding !== "utf-8" && this.#work.reader.isForSpreadsheets)) this.#bom = BOM;
      this.#decoders = {
        strict: decoderFor(encoding, true, this.#charsets),
        lossy: decoderFor(encoding, false, this.#charsets),
      };
      bytes = this.#head.view().subarray(bomLength);
    }
    const text = this.#decoders.lossy.decode(bytes, { stream: !isLast });
    try {
      this.#decoders.strict.decode(bytes, { stream: !isLast });
    } catch {
      this.#pending += text.slice(0, text.indexOf("\ufffd"));
      this.#convertPending(false, write);
      throw this.#undecodable();
    }
    this.#pending += text;
    if (isLast || this.#pending.length > this.#awaitedLength) this.#convertPending(isLast, write);
  }

  #convertPending(isLast: boolean, write: (text: string) => void): void {
    const text = this.#pending;
    const splices: Splice[] = [];
    let done = 0;
    try {
      for (const { values, end } of this.#work.reader.read(text, isLast)) {
        // A record is written whole or not at all.
        for (const splice of values.map((value) => this.#convert(value))) if (splice) splices.push(splice);
        done = end;
      }
      if (text.length - done > MAX_RECORD_LENGTH) throw new FormatError({ code: "long-record" }, done);
    } catch (error) {
      throw error instanceof FormatError
        ? new RecordError(error, text, this.#positionAt(error.index))
        : error;
    } finally {
      if (done > 0) {
        write(this.#bom + applySplices(text, splices, { start: 0, end: done }));
        this.#bom = "";
      }
    }
    this.#position = this.#positionAt(done);
    this.#pending = text.slice(done);
    const { length } = this.#pending;
    this.#awaitedLength = length > PIECE_BYTES ? Math.min(2 * length, MAX_RECORD_LENGTH) : 0;
  }

  #convert(passage: Passage): Splice | undefined {
    const { reader, convert, onFormula } = this.#work;
    const { start, end, escaping } = passage;
    const value = meaningOf(this.#pending, passage);
    const position = (): Position => this.#positionAt(start);
    let converted: string;
    try {
      converted = value && convert(value, position);
    } catch (error) {
      if (!(error instanceof UrlCodecError)) throw error;
      const place = locatorIn(this.#pending, passage)({ start: error.index, end: error.index + 1 });
      throw new RecordError(error, value, this.#positionAt(place.start));
    }
    if (converted === value) return undefined;
    if (reader.isForSpreadsheets && FORMULA.test(converted) && !FORMULA.test(value)) {
      converted = `'${converted}`;
      onFormula(position);
    }
    const text = escaping.rewrite(slice(this.#pending, passage), converted);
    return text === undefined ? undefined : { start, end, text };
  }

  #positionAt(index: number): Position {
    return positionAfter(this.#position, this.#pending.slice(0, index));
  }

  /** For bytes that follow the pending text. */
  #undecodable(): RecordError {
    const position = this.#positionAt(this.#pending.length);
    const lineText = `${this.#pending}\ufffd`;
    const fault = { code: "invalid-bytes", index: this.#pending.length, length: 1 } as const;
    const cause = new LineError(fault, { line: position.line, lineText, isFileCharset: true });
    return new RecordError(cause, lineText, position);
  }
}
