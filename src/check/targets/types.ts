// The files that links lead to, as the caller shows them, and what can be wrong with a link to one.
import type { Severity } from "../../inspect/types.ts";
import type { Generator, Routing } from "../sites/generators.ts";

/** How pages are published. */
export interface Site {
  readonly generator: Generator;
  readonly source: Entry;
  /** The folders that are published at `/`. */
  readonly roots: readonly Entry[];
  /** Those from which a path with no leading `.` is tried too. */
  readonly searched: readonly Entry[];
  readonly hasOwnIds: boolean;
  readonly hasFolderUrls: boolean;
  readonly sharesDefinitions: boolean;
  /** The paths of its pages, if it lists them. */
  readonly contents: ReadonlySet<string> | undefined;
  /** What holds under its settings. */
  readonly routing: readonly Routing[];
}

/** Where a page lies in its site. */
export interface Place {
  readonly site: Site;
  /** From the source folder. */
  readonly path: string;
  readonly routing: readonly Routing[];
}

/** A Markdown or HTML file, as far as links are concerned. */
export interface Page {
  readonly language: "html" | "markdown";
  readonly anchors: Iterable<string> & { has(name: string): boolean };
  /** None if it is read as it lies, as on GitHub. */
  readonly place: Place | undefined;
  /** Each with its id, and with what every known rule makes of it. */
  readonly headings: readonly {
    readonly text: string;
    readonly id: string;
    readonly ids: readonly string[];
  }[];
  /** Whether its generator adds content, and so anchors, from elsewhere. */
  readonly isPartial: boolean;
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
  readonly page?: Page | "unreadable" | undefined;
  readonly isSymbolicLink?: boolean;
  /** Both are empty if the file cannot be read. */
  read?(): string;
  links?(): readonly string[];
}

/** Where a link is written. */
export interface Origin {
  readonly page: Page;
  /** None if the page lies outside the root. */
  readonly folder: Entry | undefined;
  /** The folders that the user says `/` stands for. */
  readonly roots: readonly Entry[];
  readonly isInRepository: boolean;
  /** The page's root, or else the project's folder, up to which a missing `../` is looked for. */
  readonly top: Entry | undefined;
}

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
  readonly target: string;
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
