// Finds a link's anchor in a page, and where it misses, the anchors that it may have meant.
import type { Charsets } from "../../charsets/catalog.ts";
import { NON_ASCII } from "../../url/characters.ts";
import { foldAnchor, NameIndex, nameOf, respell, tellsApart } from "./spelling.ts";
import type { Candidate, Page } from "./types.ts";

/** GitHub's own: lines of the source, a folder's README, and footnotes. */
const GITHUB_ANCHOR = /^(?:L\d+(?:C\d+)?(?:-L\d+(?:C\d+)?)?$|readme$|user-content-fn(?:ref)?-)/;
/** Footnotes, as `fn:1`, `fnref1` or `footnote-a`, and a theme's own, as `__tabbed_1_2`. */
const GENERATED_ANCHOR = /^(?:fn(?:ref)?[\d:-]|footnote-|__)/;

/** A browser tries a fragment as it is written, and then decoded. */
export function hasAnchor({ anchors, language, place }: Page, fragment: string): boolean {
  const name = nameOf(fragment) ?? fragment;
  if (anchors.has(fragment) || anchors.has(name)) return true;
  if (place) return GENERATED_ANCHOR.test(name);
  return (
    language === "markdown" && (GITHUB_ANCHOR.test(name) || anchors.has(name.replace(/^user-content-/, "")))
  );
}

interface Index {
  readonly names: NameIndex;
  /** By id, those that a slug blurs: it cannot tell "C++" from "C#", or "v1.10" from "v11.0". */
  readonly headings: ReadonlyMap<string, string>;
  /** The id of each heading, by the fold of what any rule makes of it. */
  readonly ids: ReadonlyMap<string, string>;
}

const indexes = new WeakMap<Page, Index>();

function indexOf(page: Page): Index {
  const known = indexes.get(page);
  if (known) return known;
  const all = page.headings;
  const index = {
    names: new NameIndex(page.anchors, foldAnchor),
    headings: new Map(all.flatMap(({ id, text }) => (/\d\W*\d|[a-z][+#]/i.test(text) ? [[id, text]] : []))),
    ids: new Map(
      all.toReversed().flatMap(({ id, ids }) => ids.filter(Boolean).map((each) => [foldAnchor(each), id])),
    ),
  };
  indexes.set(page, index);
  return index;
}

/** Whether some rule for ids could make this anchor of one of the page's headings. */
export const mayHaveAnchor = (page: Page, fragment: string): boolean =>
  indexOf(page).ids.has(foldAnchor(nameOf(fragment) ?? fragment));

/** Accents, dakuten and the later letters of a Hangul syllable, which look the same apart from their base. */
const COMBINING = /[\p{M}\u1160-\u11ff]/gu;

export function anchorsLike(pages: readonly Page[], written: string, charsets: Charsets): Candidate[] {
  const asked = nameOf(written) ?? written;
  const found = new Map<string, Candidate>();
  for (const page of pages) {
    const { names, headings, ids } = indexOf(page);
    const likes = names.like(written, charsets);
    // MkDocs keeps no Japanese in an id, so that no spelling leads from the heading to its `_1`.
    const id = likes.length === 0 && page.place && NON_ASCII.test(asked) && ids.get(foldAnchor(asked));
    if (id) likes.push({ name: id, differences: ["generated-id"] });
    for (const { name, differences } of likes) {
      if (tellsApart(asked, name, headings.get(name))) continue;
      const isDecomposed = page.place && differences.includes("nfd");
      const shown = (text: string): string =>
        isDecomposed ? text.replace(COMBINING, encodeURIComponent) : text;
      found.set(name, {
        fix: shown(respell(name, written.replaceAll("#", ""), "fragment")),
        target: `#${shown(name)}`,
        differences: differences.map((each) => (isDecomposed && each === "nfd" ? "decomposed" : each)),
      });
    }
  }
  return [...found.values()];
}
