// What is kept of each page to the end of a run. It is packed into strings, which are smaller than sets and objects.
import type { Heading, PageNotes } from "../../document/format.ts";
import { ALL_RULES, GITHUB, idsOf } from "../sites/heading-ids.ts";
import type { Page, Site } from "./types.ts";

const MAX_LISTED = 200;

class AnchorList {
  readonly #joined: string;

  constructor(names: Iterable<string>) {
    this.#joined = ["", ...names, ""].join("\0");
  }

  has(name: string): boolean {
    return this.#joined.includes(`\0${name}\0`);
  }

  *[Symbol.iterator](): Generator<string> {
    yield* this.#joined.split("\0").slice(1, -1);
  }
}

export class ParsedPage implements Page {
  readonly language: Page["language"];
  readonly site: Site | undefined;
  readonly anchors: Page["anchors"];
  readonly base: string | undefined;
  readonly isPartial: boolean;
  readonly #headings: string;

  constructor(notes: PageNotes, language: Page["language"], site: Site | undefined) {
    const { anchors, headings } = notes;
    for (const rule of site?.generator.ids ?? [GITHUB])
      for (const id of idsOf(headings, rule)) anchors.add(id);
    this.language = language;
    this.site = site;
    // A slice of a string keeps the whole of it alive, and a clone does not.
    this.anchors = anchors.size > MAX_LISTED ? structuredClone(anchors) : new AnchorList(anchors);
    this.base = notes.base && structuredClone(notes.base);
    // A page with settings and no heading gets its content from a layout or a component.
    this.isPartial =
      site !== undefined && (notes.includes === true || (notes.hasFrontMatter && headings.length === 0));
    this.#headings = JSON.stringify(headings);
  }

  get headings(): Page["headings"] {
    const headings = JSON.parse(this.#headings) as Heading[];
    const ids = idsOf(headings, this.site?.generator.ids[0] ?? GITHUB);
    return headings.map(({ text }, index) => ({ text, id: ids[index] ?? "" }));
  }

  get possibleIds(): string[] {
    const headings = JSON.parse(this.#headings) as Heading[];
    return ALL_RULES.flatMap((rule) => idsOf(headings, rule));
  }
}
