// Converts the files, or standard input: line by line, or each as a whole.
import { NOTICES } from "../messages/command/notices.ts";
import type { LineWork } from "../stream/block-converter.ts";
import { ByteBuffer } from "../stream/byte-buffer.ts";
import { fileCharset, undecodable } from "../stream/file-charset.ts";
import { lineTooLong, MAX_LINE_BYTES } from "../stream/line-error.ts";
import { LineFilter } from "../stream/line-filter.ts";
import type { Invocation } from "./arguments.ts";
import { CHARSETS } from "./charsets.ts";
import { located } from "./failure.ts";
import { localized } from "./language.ts";
import { sourceName, sourcesOf, type Source } from "./sources.ts";
import { notify } from "./status.ts";
import { isTerminal, print, STDOUT } from "./system.ts";
import { showMixedLines } from "./terminal.ts";

export interface FileWork extends LineWork {
  /** Whether bytes that are not valid in the file's charset pass through, with a warning. */
  readonly passesForeignBytes?: boolean | undefined;
  /** Told of the bytes as they come, also of those that the kernel takes. */
  readonly onChunk?: ((bytes: Uint8Array) => void) | undefined;
  /** Told of each file before its first line. */
  readonly onFile?: ((name: string) => void) | undefined;
}

export async function eachLine(invocation: Invocation, work: FileWork): Promise<void> {
  let hasForeignBytes = false;
  let isInsideLine = false;
  for (const { path, charset, chunks } of sourcesOf(invocation)) {
    const warnOnce = (lineNumber: () => number): void => {
      if (!hasForeignBytes) notify(localized(NOTICES).foreignBytes(sourceName(path), lineNumber()));
      hasForeignBytes = true;
    };
    const write = (bytes: Uint8Array): void => {
      // The last line of one file must not run into the first of the next.
      if (isInsideLine) print("\n");
      print(hasForeignBytes && isTerminal(STDOUT) ? showMixedLines(bytes) : bytes);
      isInsideLine = bytes.at(-1) !== 0x0a;
    };
    const onForeignBytes = work.passesForeignBytes ? warnOnce : undefined;
    work.onFile?.(sourceName(path));
    const filter = new LineFilter({ ...work, onForeignBytes }, charset, CHARSETS);
    try {
      for await (const chunk of chunks) {
        work.onChunk?.(chunk);
        filter.push(chunk, write);
      }
      filter.end(write);
    } catch (error) {
      throw located(error, "", sourceName(path));
    }
  }
}

export async function readAll(chunks: Source["chunks"]): Promise<Uint8Array> {
  const whole = new ByteBuffer();
  for await (const chunk of chunks) {
    if (whole.length + chunk.length > MAX_LINE_BYTES) throw lineTooLong(1);
    whole.append(chunk);
  }
  return whole.view();
}

function textOf(bytes: Uint8Array, label: string | undefined): string {
  const charset = fileCharset(bytes, label, CHARSETS);
  const text = charset.decode(bytes);
  if (text === undefined) throw undecodable(bytes, charset, 1);
  return text;
}

/** Converts each file, or standard input, as one value. With --bytes, each byte is one character of it. */
export async function eachFile(
  invocation: Invocation,
  convert: (input: string) => string | Uint8Array,
): Promise<void> {
  for (const { path, charset, chunks } of sourcesOf(invocation)) {
    let input = "";
    try {
      const bytes = await readAll(chunks);
      input = invocation.has("bytes") ? Buffer.from(bytes).toString("latin1") : textOf(bytes, charset);
      print(convert(input));
    } catch (error) {
      throw located(error, input, sourceName(path));
    }
  }
}
