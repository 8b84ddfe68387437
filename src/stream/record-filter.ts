// Converts the fields of a document as it streams by, and copies all that lies between them.
import type { Charsets } from "../charsets/catalog.ts";
import { UrlCodecError } from "../codec/errors.ts";
import { FORMULA } from "../document/csv.ts";
import { FormatError } from "../document/format.ts";
import { MAX_RECORD_LENGTH, type Field, type RecordReader } from "../document/records.ts";
import { positionAfter, type Position } from "../url/characters.ts";
import { applySplices, slice, type Splice } from "../url/spans.ts";
import { locatorIn, unescaped } from "../escaping/escaping.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { fileCharset, LONGEST_BOM, type Decoder } from "./file-charset.ts";
import { LineError, RecordError } from "./line-error.ts";

/** Text that is decoded in small pieces dies young, which keeps the heap small. */
const PIECE_BYTES = 16 * 1024;

const BOM = "\ufeff";

/** A field of a record. */
export interface Value {
  /** As it stands in the file, but without a cell's or a string's quotes. */
  readonly written: string;
  readonly field: Field;
  /** Of an index of `written`. */
  readonly position: (index?: number) => Position;
}

export interface RecordWork {
  readonly reader: RecordReader;
  /** Takes a record, and gives what to write for each of its values. */
  readonly convert: (values: readonly Value[]) => readonly string[];
  /** Whether `convert` gives lines instead, which are all that is written. */
  readonly isReport?: boolean | undefined;
  /** Told of each cell that got a leading `'`. */
  readonly onFormula?: ((position: () => Position) => void) | undefined;
}

/** For a conversion that takes each value whole, with its escaping undone. */
export const eachValue =
  (convert: (value: string, position: () => Position) => string): RecordWork["convert"] =>
  (values) =>
    values.map(({ written, field: { escaping, isLabel }, position }) => {
      if (isLabel || !written) return written;
      const value = unescaped(written, escaping);
      try {
        const converted = convert(value, position);
        return converted === value ? written : (escaping.rewrite(written, converted) ?? written);
      } catch (error) {
        if (!(error instanceof UrlCodecError)) throw error;
        const locate = locatorIn(written, { start: 0, end: written.length, escaping });
        const { start } = locate({ start: error.index, end: error.index + 1 });
        throw new RecordError(error, value, position(start));
      }
    });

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
      const { encoding, bomLength, decoder } = fileCharset(this.#head.view(), this.#label, this.#charsets);
      if (bomLength > 0 || (encoding !== "utf-8" && this.#work.reader.isForSpreadsheets)) this.#bom = BOM;
      this.#decoders = { strict: decoder(true), lossy: decoder(false) };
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
    const { reader, isReport } = this.#work;
    const splices: Splice[] = [];
    let report = "";
    let done = 0;
    try {
      for (const { fields, end } of reader.read(text, isLast)) {
        // A record is written whole or not at all.
        const results = this.#convert(fields);
        for (const [i, result] of results.entries()) {
          const field = fields[i];
          if (isReport) report += `${result}\n`;
          else if (field && result !== slice(text, field)) splices.push(this.#spliceOf(field, result));
        }
        done = end;
      }
      if (text.length - done > MAX_RECORD_LENGTH) throw new FormatError({ code: "long-record" }, done);
    } catch (error) {
      throw error instanceof FormatError
        ? new RecordError(error, text, this.#positionAt(error.index))
        : error;
    } finally {
      if (report) write(report);
      if (done > 0 && !isReport) {
        write(this.#bom + applySplices(text, splices, { start: 0, end: done }));
        this.#bom = "";
      }
    }
    this.#position = this.#positionAt(done);
    this.#pending = text.slice(done);
    const { length } = this.#pending;
    this.#awaitedLength = length > PIECE_BYTES ? Math.min(2 * length, MAX_RECORD_LENGTH) : 0;
  }

  #convert(fields: readonly Field[]): readonly string[] {
    const [first] = fields;
    if (!first) return [];
    const values = fields.map((field) => ({
      written: slice(this.#pending, field),
      field,
      position: (index: number = 0) => this.#positionAt(field.start + index),
    }));
    try {
      return this.#work.convert(values);
    } catch (error) {
      const isFault = error instanceof UrlCodecError || error instanceof FormatError;
      throw isFault ? new RecordError(error, "", this.#positionAt(first.start)) : error;
    }
  }

  #spliceOf(field: Field, written: string): Splice {
    const { reader, onFormula } = this.#work;
    const { start, end, enclose = String } = field;
    const isNewFormula =
      reader.isForSpreadsheets && FORMULA.test(written) && !FORMULA.test(slice(this.#pending, field));
    if (isNewFormula) onFormula?.(() => this.#positionAt(start));
    return { start, end, text: enclose(isNewFormula ? `'${written}` : written) };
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
