// What can be wrong with a link to a file.
import type { Severity } from "../../inspect/types.ts";

/** One way in which a link's spelling differs from its target's. */
export type Difference =
  | "case"
  | "width"
  | "punctuation"
  | "nfc"
  | "nfd"
  | "decomposed"
  | "generated-id"
  | "plus"
  | "raw-percent"
  | "raw-delimiter"
  | "separator"
  | "layers"
  | "charset"
  | "parent"
  | "root"
  | "hash";

/** New text for the span of a link that is at fault. */
export interface Candidate {
  readonly fix: string;
  readonly differences: readonly Difference[];
}

export const TARGET_CODES = [
  "misspelled-file",
  "misspelled-anchor",
  "missing-file",
  "missing-anchor",
] as const;

export interface TargetFinding {
  readonly code: (typeof TARGET_CODES)[number];
  readonly severity: Severity;
  readonly safe: false;
  readonly index: number;
  readonly length: number;
  readonly fix?: string;
  readonly details: {
    /** What the link asks for, decoded. */
    readonly name: string;
    /** What differs in spelling alone, decoded. A misspelled link has one, and a missing one none or several. */
    readonly targets: readonly string[];
    readonly differences: readonly Difference[];
  };
}
