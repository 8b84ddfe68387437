// What the conversion of a file takes, and what comes of it.
import type { Selection } from "../document/csv.ts";
import type { FormatFault } from "../document/format.ts";
import type { Advice } from "./advice.ts";
import type { Problem } from "./convert.ts";
import type { Review } from "./review.ts";
import type { Settings } from "./settings.ts";

export interface FileRequest {
  readonly settings: Settings;
  readonly inputCharset: string;
  /** For a table, the cells to convert. Any other file is converted line by line. */
  readonly selection: Selection | undefined;
}

export interface Converted extends Pick<Review, "hints" | "skipped" | "guess"> {
  readonly state: "done";
  readonly output: Blob;
  readonly preview: string;
  /** See `countPluses`. */
  readonly pluses: number;
  /** `readable` passes bytes through that are not valid in the file's charset. */
  readonly hasForeignBytes: boolean;
  /** Of the first cell that got a leading `'`. */
  readonly formulaLine?: number | undefined;
}

export interface BadLine {
  readonly state: "bad-line";
  readonly problem: Problem;
  readonly isFileCharset: boolean;
  readonly advice: Advice;
}

export type FileResult =
  | Converted
  | BadLine
  | { readonly state: "bad-table"; readonly fault: FormatFault; readonly line: number }
  | { readonly state: "broken" };
