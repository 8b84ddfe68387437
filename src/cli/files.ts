// Reads each file, or standard input, as a whole.
import { ByteBuffer } from "../stream/byte-buffer.ts";
import { fileCharset, textOf } from "../stream/file-charset.ts";
import { lineTooLong, MAX_LINE_BYTES } from "../stream/line-error.ts";
import type { Invocation } from "./arguments.ts";
import { CHARSETS } from "./charsets.ts";
import { located } from "./failure.ts";
import { sourceName, sourcesOf, type Chunks } from "./sources.ts";
import { print } from "./system.ts";

export async function readAll(chunks: Chunks): Promise<Uint8Array> {
  const whole = new ByteBuffer();
  for await (const chunk of chunks) {
    if (whole.length + chunk.length > MAX_LINE_BYTES) throw lineTooLong(1);
    whole.append(chunk);
  }
  return whole.view();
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
      input = invocation.has("bytes")
        ? Buffer.from(bytes).toString("latin1")
        : textOf(bytes, fileCharset(bytes, charset, CHARSETS));
      print(convert(input));
    } catch (error) {
      throw located(error, input, sourceName(path));
    }
  }
}
