// Follows a local link to its file and its anchor, and where it misses, looks for what was meant.
import type { Charsets } from "../../charsets/catalog.ts";
import { slice, type Span } from "../../url/spans.ts";
import { splitUrl } from "../../url/url.ts";
import { climbsOutOf, filesShownFor, routesFrom, routesFromAbove, walk, type Route } from "./paths.ts";
import {
  foldAnchor,
  MAX_CANDIDATES,
  NameIndex,
  nameOf,
  respell,
  tellsApart,
  type Spelling,
} from "./spelling.ts";
import type { Difference, Entry, Origin, Page, TargetFinding } from "./types.ts";

/** `needs-root` is a link from `/`, and `unknown` one that leaves what may be read. */
export type Outcome = "reached" | "needs-root" | "unknown" | TargetFinding;

/** Whether a link has neither a scheme nor a host. */
export const isLocal = (url: string): boolean => !/^\s*(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i.test(url);

/** New text for the span of a link that is at fault. */
interface Candidate {
  readonly fix: string;
  readonly target: string;
  readonly differences: readonly Difference[];
}

function findingOf(
  kind: "file" | "anchor",
  text: string,
  { start, end }: Span,
  candidates: readonly Candidate[],
): TargetFinding {
  const written = text.slice(0, end);
  const only = candidates.length === 1 ? candidates[0] : undefined;
  return {
    code: only ? `misspelled-${kind}` : `missing-${kind}`,
    severity: kind === "file" ? "error" : "warning",
    safe: false,
    index: start,
    length: end - start,
    ...(only && { fix: only.fix }),
    details: {
      name: nameOf(written) ?? written,
      targets: candidates.slice(0, MAX_CANDIDATES).map(({ target }) => target),
      differences: [...new Set(only?.differences)],
    },
  };
}

/** The top of the page, and a script's routes. */
const NO_ANCHOR = /^(?:$|top$|[/!])/i;
/** GitHub's own: lines of the source, a folder's README, and footnotes. */
const GITHUB_ANCHOR = /^(?:L\d+(?:C\d+)?(?:-L\d+(?:C\d+)?)?$|readme$|user-content-fn(?:ref)?-)/;

/** A browser tries a fragment as it is written, and then decoded. */
function hasAnchor({ anchors, language }: Page, fragment: string): boolean {
  const name = nameOf(fragment) ?? fragment;
  if (anchors.has(fragment) || anchors.has(name)) return true;
  return (
    language === "markdown" && (GITHUB_ANCHOR.test(name) || anchors.has(name.replace(/^user-content-/, "")))
  );
}

const indexes = new WeakMap<Page, NameIndex>();

function anchorsLike(pages: readonly Page[], written: string, charsets: Charsets): Candidate[] {
  const found = new Map<string, Spelling>();
  for (const page of pages) {
    const index = indexes.get(page) ?? new NameIndex(page.anchors, foldAnchor);
    indexes.set(page, index);
    for (const like of index.like(written, charsets)) {
      if (!tellsApart(nameOf(written) ?? written, like.name, page.headings?.get(like.name)))
        found.set(like.name, like);
    }
  }
  return Array.from(found.values(), ({ name, differences }) => ({
    fix: respell(name, written.replaceAll("#", ""), "fragment"),
    target: `#${name}`,
    differences,
  }));
}

/** `(setup)` for `(#setup)`. `LICENSE` and `app.js` are files, though a heading may well have its name. */
function withLostHash(path: string, { page }: Origin, charsets: Charsets): Candidate[] {
  if (/[/\\]|^[A-Z_]+$|\.[A-Za-z]\w*$/.test(path)) return [];
  return anchorsLike([page], path, charsets).map(({ fix, target, differences }) => ({
    fix: `#${fix}`,
    target,
    differences: ["hash", ...(target === `#${path}` ? [] : differences)],
  }));
}

/** One link on its way. */
class Search {
  readonly #text: string;
  readonly #path: Span;
  readonly #start: Entry;
  readonly #origin: Origin;
  readonly #charsets: Charsets;

  constructor(text: string, path: Span, start: Entry, origin: Origin, charsets: Charsets) {
    this.#text = text;
    this.#path = path;
    this.#start = start;
    this.#origin = origin;
    this.#charsets = charsets;
  }

  /** `C#/intro.html`: a `#` or `?` that ends the path may be part of a name. */
  inName(): TargetFinding | undefined {
    const { start, end: pathEnd } = this.#path;
    const ends = Array.from(this.#text.slice(pathEnd).matchAll(/[#?]|$/g), ({ index }) => pathEnd + index);
    for (const end of ends.slice(1, MAX_CANDIDATES).reverse()) {
      const escaped = this.#text.slice(start, end).replace(/[#?]/g, encodeURIComponent);
      const count = (path: string): number => path.split(/%23|%3F/i).length;
      const routes = routesFrom(this.#start, escaped, this.#origin, this.#charsets).filter(
        ({ path }) => count(path) >= count(escaped),
      );
      if (routes.length > 0)
        return findingOf("file", this.#text, { start, end }, candidatesOf(routes, "raw-delimiter"));
    }
    return undefined;
  }

  /** What is wrong with a path that leads nowhere. */
  misspelled(): TargetFinding {
    const path = slice(this.#text, this.#path);
    const files = candidatesOf(this.#routes(path));
    const isAllPath = this.#path.end === this.#text.length;
    const anchors = isAllPath ? withLostHash(path, this.#origin, this.#charsets) : [];
    const candidates =
      files.length + anchors.length > 0 ? [...files, ...anchors] : this.#separated(path, isAllPath);
    return findingOf(
      anchors.length === 1 && files.length === 0 ? "anchor" : "file",
      this.#text,
      this.#path,
      candidates,
    );
  }

  /** A file in another folder counts if it is spelled rightly, or if there is nothing nearer. */
  #routes(path: string): Route[] {
    const near = routesFrom(this.#start, path, this.#origin, this.#charsets);
    const far = /^[/\\]/.test(path) ? [] : routesFromAbove(this.#start, path, this.#origin, this.#charsets);
    const exact = [...near, ...far.filter(({ differences }) => differences.length === 1)];
    return exact.length > 0 ? exact : far;
  }

  /** `docs%2Fguide.md%23setup`: the separators may be escaped, full-width or backslashes. */
  #separated(written: string, isAllPath: boolean): Candidate[] {
    const slashed = written.replace(/%(?:25)*(?:2F|5C)|[\\／]/gi, "/").replace(/^\/+/, "/");
    const [, path = slashed, fragment] = (isAllPath && /^(.*?)(?:%(?:25)*23|＃)(.*)$/.exec(slashed)) || [];
    if (path === written || path.startsWith("/") !== written.startsWith("/")) return [];
    const after = fragment === undefined ? "" : `#${fragment}`;
    if (!path) return [{ fix: after, target: nameOf(after) ?? after, differences: ["separator"] }];
    return candidatesOf(
      this.#routes(path).map((route) => ({ ...route, path: route.path + after })),
      "separator",
    );
  }
}

const candidatesOf = (routes: readonly Route[], ...also: Difference[]): Candidate[] =>
  routes.map(({ path, differences }) => ({
    fix: path,
    target: nameOf(path) ?? path,
    differences: [...also, ...differences],
  }));

/** The folder that a path starts from. */
function startOf(path: string, origin: Origin): Entry | "needs-root" | "unknown" {
  const { base } = origin.page;
  if (base && !isLocal(base)) return "unknown";
  if (/^[/\\]/.test(path)) return origin.root ?? "needs-root";
  const start = /^[/\\]/.test(base ?? "") ? (origin.root ?? "needs-root") : (origin.folder ?? "unknown");
  if (!base || typeof start === "string") return start;
  const segments = (base.split(/[?#]/, 1)[0] ?? "").split(/[/\\]/);
  // The last segment is a file's name, unless it is `..`.
  const [folder] = walk(start, segments.with(-1, segments.at(-1) === ".." ? ".." : ".").join("/"), origin);
  return folder?.kind === "folder" ? folder : "unknown";
}

function followAnchor(pages: readonly Page[], text: string, fragment: Span, charsets: Charsets): Outcome {
  const written = slice(text, fragment);
  if (pages.length === 0 || NO_ANCHOR.test(written)) return "reached";
  return findingOf("anchor", text, fragment, anchorsLike(pages, written, charsets));
}

function followParts(text: string, path: Span, fragment: Span, origin: Origin, charsets: Charsets): Outcome {
  const [written, anchor] = [slice(text, path), slice(text, fragment)];
  if (!written) {
    if (origin.page.base) return "unknown";
    return hasAnchor(origin.page, anchor) ? "reached" : followAnchor([origin.page], text, fragment, charsets);
  }
  const start = startOf(written, origin);
  if (typeof start === "string") return start;
  if (origin.root && climbsOutOf(origin.root, start, written)) return "unknown";
  const entries = walk(start, written, origin);
  if (entries[0]?.kind === "unreadable") return "unknown";
  const read = anchor ? filesShownFor(entries).map(({ page }) => page) : [];
  if (read.includes("unreadable")) return "unknown";
  const pages = read.filter((page) => typeof page === "object");
  if (pages.some((page) => hasAnchor(page, anchor))) return "reached";

  const search = new Search(text, path, start, origin, charsets);
  const inName = path.end < text.length ? search.inName() : undefined;
  if (inName) return inName;
  if (entries.length > 0) return followAnchor(pages, text, fragment, charsets);
  // On GitHub, `../../issues` and `../../releases/tag/v1.0` lead out of the files to pages of the repository.
  const edge = /\.\w+$/.test(written) ? origin.top?.parent : origin.top;
  if (edge && !/\.(?:mdx?|html?)$/.test(written) && climbsOutOf(edge, start, written)) return "unknown";
  return search.misspelled();
}

/** Takes a link that `isLocal`. A fix mends the file or the anchor, so a link may need two. */
export function follow(url: string, origin: Origin, charsets: Charsets): Outcome {
  const { text, locate, path, fragment = { start: text.length, end: text.length } } = splitUrl(url);
  // What follows `:~:` is for the browser: a text to scroll to.
  const end = fragment.start + slice(text, fragment).search(/:~:|$/);
  const outcome = followParts(text, path, { start: fragment.start, end }, origin, charsets);
  if (typeof outcome === "string") return outcome;
  const span = locate({ start: outcome.index, end: outcome.index + outcome.length });
  return { ...outcome, index: span.start, length: span.end - span.start };
}
