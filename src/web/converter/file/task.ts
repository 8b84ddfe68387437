// Converts the chosen file in a worker, and starts again whenever a setting changes. It goes on under other views.
import { effect, signal, type Signal } from "@preact/signals";
import { MEBIBYTE } from "../../../codec/fault-facts.ts";
import type { FileRequest, FileResult } from "../../../conversion/file-result.ts";
import { tablesState } from "../../charsets.ts";
import { file, filePluses, settings } from "../store.ts";
import { isStartRead, openTable, selectionOf } from "./start.ts";
import type { WorkerMessage } from "./worker.ts";
// oxlint-disable-next-line import/default -- Vite supplies the export.
import FileWorker from "./worker.ts?worker";

type Status =
  FileResult | { readonly state: "running"; readonly percent: number } | { readonly state: "cancelled" };

const SLICE_BYTES = MEBIBYTE;

export const status: Signal<Status> = signal({ state: "cancelled" });

export const isWorkbook = ({ name }: File): boolean => /\.(?:xls[xmb]?|ods|numbers)$/i.test(name);

let current: Worker | undefined;

export function cancel(): void {
  current?.terminate();
  current = undefined;
  status.value = { state: "cancelled" };
}

function run(source: File, request: FileRequest): Worker {
  const worker = new FileWorker();
  // A message may arrive after a cancel, or after the result.
  const report = (next: Status): void => {
    if (worker !== current || status.value.state !== "running") return;
    status.value = next;
    if (next.state !== "running") filePluses.value = next.state === "done" ? next.pluses : 0;
  };
  const feed = async (offset: number): Promise<void> => {
    report({ state: "running", percent: Math.floor((offset / (source.size || 1)) * 100) });
    const slice = await source.slice(offset, offset + SLICE_BYTES).arrayBuffer();
    worker.postMessage(slice, [slice]);
  };
  const fail = (): void => report({ state: "broken" });
  worker.addEventListener("error", fail);
  worker.addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
    if (data.state === "reading") feed(data.offset).catch(fail);
    else report(data);
  });
  worker.postMessage(request);
  return worker;
}

export function start(): void {
  cancel();
  if (!file.value || isWorkbook(file.value.source)) return;
  status.value = { state: "running", percent: 0 };
  const { source, charset } = file.value;
  const selection = openTable.value && selectionOf(openTable.value);
  if (!isStartRead.value) {
    // The start of the file, or the tables for its charset, are still on their way.
    if (tablesState.value === "failed") status.value = { state: "broken" };
    return;
  }
  current = run(source, { settings: { ...settings.value, perLine: true }, inputCharset: charset, selection });
}

effect(start);
