// Converts the ticked columns of a table, in the worker.
import type { Charsets } from "../charsets/catalog.ts";
import { csvReader } from "../document/csv.ts";
import { leavesValue } from "../stream/job.ts";
import { eachValue, RecordFilter, type RecordWork } from "../stream/record-filter.ts";
import { converterFor } from "./convert.ts";
import { ROWS_MOVED, SAMPLE_LENGTH } from "./hints.ts";
import { jobOf } from "./settings.ts";
import { Output, Reviewer } from "./convert-file.ts";
import type { Converted, FileRequest } from "./file-result.ts";

export async function convertCells(
  chunks: AsyncIterable<Uint8Array>,
  { settings, inputCharset, selection }: FileRequest,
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
    guess: reviewer.tally.guess,
    pluses: reviewer.pluses,
    hasForeignBytes: false,
    formulaLine,
  };
}
