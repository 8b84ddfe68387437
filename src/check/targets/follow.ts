// Follows a local link to its file and its anchor, and where it misses, looks for what was meant.
import type { Charsets } from "../../charsets/catalog.ts";
import { slice, type Span } from "../../url/spans.ts";
import { splitUrl } from "../../url/url.ts";
import { followsOwnRule } from "../sites/own-rule.ts";
import { vouchesFor } from "../sites/site.ts";
import { anchorsLike, hasAnchor, mayHaveAnchor } from "./anchors.ts";
import { climbsOutOf, filesShownFor, routesFrom, routesFromAbove, walk, type Route } from "./paths.ts";
import { MAX_CANDIDATES, nameOf } from "./spelling.ts";
import type { Candidate, Difference, Entry, Origin, Page, TargetFinding } from "./types.ts";

/**
 * Why a link is not followed: it starts from `/`, it leaves what may be read, the site's generator resolves it,
 * or the site has its own rule for heading ids.
 */
export type Doubt = "needs-root" | "unknown" | "generated" | "own-ids";

export type Outcome = "reached" | Doubt | TargetFinding;

/** Whether a link has neither a scheme nor a host. */
export const isLocal = (url: string): boolean => !/^\s*(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i.test(url);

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

const FROM_ROOT = /^[/\\]/;

/** The top of the page, and a script's routes. */
const NO_ANCHOR = /^(?:$|top$|[/!])/i;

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
    const far = FROM_ROOT.test(path) ? [] : routesFromAbove(this.#start, path, this.#origin, this.#charsets);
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

/** `/guide/a/`, where a generator publishes `guide/a.md`. */
function folderUrlOf({ name }: Origin, parent: Entry): Entry[] {
  const stem = name.replace(/\.\w+$/, "");
  if (/^(?:_?index|readme)$/i.test(stem)) return [];
  const children = parent.children.get(stem)?.children ?? new Map<string, Entry>();
  return [
    {
      name: stem,
      parent,
      kind: "folder",
      children,
      page: undefined,
      isSymbolicLink: false,
      read: () => "",
      links: () => [],
    },
  ];
}

/** The folders that a path may start from. */
function startsOf(path: string, origin: Origin): readonly Entry[] | Doubt {
  const { base, site } = origin.page;
  if (base && !isLocal(base)) return "unknown";
  const roots = [...origin.roots, ...(site?.roots ?? [])];
  if (FROM_ROOT.test(path)) return roots.length > 0 ? roots : "needs-root";
  const start = FROM_ROOT.test(base ?? "") ? (roots[0] ?? "needs-root") : (origin.folder ?? "unknown");
  if (typeof start === "string") return start;
  if (site) {
    const hasFolderUrl = site.generator.hasFolderUrls && !path.endsWith(".md");
    return [
      start,
      ...(hasFolderUrl ? folderUrlOf(origin, start) : []),
      ...(path.startsWith(".") ? [] : site.searched),
    ];
  }
  if (!base) return [start];
  const segments = (base.split(/[?#]/, 1)[0] ?? "").split(/[/\\]/);
  // The last segment is a file's name, unless it is `..`.
  const [folder] = walk(start, segments.with(-1, segments.at(-1) === ".." ? ".." : ".").join("/"), origin);
  return folder?.kind === "folder" ? [folder] : "unknown";
}

/** A link, with the spans of its path and its anchor. */
interface Parts {
  readonly text: string;
  readonly path: Span;
  readonly fragment: Span;
}

function missAnchor(
  pages: readonly Page[],
  { text, fragment }: Parts,
  origin: Origin,
  charsets: Charsets,
): Outcome {
  const written = slice(text, fragment);
  if (pages.length === 0 || NO_ANCHOR.test(written)) return "reached";
  const isPossible = pages.some((page) => mayHaveAnchor(page, written));
  if (isPossible && (pages.some(({ site }) => site?.hasOwnIds) || followsOwnRule(origin))) return "own-ids";
  if (pages.some(({ isPartial }) => isPartial)) return "generated";
  return findingOf("anchor", text, fragment, anchorsLike(pages, written, charsets));
}

/** None if no file is there. */
function followFrom(start: Entry, parts: Parts, origin: Origin, charsets: Charsets): Outcome | undefined {
  const { text, path, fragment } = parts;
  const [written, anchor] = [slice(text, path), slice(text, fragment)];
  const root = FROM_ROOT.test(written) ? start : origin.roots.length > 0 && origin.top;
  if (root && climbsOutOf(root, start, written)) return "unknown";
  const entries = walk(start, written, origin);
  if (entries[0]?.kind === "unreadable") return "unknown";
  const read = anchor ? filesShownFor(entries).map(({ page }) => page) : [];
  if (read.includes("unreadable")) return "unknown";
  const pages = read.filter((page) => typeof page === "object");
  if (pages.some((page) => hasAnchor(page, anchor))) return "reached";
  const inName =
    path.end < text.length ? new Search(text, path, start, origin, charsets).inName() : undefined;
  return inName ?? (entries.length > 0 ? missAnchor(pages, parts, origin, charsets) : undefined);
}

/** On GitHub, `../../issues` and `../../releases/tag/v1.0` lead out of the files to pages of the repository. */
function leadsToGithub(path: string, start: Entry, { top }: Origin): boolean {
  const edge = /\.\w+$/.test(path) ? top?.parent : top;
  return edge !== undefined && !/\.(?:mdx?|html?)$/.test(path) && climbsOutOf(edge, start, path);
}

/** `[id].md` stands for any number of pages. */
const hasDynamicRoute = (path: string, start: Entry, origin: Origin): boolean =>
  [...(walk(start, path.replace(/[^/]*$/, ""), origin)[0]?.children.keys() ?? [])].some((name) =>
    /\[\w+\].*\.md$/.test(name),
  );

const distanceOf = ({ fix, details }: TargetFinding): number =>
  fix === undefined && details.targets.length === 0 ? Number.MAX_SAFE_INTEGER : details.differences.length;

function followParts(parts: Parts, origin: Origin, charsets: Charsets): Outcome {
  const { page } = origin;
  const written = slice(parts.text, parts.path);
  if (!written) {
    if (page.base) return "unknown";
    return hasAnchor(page, slice(parts.text, parts.fragment))
      ? "reached"
      : missAnchor([page], parts, origin, charsets);
  }
  const starts = startsOf(written, origin);
  if (typeof starts === "string") return starts;
  const outcomes = starts.map((start) => followFrom(start, parts, origin, charsets));
  const found = outcomes.includes("reached") ? "reached" : outcomes.find(Boolean);
  if (found) return found;
  if (page.site) {
    const isDynamic = starts.some((start) => hasDynamicRoute(written, start, origin));
    if (isDynamic || !vouchesFor(page.site, written, origin)) return "generated";
  } else if (starts.some((start) => leadsToGithub(written, start, origin))) {
    return "unknown";
  }
  return starts
    .map((start) => new Search(parts.text, parts.path, start, origin, charsets).misspelled())
    .reduce((nearest, each) => (distanceOf(each) < distanceOf(nearest) ? each : nearest));
}

/** Takes a link that `isLocal`. A fix mends the file or the anchor, so a link may need two. */
export function follow(url: string, origin: Origin, charsets: Charsets): Outcome {
  const { text, locate, path, fragment = { start: text.length, end: text.length } } = splitUrl(url);
  // What follows `:~:` is for the browser: a text to scroll to.
  const end = fragment.start + slice(text, fragment).search(/:~:|$/);
  const outcome = followParts({ text, path, fragment: { start: fragment.start, end } }, origin, charsets);
  if (typeof outcome === "string") return outcome;
  const span = locate({ start: outcome.index, end: outcome.index + outcome.length });
  const finding = { ...outcome, index: span.start, length: span.end - span.start };
  // Git on macOS commits an NFD name in NFC. Only HTML outside a repository is served as it lies.
  if (
    outcome.details.differences.includes("nfd") &&
    (origin.isInRepository || origin.page.language !== "html")
  )
    delete finding.fix;
  return finding;
}
