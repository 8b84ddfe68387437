import type { Charsets } from "../charsets/catalog.ts";
import { UrlCodecError } from "../codec/errors.ts";
import type { Sieve } from "./sieve.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { contentLength, nextLineStart, undecodable, type FileCharset } from "./file-charset.ts";
import type { Job, Selection } from "./job.ts";
import { Kernel } from "./kernel/kernel.ts";
import { planFor, planSieve } from "./kernel/plan.ts";
import { LineError } from "./line-error.ts";

export interface LineWork {
  /** Converts one line that is not empty into one line or a list of them. */
  readonly convert: (line: string) => string | readonly string[];
  /** Whether an empty line is to be dropped. By default it stays. */
  readonly dropsEmptyLine?: (() => boolean) | undefined;
  /** The job that `convert` does, if it does exactly that: the kernel then takes the lines that it can. */
  readonly job?: Job | Selection | undefined;
  /** Told of each line before `convert` gets it. */
  readonly onLine?: ((line: string, lineNumber: () => number) => void) | undefined;
  /** If given, bytes that are not valid in the file's charset pass through, and this is told of them. */
  readonly onForeignBytes?: ((lineNumber: () => number) => void) | undefined;
  /** Asked before each block, for a way to pass over most of its lines. */
  readonly sieve?: (() => Sieve | undefined) | undefined;
  /** For records that take several lines, which `convert` then gets together. */
  readonly joining?: Joining | undefined;
}

export interface Joining {
  readonly mayContinue: (line: string) => boolean;
  readonly isOneRecord: (lines: string) => boolean;
}

interface Line {
  readonly text: string;
  readonly ending: string;
  readonly number: () => number;
}

const linesOf = (converted: string | readonly string[]): readonly string[] =>
  typeof converted === "string" ? [converted] : converted;

const MAX_JOINED_LINES = 10_000;

export interface Converted {
  /** The lines before any error. Valid until the next block. */
  readonly output: Uint8Array;
  readonly error?: LineError;
}

/** x-user-defined maps bytes past ASCII to private-use characters, which `readable` never writes itself. */
const DECODED_TEXT = /[^\0-\x7f\uf780-\uf7ff]+/g;

/** Carries a line that is not all UTF-8 through `readable`, byte for byte. */
function convertForeignBytes(
  bytes: Uint8Array,
  convert: (text: string) => string,
  charsets: Charsets,
): Uint8Array {
  const { toText, toBytes } = charsets.tables().userDefined;
  const encoder = new TextEncoder();
  return toBytes(convert(toText(bytes)).replace(DECODED_TEXT, (text) => toText(encoder.encode(text))));
}

/** Few, so that they die young: a larger cache doubles the heap of a log that repeats nothing. */
const REMEMBERED_WORDS = 256;
const LONGEST_REMEMBERED = 4096;

/** Logs repeat their links, and guessing a charset costs far more than remembering the answer. */
function remembering(convert: LineWork["convert"]): LineWork["convert"] {
  let known = new Map<string, string | readonly string[]>();
  return (word) => {
    if (word.length > LONGEST_REMEMBERED) return convert(word);
    let result = known.get(word);
    if (result === undefined) {
      // `clear` would keep the old table, and with it the words, until a full collection.
      if (known.size === REMEMBERED_WORDS) known = new Map();
      known.set(word, (result = convert(word)));
    }
    return result;
  };
}

/** Converts blocks of whole lines to UTF-8. */
export class BlockConverter {
  readonly #work: LineWork;
  readonly #charset: FileCharset;
  readonly #charsets: Charsets;
  readonly #kernel: Kernel | undefined;
  #sieveKernel: Kernel | undefined;
  readonly #byWord: boolean;
  readonly #output = new ByteBuffer();
  #nextLine = 1;
  /** Lines that may be the start of a record. */
  #held: Line[] = [];

  constructor(work: LineWork, charset: FileCharset, charsets: Charsets) {
    this.#charsets = charsets;
    // Nothing beyond a space matters to `readable`, so the kernel keeps the rest of an odd line.
    this.#byWord = work.job?.kind === "readable" && !work.onLine;
    this.#work = this.#byWord ? { ...work, convert: remembering(work.convert) } : work;
    this.#charset = charset;
    const plan = work.job && charset.encoding === "utf-8" ? planFor(work.job, charsets) : undefined;
    this.#kernel = plan && Kernel.create(plan);
  }

  /** The number of the first line of the next block. */
  get nextLine(): number {
    return this.#nextLine;
  }

