// Where input comes from when there are no arguments: the -f files, or else standard input.
import { closeSync, fstatSync, openSync } from "node:fs";
import { NOTICES } from "../messages/command/notices.ts";
import { BLOCK_BYTES } from "../stream/line-filter.ts";
import type { Invocation } from "./arguments.ts";
import { Failure } from "./failure.ts";
import { localized } from "./language.ts";
import { clearProgress, notify, startProgress } from "./status.ts";
import { ioFailure, isOutputFile, isTerminal, isWindowsConsole, read, STDERR, STDIN } from "./system.ts";
import { showControls } from "./terminal.ts";

/** Each is valid until the next is asked for. */
export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export interface Source {
  /** `-` for standard input. */
  readonly path: string;
  /** The label of its charset, if that is known. */
  readonly charset: string | undefined;
  readonly chunks: Chunks;
}

/** Safe to show. */
export const sourceName = (path: string): string =>
  path === "-" ? localized(NOTICES).standardInput : showControls(path);

function promptIfTyping(): void {
  if (!isTerminal(STDIN) || !isTerminal(STDERR)) return;
  const { waitingForInput, waitingForInputOnWindows } = localized(NOTICES);
  notify(isWindowsConsole(STDIN) ? waitingForInputOnWindows : waitingForInput);
}

/** One for all files, which are read one after another: fresh memory costs more than a small file does. */
const buffer = new Uint8Array(BLOCK_BYTES);

function* readChunks(path: string): Generator<Uint8Array> {
  let descriptor = STDIN;
  try {
    if (path === "-") promptIfTyping();
    else descriptor = openSync(path, "r");
    const stats = fstatSync(descriptor);
    const advance = startProgress(stats.isFile() ? stats.size : 0);
    for (let count; (count = read(descriptor, buffer)) > 0; advance(count)) yield buffer.subarray(0, count);
  } catch (error) {
    throw ioFailure(sourceName(path), error);
  } finally {
    clearProgress();
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

const CTRL_Z = 0x1a;

/** Node's stream gives what is typed as UTF-8, but takes Ctrl+Z for a character like any other. */
async function* readWindowsConsole(): AsyncGenerator<Uint8Array> {
  promptIfTyping();
  for await (const chunk of process.stdin as AsyncIterable<Uint8Array>) {
    const end = chunk.indexOf(CTRL_Z);
    yield end < 0 ? chunk : chunk.subarray(0, end);
    if (end >= 0) return;
  }
}

/** Each format's first bytes, in hex, and a command that unpacks it to standard output. */
const COMPRESSED: readonly [format: string, signature: RegExp, unpack: string][] = [
  ["gzip", /^1f8b08/, "gzip -dc"],
  ["bzip2", /^425a683[1-9]314159265359/, "bzip2 -dc"],
  ["xz", /^fd377a585a00/, "xz -dc"],
  ["Zstandard", /^28b52ffd/, "zstd -dc"],
  ["LZ4", /^04224d18/, "lz4 -dc"],
  ["ZIP", /^504b0304/, "unzip -p"],
  ["7z", /^377abcaf271c/, "7z x -so"],
];
const LONGEST_SIGNATURE = 10;

function* refusingCompressed(chunks: Iterable<Uint8Array>, path: string): Generator<Uint8Array> {
  let head = "";
  for (const chunk of chunks) {
    if (head.length < 2 * LONGEST_SIGNATURE) {
      head += Buffer.from(chunk.subarray(0, LONGEST_SIGNATURE)).toString("hex");
      const [format, , unpack] = COMPRESSED.find(([, signature]) => signature.test(head)) ?? [];
      if (format && unpack)
        throw new Failure(localized(NOTICES).compressed(sourceName(path), format, unpack));
    }
    yield chunk;
  }
}

/** Refuses to read the file that the output goes to: it would never end. */
export function sourceOf(path: string, invocation: Invocation): Source {
  if (isOutputFile(path === "-" ? STDIN : path))
    throw new Failure(localized(NOTICES).inputIsOutput(sourceName(path)));
  if (path === "-" && isWindowsConsole(STDIN))
    return { path, charset: "utf-8", chunks: readWindowsConsole() };
  const chunks = invocation.has("bytes") ? readChunks(path) : refusingCompressed(readChunks(path), path);
  return { path, charset: invocation.last("input-charset"), chunks };
}

/** All at once, so that a refusal comes before anything is written. */
export const sourcesOf = (invocation: Invocation): Source[] =>
  (invocation.has("file") ? invocation.all("file") : ["-"]).map((path) => sourceOf(path, invocation));
