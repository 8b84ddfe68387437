import { LineFilter } from "../../src/stream/line-filter.ts";
import { CHARSETS } from "./charsets.js";

/** Sends the chunks through a stream, and gives all that came out before its end or its error. */
export async function pass(stream, chunks) {
  const output = [];
  try {
    for await (const chunk of ReadableStream.from(chunks).pipeThrough(stream)) output.push(chunk);
    return { bytes: Buffer.concat(output) };
  } catch (error) {
    return { bytes: Buffer.concat(output), error };
  }
}

/** Cuts bytes at these offsets. A repeated offset makes an empty chunk. */
export function cut(bytes, offsets) {
  const ends = [...offsets.map((offset) => offset % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return ends.map((end, i) => bytes.subarray(ends[i - 1] ?? 0, end));
}

/** What a `LineFilter` makes of a file that arrives in these pieces. */
export function filtered(pieces, work) {
  const output = [];
  const write = (bytes) => output.push(Buffer.from(bytes));
  const filter = new LineFilter(work, undefined, CHARSETS);
  for (const piece of pieces) filter.push(Buffer.from(piece), write);
  filter.end(write);
  return String(Buffer.concat(output));
}