  convert(block: Uint8Array): Converted {
    const output = this.#output;
    output.drop();
    const kernel = this.#kernelAtHand();
    const lineFeeds = kernel?.load(block);
    // The kernel does not say which line it stopped at, and few lines need to know.
    let counted = 0;
    let lineNumber = this.#nextLine;
    const numberAt = (offset: number): number => {
      for (
        let next;
        (next = nextLineStart(block, counted, this.#charset)) >= 0 && next <= offset;
        counted = next
      ) {
        lineNumber++;
      }
      return lineNumber;
    };

    for (let start = 0; start < block.length;) {
      let end: number;
      if (kernel && this.#held.length === 0) {
        const [converted, stoppedAt, resumeAt] = kernel.run(start, this.#byWord);
        if (start === 0 && stoppedAt === block.length) {
          this.#nextLine += lineFeeds ?? 0;
          return { output: converted };
        }
        output.append(converted);
        if ((start = stoppedAt) === block.length) break;
        end = resumeAt;
      } else {
        const next = nextLineStart(block, start, this.#charset);
        end = next < 0 ? block.length : next;
      }
      const error = this.#convertLine(block.subarray(start, end), () => numberAt(start));
      if (error) return this.#converted(error);
      start = end;
    }
    this.#nextLine = lineFeeds === undefined ? numberAt(block.length) : this.#nextLine + lineFeeds;
    return { output: output.view() };
  }

  /** Converts the lines that were held for one that never came. */
  end(): Converted {
    this.#output.drop();
    return this.#converted(this.#release());
  }

  #kernelAtHand(): Kernel | undefined {
    // A file's first lines may be a header, so they are all read.
    const sieve = this.#nextLine > 1 && this.#charset.encoding === "utf-8" && this.#work.sieve?.();
    if (!sieve) return this.#kernel;
    return (this.#sieveKernel ??= Kernel.create(planSieve(sieve, this.#work.job, this.#charsets)));
  }

  #converted(error: LineError | undefined): Converted {
    return error ? { output: this.#output.view(), error } : { output: this.#output.view() };
  }

  #convertLine(bytes: Uint8Array, lineNumber: () => number): LineError | undefined {
    const { convert, onLine, onForeignBytes } = this.#work;
    const content = bytes.subarray(0, contentLength(bytes, this.#charset));
    const lineEnd = "\r\n".slice(2 - (bytes.length - content.length) / this.#charset.lineFeed.length);
    const lineText = content.length ? this.#charset.decode(content) : "";
    if (lineText !== undefined) return this.#take({ text: lineText, ending: lineEnd, number: lineNumber });
    const error = this.#release();
    if (error || !onForeignBytes) return error ?? undecodable(content, this.#charset, lineNumber());
    const convertMixed = (text: string): string => {
      onLine?.(text, lineNumber);
      return linesOf(convert(text)).join("\n");
    };
    this.#output.append(convertForeignBytes(this.#charset.transcode(content), convertMixed, this.#charsets));
    this.#output.appendUtf8(lineEnd);
    onForeignBytes(lineNumber);
    return undefined;
  }

  #take(line: Line): LineError | undefined {
    const mayContinue = this.#work.joining?.mayContinue(line.text) && this.#held.length < MAX_JOINED_LINES;
    if (!mayContinue && this.#held.length === 0) return this.#write(line);
    const number = line.number();
    this.#held.push({ ...line, number: () => number });
    return mayContinue ? undefined : this.#release();
  }

  #release(): LineError | undefined {
    const lines = this.#held;
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last) return undefined;
    this.#held = [];
    const text = lines.map((line) => (line === last ? line.text : line.text + line.ending)).join("");
    if (this.#work.joining?.isOneRecord(text)) return this.#write({ ...first, text, ending: last.ending });
    let error;
    for (const line of lines) error ??= this.#write(line);
    return error;
  }

  #write({ text, ending, number }: Line): LineError | undefined {
    const { convert, dropsEmptyLine, onLine } = this.#work;
    try {
      onLine?.(text, number);
      if (!text && dropsEmptyLine?.()) return undefined;
      const lines = linesOf(text && convert(text));
      if (lines.length > 0) this.#output.appendUtf8(lines.join(ending || "\n") + ending);
      return undefined;
    } catch (error) {
      if (!(error instanceof UrlCodecError)) throw error;
      return new LineError(error, { line: number(), lineText: text, findCandidates: () => error.candidates });
    }
  }
}
