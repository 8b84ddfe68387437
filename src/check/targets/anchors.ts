// Finds a link's anchor in a page, and where it misses, the anchors that it may have meant.
import type { Charsets } from "../../charsets/catalog.ts";
import { foldAnchor, NameIndex, nameOf, respell, tellsApart, type Spelling } from "./spelling.ts";
import type { Candidate, Page } from "./types.ts";

/** GitHub's own: lines of the source, a folder's README, and footnotes. */
const GITHUB_ANCHOR = /^(?:L\d+(?:C\d+)?(?:-L\d+(?:C\d+)?)?$|readme$|user-content-fn(?:ref)?-)/;
/** Each generator has its own spelling: `fn:1`, `fnref1`, `footnote-a`. */
const FOOTNOTE = /^(?:fn(?:ref)?[\d:-]|footnote-)/;

/** A browser tries a fragment as it is written, and then decoded. */
export function hasAnchor({ anchors, language, site }: Page, fragment: string): boolean {
  const name = nameOf(fragment) ?? fragment;
  if (anchors.has(fragment) || anchors.has(name)) return true;
  if (site) return FOOTNOTE.test(name);
  return (
    language === "markdown" && (GITHUB_ANCHOR.test(name) || anchors.has(name.replace(/^user-content-/, "")))
  );
}

const possibleFolds = new WeakMap<Page, Set<string>>();

/** Whether some rule for ids could make this anchor of one of the page's headings. */
export function mayHaveAnchor(page: Page, fragment: string): boolean {
  const folds = possibleFolds.get(page) ?? new Set(page.possibleIds.filter(Boolean).map(foldAnchor));
  possibleFolds.set(page, folds);
  return folds.has(foldAnchor(nameOf(fragment) ?? fragment));
}

const indexes = new WeakMap<Page, { names: NameIndex; headings: Map<string, string> }>();

export function anchorsLike(pages: readonly Page[], written: string, charsets: Charsets): Candidate[] {
  const found = new Map<string, Spelling>();
  for (const page of pages) {
    const index = indexes.get(page) ?? {
      names: new NameIndex(page.anchors, foldAnchor),
      // A slug cannot tell "C++" from "C#", or "v1.10" from "v11.0".
      headings: new Map(
        page.headings.flatMap(({ id, text }) => (/\d\W*\d|[a-z][+#]/i.test(text) ? [[id, text]] : [])),
      ),
    };
    indexes.set(page, index);
    for (const like of index.names.like(written, charsets)) {
      if (!tellsApart(nameOf(written) ?? written, like.name, index.headings.get(like.name)))
        found.set(like.name, like);
    }
  }
  return Array.from(found.values(), ({ name, differences }) => ({
    fix: respell(name, written.replaceAll("#", ""), "fragment"),
    target: `#${name}`,
    differences,
  }));
}
