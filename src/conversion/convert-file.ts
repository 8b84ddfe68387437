// Converts a file line by line, in the worker, and reviews the result as the page reviews a text's.
import type { Charsets } from "../charsets/catalog.ts";
import { MEBIBYTE } from "../codec/fault-facts.ts";
import { isUtf8 } from "../codec/utf8.ts";
import { FormatError } from "../document/format.ts";
import { fileCharset } from "../stream/file-charset.ts";
import { LineError, RecordError } from "../stream/line-error.ts";
import { LineFilter } from "../stream/line-filter.ts";
import { waysOutOf } from "./advice.ts";
import { converterFor, problemOf, readingsOf, type Problem } from "./convert.ts";
import { GuessTally } from "./guesses.ts";
import { hintsFor, ROWS_MOVED, SAMPLE_LENGTH, type Offer } from "./hints.ts";
import { countPluses, MOST_PLUSES } from "./plus.ts";
import { skippedIn } from "./review.ts";
import { jobOf, picksCharsets, type Settings } from "./settings.ts";
import type { Converted, FileRequest, FileResult } from "./file-result.ts";

const PREVIEW_BYTES = 1500;
/** The browser can move a blob to disk, but not an array. */
const BLOB_BYTES = 16 * MEBIBYTE;
const LINE_FEED = 0x0a;

/** Collects the converted bytes. */
export class Output {
  lineFeeds = 0;
  preview = "";
  readonly #blobs: Blob[] = [];
  readonly #pending: Uint8Array<ArrayBuffer>[] = [];
  #pendingBytes = 0;

  readonly write = (bytes: Uint8Array): void => {
    if (!this.preview) {
      const start = new TextDecoder().decode(bytes.subarray(0, PREVIEW_BYTES), { stream: true });
      this.preview = bytes.length > PREVIEW_BYTES ? `${start}…` : start;
    }
    for (let index = -1; (index = bytes.indexOf(LINE_FEED, index + 1)) >= 0;) this.lineFeeds++;
    this.#pending.push(bytes.slice());
    this.#pendingBytes += bytes.length;
    if (this.#pendingBytes < BLOB_BYTES) return;
    this.#blobs.push(new Blob(this.#pending.splice(0)));
    this.#pendingBytes = 0;
  };

  toBlob(hasBom: boolean): Blob {
    return new Blob([hasBom ? "\ufeff" : "", ...this.#blobs, ...this.#pending], {
      type: "text/plain;charset=utf-8",
    });
  }
}

/** Gathers what there is to say about a file, from its start and from each line or cell. */
export class Reviewer {
  skipped: Converted["skipped"];
  pluses = 0;
  readonly tally: GuessTally;
  readonly #settings: Settings;
  readonly #charsets: Charsets;
  #legacyLines = "";

  constructor(settings: Settings, charsets: Charsets) {
    this.#charsets = charsets;
    this.#settings = settings;
    this.tally = new GuessTally(settings, charsets);
  }

  see(line: string, lineNumber: () => number): void {
    const settings = this.#settings;
    if (this.pluses <= MOST_PLUSES) this.pluses += countPluses(line, settings);
    this.tally.see(line, lineNumber);
    if (!line.includes("%")) return;
    if (picksCharsets(settings) && this.#legacyLines.length < SAMPLE_LENGTH && !isUtf8(line)) {
      this.#legacyLines += `\n${line}`;
    }
    const { count = 0, rows = [] } = this.skipped ?? {};
    const found = skippedIn(line, settings, this.#charsets, rows);
    if (!found) return;
    const added = found.rows.map(({ problem, readings }) => ({
      problem: atLine(problem, lineNumber() + problem.position.line - 1),
      readings,
    }));
    this.skipped = { count: count + found.count, rows: [...rows, ...added] };
  }

  hints(start: string, haveRowsMoved: boolean): Offer[] {
    // The escapes may all lie past the start.
    const hints = hintsFor(start + this.#legacyLines, this.#settings, this.#charsets);
    return haveRowsMoved && !hints.includes(ROWS_MOVED) ? [...hints, ROWS_MOVED] : hints;
  }
}

const atLine = (problem: Problem, line: number): Problem => ({
  ...problem,
  position: { ...problem.position, line },
});

export async function convertLines(
  chunks: AsyncIterable<Uint8Array>,
  { settings, inputCharset }: FileRequest,
  charsets: Charsets,
): Promise<Converted> {
  const output = new Output();
  const reviewer = new Reviewer(settings, charsets);
  const isReadable = settings.direction === "readable";
  let hasForeignBytes = false;
  const filter = new LineFilter(
    {
      job:
        settings.keepsRows || settings.escapesPlus || (isReadable && settings.plusAsSpace === false)
          ? undefined
          : jobOf(settings),
      convert: converterFor(settings, charsets),
      onForeignBytes: isReadable ? () => (hasForeignBytes = true) : undefined,
    },
    inputCharset,
    charsets,
  );
  // The kernel keeps most lines to itself, so the reviewer reads them apart. Decoding each alone would double the time.
  let lineFeeds = 0;
  const review = (block: string): void => {
    const lines = block.replace(/^\ufeff/, "").split(/\r?\n/);
    lines.forEach((line, index) => reviewer.see(line, () => lineFeeds + index + 1));
    lineFeeds += lines.length - 1;
  };
  const reader = new LineFilter(
    { convert: () => [], onLine: review, onForeignBytes: () => {}, takesBlocks: { heldBack: () => 0 } },
    inputCharset,
    charsets,
  );

  let head: Uint8Array | undefined;
  for await (const chunk of chunks) {
    head ??= chunk.subarray(0, SAMPLE_LENGTH);
    filter.push(chunk, output.write);
    reader.push(chunk, () => {});
  }
  filter.end(output.write);
  reader.end(() => {});

  head ??= new Uint8Array(0);
  const charset = fileCharset(head, inputCharset, charsets);
  const start = charset.decodeLossily(head.subarray(charset.bomLength));
  return {
    state: "done",
    output: output.toBlob(charset.bomLength > 0),
    preview: output.preview,
    hints: reviewer.hints(start, output.lineFeeds > lineFeeds),
    skipped: reviewer.skipped,
    guess: reviewer.tally.guess,
    pluses: reviewer.pluses,
    hasForeignBytes,
  };
}

/** What to tell of an error that stopped a file or a table. Any other is thrown again. */
export function failureOf(error: unknown, settings: Settings, charsets: Charsets): FileResult {
  if (!(error instanceof LineError || error instanceof RecordError)) throw error;
  const isCell = error instanceof RecordError;
  const cause = isCell ? error.cause : error;
  const line = isCell ? error.position.line : error.line;
  if (cause instanceof FormatError) return { state: "bad-table", fault: cause.fault, line };
  const { code, index, length } = cause;
  const found = problemOf(isCell ? error.text : error.lineText, { code, index, length }, settings, charsets);
  const problem = isCell ? { ...found, position: error.position } : atLine(found, line);
  const isFileCharset = cause instanceof LineError && cause.isFileCharset;
  const readings = isFileCharset ? [] : readingsOf(problem, settings, charsets);
  const advice = { readings, waysOut: waysOutOf(problem, settings) };
  return { state: "bad-line", problem, isFileCharset, advice };
}
