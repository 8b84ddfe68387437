import type { Charsets } from "../charsets/catalog.ts";
import { UrlCodecError } from "../codec/errors.ts";
import { FormatError } from "../document/format.ts";
import { positionOf } from "../url/characters.ts";
import { remembering } from "../url/remembering.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { contentLength, nextLineStart, undecodable, type FileCharset } from "./file-charset.ts";
import type { Job, Selection } from "./job.ts";
import { Kernel } from "./kernel/kernel.ts";
import { planFor, planSieve } from "./kernel/plan.ts";
import { LineError, RecordError } from "./line-error.ts";
import type { Sieve } from "./sieve.ts";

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
  /**
   * If given, `convert` takes many lines at once with their line ends, and a BOM stays. `heldBack` says how much of
   * the end of a block must wait for the next.
   */
  readonly takesBlocks?: { readonly heldBack: (end: string) => number } | undefined;
  /** Asked before each block, for a way to pass over most of its lines. */
  readonly sieve?: (() => Sieve | undefined) | undefined;
}

const linesOf = (converted: string | readonly string[]): readonly string[] =>
  typeof converted === "string" ? [converted] : converted;

/** The bytes are valid only during the call. */
export type Write = (bytes: Uint8Array) => void;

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

function locatedError(error: unknown, lineText: string, line: number): unknown {
  if (error instanceof FormatError)
    return new RecordError(error, lineText, { ...positionOf(lineText, error.index), line });
  if (!(error instanceof UrlCodecError)) return error;
  return new LineError(error, { line, lineText, findCandidates: () => error.candidates });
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

  constructor(work: LineWork, charset: FileCharset, charsets: Charsets) {
    this.#charsets = charsets;
    // Nothing beyond a space matters to `readable`, so the kernel keeps the rest of an odd line.
    this.#byWord = work.job?.kind === "readable" && !work.onLine;
    this.#work = this.#byWord ? { ...work, convert: remembering(REMEMBERED_WORDS, work.convert) } : work;
    this.#charset = charset;
    const plan = work.job && charset.encoding === "utf-8" ? planFor(work.job, charsets) : undefined;
    this.#kernel = plan && Kernel.create(plan);
  }

  /** The number of the first line of the next block. */
  get nextLine(): number {
    return this.#nextLine;
  }

  /** At a bad line it writes those before, and throws. */
  convert(block: Uint8Array, write: Write): void {
    try {
      if (this.#work.takesBlocks) this.#convertWhole(block);
      else this.#convertLines(block, write);
    } finally {
      if (this.#output.length > 0) write(this.#output.view());
      this.#output.drop();
    }
  }

  #convertLines(block: Uint8Array, write: Write): void {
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
      if (kernel) {
        const [converted, stoppedAt, resumeAt] = kernel.run(start, this.#byWord);
        if (start === 0 && stoppedAt === block.length) {
          this.#nextLine += lineFeeds ?? 0;
          // The kernel did it all, which saves a copy.
          if (converted.length > 0) write(converted);
          return;
        }
        this.#output.append(converted);
        if ((start = stoppedAt) === block.length) break;
        end = resumeAt;
      } else {
        const next = nextLineStart(block, start, this.#charset);
        end = next < 0 ? block.length : next;
      }
      this.#convertLine(block.subarray(start, end), () => numberAt(start));
      start = end;
    }
    this.#nextLine = lineFeeds === undefined ? numberAt(block.length) : this.#nextLine + lineFeeds;
  }

  #convertWhole(block: Uint8Array): void {
    const line = this.#nextLine;
    this.#convertText(block, "", () => line + this.#linesBeforeForeignBytes(block));
    for (let start = 0; (start = nextLineStart(block, start, this.#charset)) >= 0;) this.#nextLine++;
  }

  #linesBeforeForeignBytes(block: Uint8Array): number {
    for (let count = 0, start = 0; start < block.length; count++) {
      const next = nextLineStart(block, start, this.#charset);
      const end = next < 0 ? block.length : next;
      if (this.#charset.decode(block.subarray(start, end)) === undefined) return count;
      start = end;
    }
    return 0;
  }

  #kernelAtHand(): Kernel | undefined {
    // A file's first lines may be a header, so they are all read.
    const sieve = this.#nextLine > 1 && this.#charset.encoding === "utf-8" && this.#work.sieve?.();
    if (!sieve) return this.#kernel;
    return (this.#sieveKernel ??= Kernel.create(planSieve(sieve, this.#work.job, this.#charsets)));
  }

  #convertLine(bytes: Uint8Array, lineNumber: () => number): void {
    const content = bytes.subarray(0, contentLength(bytes, this.#charset));
    const lineEnd = "\r\n".slice(2 - (bytes.length - content.length) / this.#charset.lineFeed.length);
    this.#convertText(content, lineEnd, lineNumber);
  }

  #convertText(content: Uint8Array, lineEnd: string, lineNumber: () => number): void {
    const { convert, onLine, onForeignBytes } = this.#work;
    const lineText = content.length ? this.#charset.decode(content) : "";
    if (lineText !== undefined) return this.#write(lineText, lineEnd, lineNumber);
    if (!onForeignBytes) throw undecodable(content, this.#charset, lineNumber());
    const convertMixed = (text: string): string => {
      onLine?.(text, lineNumber);
      return linesOf(convert(text)).join("\n");
    };
    try {
      this.#output.append(
        convertForeignBytes(this.#charset.transcode(content), convertMixed, this.#charsets),
      );
    } catch (error) {
      throw locatedError(error, this.#charset.decodeLossily(content), lineNumber());
    }
    this.#output.appendUtf8(lineEnd);
    onForeignBytes(lineNumber);
  }

  #write(text: string, ending: string, lineNumber: () => number): void {
    const { convert, dropsEmptyLine, onLine } = this.#work;
    try {
      onLine?.(text, lineNumber);
      if (!text && dropsEmptyLine?.()) return;
      const lines = linesOf(text && convert(text));
      if (lines.length > 0) this.#output.appendUtf8(lines.join(ending || "\n") + ending);
    } catch (error) {
      throw locatedError(error, text, lineNumber());
    }
  }
}
