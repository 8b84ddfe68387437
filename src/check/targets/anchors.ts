// Finds a link's anchor in a page, and where it misses, the anchors that it may have meant.
import type { Charsets } from "../../charsets/catalog.ts";
import { NON_ASCII } from "../../url/characters.ts";
import type { Page } from "./page.ts";
import { nameOf, respell, tellsApart } from "./spelling.ts";
import type { Candidate } from "./types.ts";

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

/** A slug cannot tell "C++" from "C#", or "v1.10" from "v11.0". */
const BLURRED = /\d\W*\d|[a-z][+#]/i;

/** Accents, dakuten and the later letters of a Hangul syllable, which look the same apart from their base. */
const COMBINING = /[\p{M}\u1160-\u11ff]/gu;

export function anchorsLike(pages: readonly Page[], written: string, charsets: Charsets): Candidate[] {
  const asked = nameOf(written) ?? written;
  const found = new Map<string, Candidate>();
  for (const page of pages) {
    const likes = page.names.like(written, charsets);
    // MkDocs keeps no Japanese in an id, so that no spelling leads from the heading to its `_1`.
    const id = likes.length === 0 && page.place && NON_ASCII.test(asked) && page.headingLike(asked)?.id;
    if (id) likes.push({ name: id, differences: ["generated-id"] });
    for (const { name, differences } of likes) {
      const { text = "" } = page.headingLike(name) ?? {};
      if (!id && tellsApart(asked, name, BLURRED.test(text) ? text : undefined)) continue;
      const fix = respell(name, written.replaceAll("#", ""), "fragment");
      const isDecomposed = page.place && differences.includes("nfd");
      found.set(name, {
        fix: isDecomposed ? fix.replace(COMBINING, encodeURIComponent) : fix,
        differences: differences.map((each) => (isDecomposed && each === "nfd" ? "decomposed" : each)),
      });
    }
  }
  return [...found.values()];
}
