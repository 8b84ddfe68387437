// The start of the open file: which way it goes, and for a table, which of its columns are to be converted.
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import {
  HEAD_BYTES,
  likelyFileCharset,
  readStart,
  type TableChoices,
} from "../../../conversion/file-start.ts";
import type { Selection } from "../../../document/csv.ts";
import { CHARSETS, whenTablesAllow } from "../../charsets.ts";
import { browserHint } from "../../language.ts";
import { changeFile, isTable } from "../state.ts";
import { dispatch, file, filePluses } from "../store.ts";

const source = computed(() => file.value?.source);
const charsetName = computed(() => file.value?.charset ?? "");

/** The first bytes of a file, and what the user has changed for that file. */
const head = signal<{ readonly source: File; readonly bytes: Uint8Array }>();
const changes = signal<Partial<TableChoices>>({});

effect(() => {
  const opened = source.value;
  head.value = undefined;
  changes.value = {};
  filePluses.value = 0;
  void opened
    ?.slice(0, HEAD_BYTES)
    .arrayBuffer()
    // The worker will fail to read it too, and say so.
    .catch(() => new ArrayBuffer(0))
    .then((buffer) => {
      if (opened === source.peek()) head.value = { source: opened, bytes: new Uint8Array(buffer) };
    });
});

function fromHead<T>(read: (bytes: Uint8Array, opened: File) => T): T | undefined {
  const start = head.value;
  return start && start.source === source.value
    ? whenTablesAllow(() => read(start.bytes, start.source))
    : undefined;
}

const detected = computed(() =>
  fromHead((bytes, opened) => readStart(bytes, charsetName.value, isTable(opened), CHARSETS)),
);

effect(() => {
  const auto = detected.value?.auto;
  if (auto && auto !== file.value?.auto) dispatch(changeFile, { auto });
});

export const isStartRead: ReadonlySignal<boolean> = computed(
  () => detected.value !== undefined && detected.value.auto === file.value?.auto,
);

export const likelyCharset: ReadonlySignal<ReturnType<typeof likelyFileCharset>> = computed(() =>
  fromHead((bytes) => likelyFileCharset(bytes, charsetName.value, browserHint, CHARSETS)),
);

/** Undefined for any other file, and until the start of this one has been read. */
export const openTable: ReadonlySignal<TableChoices | undefined> = computed(
  () => detected.value?.table && { ...detected.value.table, ...changes.value },
);

export function changeTable(change: Partial<TableChoices>): void {
  changes.value = { ...changes.value, ...change };
}

export function selectionOf({ table, hasHeader, ticked }: TableChoices): Selection {
  const header = hasHeader ? table.rows[table.headerIndex] : undefined;
  return { delimiter: table.delimiter, start: header?.end ?? table.start, indexes: ticked };
}

/** Excel puts each row of a tab-separated `.csv` into one cell. */
export function tableFileName(name: string): string {
  return openTable.value?.table.delimiter === "\t" ? name.replace(/csv$/i, "tsv") : name;
}
