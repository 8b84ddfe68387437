// The one way through the input: each file, or standard input, is given its format and then streams through a filter.
import { chooseFormat, readerOf, type Choice } from "../document/choose.ts";
import { FormatError } from "../document/format.ts";
import type { SyntaxName } from "../document/syntaxes.ts";
import { startsLink } from "../document/text/fields.ts";
import { NOTICES } from "../messages/command/notices.ts";
import { describeFormatFault } from "../messages/formats.ts";
import type { LineWork } from "../stream/block-converter.ts";
import { fileCharset } from "../stream/file-charset.ts";
import { RecordError } from "../stream/line-error.ts";
import { BLOCK_BYTES, LineFilter } from "../stream/line-filter.ts";
import { eachValue, RecordFilter, type RecordWork } from "../stream/record-filter.ts";
import { positionOf, type Position } from "../url/characters.ts";
import type { Invocation } from "./arguments.ts";
import { CHARSETS } from "./charsets.ts";
import { argumentsOf } from "./command-line.ts";
import { BadInput, Failure, located } from "./failure.ts";
import { currentLanguage, localized } from "./language.ts";
import { sourceName, sourcesOf, type Chunks } from "./sources.ts";
import { notifyOnce } from "./status.ts";
import { isTerminal, print, STDOUT } from "./system.ts";
import { asLines, showControls, showMixedLines } from "./terminal.ts";

export interface Input {
  /** Safe to show. */
  readonly name: string;
  readonly choice: Choice;
  readonly isArgument: boolean;
}

export interface FileWork extends LineWork {
  /** Whether bytes that are not valid in the file's charset pass through, with a warning. */
  readonly passesForeignBytes?: boolean | undefined;
}

export type Work = FileWork | RecordWork;

type Print = (data: string | Uint8Array) => void;

const LINE_FEED = 0x0a;

/** Reads until a line is whole, and gives those bytes beside all the chunks. */
async function peek(chunks: Chunks): Promise<[head: Uint8Array, all: AsyncIterable<Uint8Array>]> {
  const rest = (async function* () {
    yield* chunks;
  })();
  let head = Buffer.alloc(0);
  while (!head.includes(LINE_FEED) && head.length < BLOCK_BYTES) {
    const { done, value } = await rest.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    yield head;
    yield* rest;
  }
  return [head, all()];
}

/** The start of a file, as text to choose its format by. */
export function headOf(bytes: Uint8Array, label: string | undefined): string {
  const charset = fileCharset(bytes, label, CHARSETS);
  return charset.decodeLossily(bytes.subarray(charset.bomLength, BLOCK_BYTES));
}

/** `choice` is the format that was broken, if the user might want another. */
export function formatFailure(
  { fault }: FormatError,
  source: string,
  { line, column }: Position,
  choice?: Choice,
): Failure {
  const notices = localized(NOTICES);
  const cause = showControls(describeFormatFault(fault, currentLanguage()));
  const isBroken = ["bad-json", "cut-json", "unclosed-quote"].includes(fault.code);
  const advice = choice && choice.by !== "name" && isBroken ? `\n${notices.readAs(choice.syntax)}` : "";
  return new Failure(`${notices.place(source, line, column)}: ${cause}${advice}`);
}

function failureOf(error: unknown, { name, choice }: Input, text: string): unknown {
  if (error instanceof FormatError) return formatFailure(error, name, positionOf(text, error.index), choice);
  if (!(error instanceof RecordError)) return located(error, text, name);
  const { cause, position } = error;
  return cause instanceof FormatError
    ? formatFailure(cause, name, position, choice)
    : new BadInput(cause, error.text, name, position);
}

/** Standard output, which takes one input after another. */
class Output {
  readonly #wantsBom: boolean;
  readonly #print: Print;
  #hasForeignBytes = false;
  #last: "nothing" | "line-end" | "text" = "nothing";

