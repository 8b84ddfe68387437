// Converts the ticked columns of a table, in the worker.
import type { Charsets } from "../charsets/catalog.ts";
import { csvReader, type Selection } from "../document/csv.ts";
import { FormatError } from "../document/format.ts";
import { leavesValue } from "../stream/job.ts";
import { LineError, RecordError } from "../stream/line-error.ts";
import { eachValue, RecordFilter, type RecordWork } from "../stream/record-filter.ts";
import { converterFor, problemOf } from "./convert.ts";
import { ROWS_MOVED, SAMPLE_LENGTH } from "./hints.ts";
import { jobOf, type Settings } from "./settings.ts";
import { badLine, Output, Reviewer } from "./convert-file.ts";
import type { Converted, FileRequest, FileResult } from "./file-result.ts";

async function convertCells(
  chunks: AsyncIterable<Uint8Array>,
  { settings, inputCharset }: FileRequest,
  selection: Selection,
  charsets: Charsets,
): Promise<Converted> {
  const output = new Output();
  const reviewer = new Reviewer(settings, charsets);
  const convert = converterFor(settings, charsets);
  const job = jobOf(settings);
  let sample = "";
  let formulaLine: number | undefined;
  const work: RecordWork = {
    reader: csvReader((tables) => (tables.length > 0 ? selection : undefined)),
    convert: eachValue((cell, position) => {
      if (leavesValue(job, cell)) return cell;
      if (sample.length < SAMPLE_LENGTH) sample += `${cell}\n`;
      reviewer.see(cell, () => position().line);
      return convert(cell);
    }),
    onFormula: (position) => void (formulaLine ??= position().line),
  };
  const filter = new RecordFilter(work, inputCharset, charsets);
  const encoder = new TextEncoder();
  let isStart = true;
  const write = (text: string): void => {
    output.write(encoder.encode(isStart ? text.replace(/^\ufeff/, "") : text));
    isStart = false;
  };
  for await (const chunk of chunks) filter.push(chunk, write);
  filter.end(write);
  return {
    state: "done",
    // Excel needs a BOM, whether or not the file had one.
    output: output.toBlob(true),
    preview: "",
    // A line end in a cell is quoted, and moves no row.
    hints: reviewer.hints(sample, false).filter((offer) => offer !== ROWS_MOVED),
    skipped: reviewer.skipped,
    pluses: reviewer.pluses,
    hasForeignBytes: false,
    formulaLine,
  };
}

function describe(
  { cause, text, position }: RecordError,
  settings: Settings,
  charsets: Charsets,
): FileResult {
  if (cause instanceof FormatError) return { state: "bad-table", fault: cause.fault, line: position.line };
  const { code, index, length } = cause;
  const problem = { ...problemOf(text, { code, index, length }, settings, charsets), position };
  return badLine(problem, cause instanceof LineError && cause.isFileCharset, settings, charsets);
}

export async function convertTable(
  chunks: AsyncIterable<Uint8Array>,
  request: FileRequest,
  selection: Selection,
  charsets: Charsets,
): Promise<FileResult> {
  try {
    return await convertCells(chunks, request, selection, charsets);
  } catch (error) {
    if (error instanceof RecordError) return describe(error, request.settings, charsets);
    throw error;
  }
}
