// The files that links lead to, as the caller shows them, and what can be wrong with a link to one.
import type { Severity } from "../../inspect/types.ts";

/** A Markdown or HTML file, as far as links are concerned. */
export interface Page {
  readonly language: "html" | "markdown";
  readonly anchors: Iterable<string> & { has(name: string): boolean };
  /** By slug, the headings that a slug cannot tell apart: "C++" and "C#", or "v1.10" and "v11.0". */
  readonly headings?: ReadonlyMap<string, string>;
  /** The `href` of its `<base>`. */
  readonly base?: string | undefined;
}

/** A file or a folder. */
export interface Entry {
  readonly name: string;
  /** None for the root, above which nothing is read. */
  readonly parent: Entry | undefined;
  /** A link to or through what cannot or may not be read is not followed. */
  readonly kind: "file" | "folder" | "unreadable";
  /** By their exact names. A file has none. */
  readonly children: ReadonlyMap<string, Entry>;
  /** None for other kinds of file. */
  readonly page: Page | "unreadable" | undefined;
}

/** Where a link is written. */
export interface Origin {
  readonly page: Page;
  /** None if the page lies outside the root. */
  readonly folder: Entry | undefined;
  /** Where `/` is, if that is known. */
  readonly root: Entry | undefined;
  /** The project's folder, up to which a missing `../` is looked for. */
  readonly top: Entry | undefined;
}

/** One way in which a link's spelling differs from its target's. */
export type Difference =
  | "case"
  | "width"
  | "punctuation"
  | "nfc"
  | "nfd"
  | "plus"
  | "raw-percent"
  | "raw-delimiter"
  | "separator"
  | "layers"
  | "charset"
  | "parent"
  | "root"
  | "hash";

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
