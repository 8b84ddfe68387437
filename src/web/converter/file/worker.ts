// The entry shares no code with the chunks that it loads: WebKit runs a worker's entry again when one imports it.
import type { FileRequest, FileResult } from "../../../conversion/file-result.ts";

/**
 * The page sends a request, and then answers each "reading" with a slice of the file, empty at its end: in WebKit,
 * a worker from file:// cannot read a blob itself.
 */
export type WorkerMessage = FileResult | { readonly state: "reading"; readonly offset: number };

const post = (message: WorkerMessage): void => postMessage(message);

const nextMessage = <Message>(): Promise<Message> =>
  new Promise((resolve) => {
    addEventListener("message", ({ data }: MessageEvent<Message>) => resolve(data), { once: true });
  });

async function* readFile(): AsyncGenerator<Uint8Array> {
  for (let offset = 0; ;) {
    post({ state: "reading", offset });
    const slice = await nextMessage<ArrayBuffer>();
    if (slice.byteLength === 0) return;
    offset += slice.byteLength;
    yield new Uint8Array(slice);
  }
}

async function convert(request: FileRequest): Promise<FileResult> {
  const { CHARSETS, withTables } = await import("../../charsets.ts");
  const { convertLines, failureOf } = await import("../../../conversion/convert-file.ts");
  const run = request.selection
    ? (await import("../../../conversion/convert-table.ts")).convertCells
    : convertLines;
  // The file is read again from its start if the work turns out to need the tables.
  return withTables(() =>
    run(readFile(), request, CHARSETS).catch((error) => failureOf(error, request.settings, CHARSETS)),
  );
}

nextMessage<FileRequest>()
  .then(convert)
  .then(post, () => post({ state: "broken" }));
