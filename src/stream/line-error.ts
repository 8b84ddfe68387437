import { ADVICE, UrlCodecError, type Candidate, type Fault } from "../codec/errors.ts";
import type { FormatError } from "../document/format.ts";
import type { Position } from "../url/characters.ts";

/** The longest line, in bytes and without its line end. */
export const MAX_LINE_BYTES: number = 64 * 1024 * 1024;

interface LineFacts {
  readonly line: number;
  readonly lineText: string;
  readonly isFileCharset?: boolean;
  readonly findCandidates?: () => Candidate[] | undefined;
}

/** Bad input in a stream. `index` and `length` count within the line. */
export class LineError extends UrlCodecError {
  /** Counts from 1. */
  readonly line: number;
  /** Empty for a line past the limit. */
  readonly lineText: string;
  /** Whether the file's own bytes are at fault rather than its escapes; `lineText` has U+FFFD for them. */
  readonly isFileCharset: boolean;

  constructor(fault: Fault, { line, lineText, isFileCharset = false, findCandidates }: LineFacts) {
    super(fault, lineText, ADVICE[fault.code], findCandidates);
    this.message = `line ${line}: ${this.message}`;
    this.line = line;
    this.lineText = lineText;
    this.isFileCharset = isFileCharset;
  }
}

export const lineTooLong = (line: number): LineError =>
  new LineError({ code: "too-large", index: MAX_LINE_BYTES, length: 0 }, { line, lineText: "" });

/** Bad input in a document, and its place there. */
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
