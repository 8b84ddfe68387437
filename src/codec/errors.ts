export type ErrorCode =
  | "bad-escape"
  | "percent-u"
  | "truncated"
  | "invalid-bytes"
  | "lone-surrogate"
  | "unmappable"
  | "bad-host"
  | "too-large";

/** What is wrong, and where, in UTF-16 units. Returning one is far cheaper than throwing an error. */
export interface Fault {
  readonly code: ErrorCode;
  readonly index: number;
  readonly length: number;
}

/** One way to read escaped bytes. */
export interface Candidate {
  /** The charset's WHATWG name. */
  charset: string;
  text: string;
  /** From 0 to 1. */
  confidence: number;
}

type FindCandidates = () => Candidate[] | undefined;

const EXCERPT_LENGTH = 40;

const HALF_CHARACTER = "is half of a character. Cut text between characters, or call toWellFormed() first.";

/** For the programmer. The page and the command have their own sentences, in two languages. */
export const ADVICE: Readonly<Record<ErrorCode, string>> = {
  "bad-escape": "is not an escape. Write a percent sign as %25, or set lenient to leave it.",
  "percent-u": "is JavaScript's old escape(). Set lenient to read it.",
  truncated: "ends inside a character. It was cut off, or is in another charset. Set lenient to leave it.",
  "invalid-bytes": "is not valid in this charset. Set charset to the right one, or lenient to leave it.",
  "lone-surrogate": HALF_CHARACTER,
  unmappable: 'is not in this charset. Use UTF-8, or encode it with unmappable: "ncr".',
  "bad-host": 'is not a valid host. Correct it, or use the mode "uri".',
  "too-large": "is past the size limit. Split it.",
};

/** Bad input: `index` and `length` span its first fault, in UTF-16 units. */
export class UrlCodecError extends URIError {
  override readonly name = "UrlCodecError";
  readonly code: ErrorCode;
  readonly index: number;
  readonly length: number;
  #candidates: Candidate[] | FindCandidates | undefined;

  constructor(
    { code, index, length }: Fault,
    input: string,
    advice: string,
    findCandidates?: FindCandidates,
  ) {
    const excerpt = input.slice(index, index + Math.min(length, EXCERPT_LENGTH));
    super(`${excerpt ? JSON.stringify(excerpt) : "The text"} at index ${index} ${advice}`);
    this.code = code;
    this.index = index;
    this.length = length;
    this.#candidates = findCandidates;
  }

  /** For `truncated` and `invalid-bytes` from the main entry: readings in other charsets, best first. */
  get candidates(): Candidate[] | undefined {
    if (typeof this.#candidates === "function") this.#candidates = this.#candidates();
    return this.#candidates;
  }
}

export const errorOf = (fault: Fault, input: string, findCandidates?: FindCandidates): UrlCodecError =>
  new UrlCodecError(fault, input, ADVICE[fault.code], findCandidates);

/** Names its advice itself, so that a program that only encodes ships none of the rest. */
export function checkWellFormed(text: string): void {
  if (text.isWellFormed()) return;
  throw new UrlCodecError(
    { code: "lone-surrogate", index: text.search(/\p{Cs}/u), length: 1 },
    text,
    HALF_CHARACTER,
  );
}
