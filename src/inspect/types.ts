import type { PartKind, ReadOptions } from "../query/parsed-url.ts";
import type { PlusPlace } from "../url/plus.ts";
import type { FindingCode } from "./codes.ts";

export type { FindingCode };

export interface Part {
  kind: PartKind;
  /** Where `raw` starts: in the input, or for an inner part, as `parts` says. */
  index: number;
  /** Where the part lies in the input, at any depth. */
  start: number;
  end: number;
  /** As written. A param's is `name=value`. */
  raw: string;
  /** A param's decoded name. */
  name?: string;
  /** Decoded once, leniently, in a guessed charset. `+` is a space in params; a host is in Unicode. */
  value: string;
  /** The guessed charset, where it is not UTF-8. */
  charset?: string;
  /** A URL inside the value (`index` counts in `value`), or a fragment's params (`index` counts in `raw`). */
  parts?: Part[];
}

export type Severity = "error" | "warning" | "note";

export type Disagreement = "duplicate" | "letter-case" | "semicolon" | "renamed" | "dropped";
export type QueryParser = "php.parse_str" | "go.ParseQuery" | "dotnet.ParseQueryString";

interface Details {
  /** In a Content-Disposition header. `name` is the one that was meant. */
  "file-name": { name: string };
  "hash-in-value": { name: string };
  "unencoded-url": { name: string };
  "split-value": { name: string };
  /** `survived` is the decoded text before the cut. */
  truncated: { survived: string };
  "legacy-charset": { charset: string };
  /** `layers` counts the surplus ones. */
  "double-encoded": { layers: number };
  "plus-ambiguous": { within: PlusPlace };
  /** `charset` is what the UTF-8 was taken for. */
  mojibake: { charset: string };
  /** The first few, as `U+200B`. */
  invisible: { codePoints: string[] };
  /** `parsers` are those that differ from `URLSearchParams`. */
  "parsers-disagree": { reason: Disagreement; name: string; parsers: QueryParser[] };
}

/** What each finding's message needs. Most need nothing. */
export type FindingDetails = Details & Record<Exclude<FindingCode, keyof Details>, undefined>;

/** A code, with the details that belong to it. */
export type Diagnosis = {
  [Code in FindingCode]: FindingDetails[Code] extends undefined
    ? { code: Code; details?: undefined }
    : { code: Code; details: FindingDetails[Code] };
}[FindingCode];

export type Finding = Diagnosis & {
  severity: Severity;
  /** Whether the text cannot have been meant, so that `repair` applies the fix unasked. */
  safe: boolean;
  /** In the input, also for a fault inside a nested URL. */
  index: number;
  length: number;
  /** Replaces that span, and makes the finding go away. */
  fix?: string;
  /** The damaged characters, where they are several stretches with sound text between them. */
  marks?: { index: number; length: number }[];
};

export interface Inspection {
  parts: Part[];
  /** In the order of the input. */
  findings: Finding[];
}

export type InspectOptions = ReadOptions;

export interface RepairOptions extends ReadOptions {
  /** Also apply the fixes that are guesses: a working URL could look like their damage. */
  unsafe?: boolean | undefined;
}

export interface Repair {
  text: string;
  /** The steps, in order. Each one's `index` counts in the text as the steps before it left it. */
  fixed: Finding[];
  /** The findings of `text`. */
  remaining: Finding[];
}
