// Pages, and the folders and sites that they lie in, as the caller shows them.
import type { Format, Heading, PageNotes } from "../../document/format.ts";
import type { Generator, Routing } from "../sites/generators.ts";
import { ALL_RULES, GITHUB, idsOf } from "../sites/heading-ids.ts";
import { foldAnchor, NameIndex } from "./spelling.ts";

/** How pages are published. */
export interface Site {
  readonly generator: Generator;
  readonly source: Entry;
  /** The folders that are published at `/`. */
  readonly roots: readonly Entry[];
  /** Those from which a path with no leading `.` is tried too. */
  readonly searched: readonly Entry[];
  /** Without its comments. */
  readonly config: string;
  readonly hasFolderUrls: boolean;
  /** The paths of its pages, if it lists them. */
  readonly contents: ReadonlySet<string> | undefined;
}

/** Where a page lies in its site. */
export interface Place {
  readonly site: Site;
  /** From the source folder. */
  readonly path: string;
  readonly routing: readonly Routing[];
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

const MAX_LISTED = 200;

class AnchorList {
  readonly #joined: string;

  constructor(names: Iterable<string>) {
    this.#joined = ["", ...names, ""].join("\0");
  }

  has(name: string): boolean {
    return this.#joined.includes(`\0${name}\0`);
  }

  *[Symbol.iterator](): Iterator<string> {
    yield* this.#joined.split("\0").slice(1, -1);
  }
}

/** What is kept of a Markdown or HTML file to the end of a run: strings, which are smaller than sets and objects. */
export class Page {
  readonly language: Format["language"];
  /** None if it is read as it lies, as on GitHub. */
  readonly place: Place | undefined;
  readonly anchors: AnchorList | Set<string>;
  /** The `href` of its `<base>`. */
  readonly base: string | undefined;
  /** Whether its generator adds content, and so anchors, from elsewhere. */
  readonly isPartial: boolean;
  readonly #headings: string;
  #byFold: Map<string, { text: string; id: string }> | undefined;
  #names: NameIndex | undefined;

  constructor(text: string, notes: PageNotes, language: Format["language"], place: Place | undefined) {
    const { anchors, headings, includes, hasFrontMatter } = notes;
    const { ids: rules = [GITHUB], ownHeadings, ownIncludes } = place?.site.generator ?? {};
    const all = headings.concat(((ownHeadings && text.match(ownHeadings)) ?? []).map((text) => ({ text })));
    for (const rule of rules) for (const id of idsOf(all, rule)) anchors.add(id);
    this.language = language;
    this.place = place;
    // A slice of a string keeps the whole of it alive, and a clone does not.
    this.anchors = anchors.size > MAX_LISTED ? structuredClone(anchors) : new AnchorList(anchors);
    this.base = notes.base && structuredClone(notes.base);
    // A page with settings and no heading gets its content from a layout or a component.
    const isFilledIn = (includes ?? ownIncludes?.test(text)) || (hasFrontMatter && headings.length === 0);
    this.isPartial = place !== undefined && isFilledIn;
    this.#headings = JSON.stringify(all);
  }

  get names(): NameIndex {
    return (this.#names ??= new NameIndex(this.anchors, foldAnchor));
  }

  /** The first heading of which some known rule makes this anchor, spelling aside, with the id that it has here. */
  headingLike(anchor: string): { text: string; id: string } | undefined {
    if (!this.#byFold) {
      const headings = JSON.parse(this.#headings) as Heading[];
      const ids = idsOf(headings, this.place?.site.generator.ids[0] ?? GITHUB);
      const named = headings.map(({ text }, index) => ({ text, id: ids[index] ?? "" }));
      const pairs = ALL_RULES.flatMap((rule) =>
        idsOf(headings, rule).flatMap((id, index) =>
          id && named[index] ? [[foldAnchor(id), named[index]] as const] : [],
        ),
      );
      this.#byFold = new Map(pairs.reverse());
    }
    return this.#byFold.get(foldAnchor(anchor));
  }
}
