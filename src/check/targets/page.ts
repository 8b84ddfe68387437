// What is kept of each page to the end of a run. It is packed into strings, which are smaller than sets and objects.
import type { Heading, PageNotes } from "../../document/format.ts";
import { ALL_RULES, GITHUB, idsOf } from "../sites/heading-ids.ts";
import type { Page, Place } from "./types.ts";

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
  readonly place: Place | undefined;
  readonly anchors: Page["anchors"];
  readonly base: string | undefined;
  readonly isPartial: boolean;
  readonly #headings: string;

  constructor(text: string, notes: PageNotes, language: Page["language"], place: Place | undefined) {
    const { anchors, headings } = notes;
    const { ids: rules = [GITHUB], ownHeadings } = place?.site.generator ?? {};
    const unparsed = ((ownHeadings && text.match(ownHeadings)) ?? []).map((text) => ({ text }));
    for (const rule of rules) for (const id of idsOf([...headings, ...unparsed], rule)) anchors.add(id);
    this.language = language;
    this.place = place;
    // A slice of a string keeps the whole of it alive, and a clone does not.
    this.anchors = anchors.size > MAX_LISTED ? structuredClone(anchors) : new AnchorList(anchors);
    this.base = notes.base && structuredClone(notes.base);
    // A page with settings and no heading gets its content from a layout or a component.
    this.isPartial =
      place !== undefined && (notes.includes === true || (notes.hasFrontMatter && headings.length === 0));
    this.#headings = JSON.stringify(headings);
  }

  get headings(): Page["headings"] {
    const headings = JSON.parse(this.#headings) as Heading[];
    const own = this.place?.site.generator.ids[0] ?? GITHUB;
    const byRule = [own, ...ALL_RULES].map((rule) => idsOf(headings, rule));
    return headings.map(({ text }, index) => {
      const [id = "", ...ids] = byRule.map((each) => each[index] ?? "");
      return { text, id, ids };
    });
  }
}
