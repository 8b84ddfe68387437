// The line filters as standard streams: bytes in, UTF-8 out.
import type { Charsets } from "../charsets/catalog.ts";
import { checkOption, checkOptions } from "../codec/options.ts";
import type { Write } from "./block-converter.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { fileCharset } from "./file-charset.ts";
import { convertText, type Job } from "./job.ts";
import { LineFilter } from "./line-filter.ts";

export interface LinesOptions {
  /** The charset of the stream's own bytes, as a WHATWG label. A BOM overrules it. Default UTF-8. */
  inputCharset?: string | undefined;
}

export type ByteStream = TransformStream<Uint8Array, Uint8Array>;

export function lineStream(
  kind: Job["kind"],
  given: Job["options"] & LinesOptions,
  charsets: Charsets,
): ByteStream {
  checkOptions(given);
  const { inputCharset, ...options } = given;
  const job: Job = { kind, options };
  const convert = (line: string): string => convertText(job, line, charsets);
  // A wrong option throws from the call, not from the stream.
  checkOption(inputCharset, "inputCharset", "string");
  convert("");
  fileCharset(new Uint8Array(0), inputCharset, charsets);
  const onForeignBytes = kind === "readable" ? () => {} : undefined;
  const filter = new LineFilter({ job, convert, onForeignBytes }, inputCharset, charsets);

  // An error discards whatever is queued, but a single chunk goes straight to the reader that asked for it.
  const output = new ByteBuffer();
  const emit = (
    controller: TransformStreamDefaultController<Uint8Array>,
    step: (write: Write) => void,
  ): void => {
    try {
      step((bytes) => output.append(bytes));
    } finally {
      if (output.length > 0) controller.enqueue(output.view().slice());
      output.drop();
    }
  };
  return new TransformStream({
    transform(chunk, controller) {
      if (!ArrayBuffer.isView(chunk)) throw new TypeError("A chunk must be a Uint8Array");
      const bytes = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
      emit(controller, (write) => filter.push(bytes, write));
    },
    flush: (controller) => emit(controller, (write) => filter.end(write)),
  });
}