  constructor(wantsBom: boolean, write: Print) {
    this.#wantsBom = wantsBom;
    this.#print = write;
  }

  async lines(work: FileWork, name: string, charset: string | undefined, chunks: Chunks): Promise<void> {
    const warn = (line: () => number): void => {
      this.#hasForeignBytes = true;
      notifyOnce("foreign-bytes", () => localized(NOTICES).foreignBytes(name, line()));
    };
    const onForeignBytes = work.passesForeignBytes ? warn : undefined;
    const filter = new LineFilter({ ...work, onForeignBytes }, charset, CHARSETS);
    const write = (bytes: Uint8Array): void => {
      // The last line of one file must not run into the first of the next.
      if (this.#last === "text") this.#print("\n");
      this.#print(this.#hasForeignBytes && isTerminal(STDOUT) ? showMixedLines(bytes) : bytes);
      this.#last = bytes.at(-1) === LINE_FEED ? "line-end" : "text";
    };
    for await (const chunk of chunks) filter.push(chunk, write);
    filter.end(write);
  }

  async records(work: RecordWork, name: string, charset: string | undefined, chunks: Chunks): Promise<void> {
    const onFormula: RecordWork["onFormula"] = (position) =>
      notifyOnce("formula", () => localized(NOTICES).formula(name, position().line));
    const filter = new RecordFilter({ ...work, onFormula }, charset, CHARSETS);
    let isStart = true;
    const write = (text: string): void => {
      // Only the output's start has a BOM.
      if (isStart && this.#last !== "nothing")
        text = text.replace(/^\ufeff?/, this.#last === "text" ? "\n" : "");
      else if (isStart && this.#wantsBom) text = text.replace(/^\ufeff?/, "\ufeff");
      isStart = false;
      // On a terminal, a CR by itself would let a cell write over its row.
      this.#print(isTerminal(STDOUT) ? showControls(text.replaceAll("\r\n", "\n"), "\t\n\ufeff") : text);
      this.#last = text.endsWith("\n") ? "line-end" : "text";
    };
    for await (const chunk of chunks) filter.push(chunk, write);
    filter.end(write);
  }
}

/** An argument is one input: a document if its format has records, and otherwise one line, whatever it holds. */
export async function eachDocument(
  invocation: Invocation,
  named: SyntaxName | undefined,
  workFor: (input: Input) => Work,
  write: Print = print,
): Promise<void> {
  const output = new Output(invocation.has("bom") && write === print, write);
  for (const [text, name] of argumentsOf(invocation)) {
    // `https://a.example/?u=1,https://b.example/` is no row here.
    const input = { name, choice: chooseFormat(named, "", startsLink(text) ? "" : text), isArgument: true };
    try {
      const work = workFor(input);
      if ("reader" in work) await output.records(work, name, "utf-8", [Buffer.from(`${text}\n`)]);
      else write(asLines(work.convert(text)));
    } catch (error) {
      throw failureOf(error, input, text);
    }
  }
  for (const { path, charset, chunks: unread } of invocation.texts.length > 0 ? [] : sourcesOf(invocation)) {
    const [head, chunks] = await peek(unread);
    const name = sourceName(path);
    const input = { name, choice: chooseFormat(named, path, headOf(head, charset)), isArgument: false };
    try {
      const work = workFor(input);
      if ("reader" in work) await output.records(work, name, charset, chunks);
      else await output.lines(work, name, charset, chunks);
    } catch (error) {
      throw failureOf(error, input, "");
    }
  }
}

/** Converts each value of CSV or JSON. None for any other input. */
export function valueWork(
  choice: Choice,
  invocation: Invocation,
  convert: (value: string) => string,
): RecordWork | undefined {
  const hasValues = choice.syntax === "csv" || choice.syntax === "json";
  const reader = hasValues ? readerOf(choice, invocation.all("column")) : undefined;
  return reader && { reader, convert: eachValue(convert) };
}
