// Follows a local link to its file and its anchor, and where it misses, looks for what was meant.
import type { Charsets } from "../../charsets/catalog.ts";
import { slice, type Span } from "../../url/spans.ts";
import { splitUrl } from "../../url/url.ts";
import { followsOwnRule } from "../sites/own-rule.ts";
import { SiteLink } from "../sites/site-link.ts";
import { anchorsLike, hasAnchor, mayHaveAnchor } from "./anchors.ts";
import {
  climbsOutOf,
  filesShownFor,
  FROM_ROOT,
  routesFrom,
  routesFromAbove,
  walk,
  type Route,
} from "./paths.ts";
import { MAX_CANDIDATES, nameOf } from "./spelling.ts";
import type { Candidate, Difference, Entry, Origin, Page, TargetFinding } from "./types.ts";

/**
 * Why a link is not followed: it starts from `/`, it leaves what may be read, the site's generator resolves it,
 * or the site has its own rule for heading ids.
 */
export type Doubt = "needs-root" | "unknown" | "generated" | "own-ids";

/** A link that is only "in-source" reaches a file that the built site may have elsewhere, or not at all. */
export type Outcome = "reached" | "in-source" | Doubt | TargetFinding;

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
interface Trip {
  readonly text: string;
  readonly path: Span;
  readonly fragment: Span;
  readonly origin: Origin;
  readonly charsets: Charsets;
}

/** `C#/intro.html`: a `#` or `?` that ends the path may be part of a name. */
function delimiterInName(from: Entry, { text, path, origin, charsets }: Trip): TargetFinding | undefined {
  const ends = Array.from(text.slice(path.end).matchAll(/[#?]|$/g), ({ index }) => path.end + index);
  const count = (path: string): number => path.split(/%23|%3F/i).length;
  for (const end of ends.slice(1, MAX_CANDIDATES).reverse()) {
    const escaped = text.slice(path.start, end).replace(/[#?]/g, encodeURIComponent);
    const routes = routesFrom(from, escaped, origin, charsets).filter(
      ({ path }) => count(path) >= count(escaped),
    );
    if (routes.length > 0)
      return findingOf("file", text, { ...path, end }, candidatesOf(routes, "raw-delimiter"));
  }
  return undefined;
}

/** A file in another folder counts if it is spelled rightly, or if there is nothing nearer. */
function routesOf(start: Entry, path: string, { origin, charsets }: Trip): Route[] {
  const near = routesFrom(start, path, origin, charsets);
  const far = FROM_ROOT.test(path) ? [] : routesFromAbove(start, path, origin, charsets);
  const exact = [...near, ...far.filter(({ differences }) => differences.length === 1)];
  return exact.length > 0 ? exact : far;
}

/** `docs%2Fguide.md%23setup`: the separators may be escaped, full-width or backslashes. */
function separated(start: Entry, written: string, trip: Trip): Candidate[] {
  const slashed = written.replace(/%(?:25)*(?:2F|5C)|[\\／]/gi, "/").replace(/^\/+/, "/");
  const [, path = slashed, fragment] =
    (trip.path.end === trip.text.length && /^(.*?)(?:%(?:25)*23|＃)(.*)$/.exec(slashed)) || [];
  if (path === written || path.startsWith("/") !== written.startsWith("/")) return [];
  const after = fragment === undefined ? "" : `#${fragment}`;
  if (!path) return [{ fix: after, target: nameOf(after) ?? after, differences: ["separator"] }];
  const routes = routesOf(start, path, trip).map((route) => ({ ...route, path: route.path + after }));
  return candidatesOf(routes, "separator");
}

/** What is wrong with a path that leads nowhere. */
function missFile(start: Entry, trip: Trip): TargetFinding {
  const { text, path, origin, charsets } = trip;
  const written = slice(text, path);
  const files = candidatesOf(routesOf(start, written, trip));
  const anchors = path.end === text.length ? withLostHash(written, origin, charsets) : [];
  const candidates =
    files.length + anchors.length > 0 ? [...files, ...anchors] : separated(start, written, trip);
  return findingOf(anchors.length === 1 && files.length === 0 ? "anchor" : "file", text, path, candidates);
}

const candidatesOf = (routes: readonly Route[], ...also: Difference[]): Candidate[] =>
  routes.map(({ path, differences }) => ({
    fix: path,
    target: nameOf(path) ?? path,
    differences: [...also, ...differences],
  }));

/** The folders that a path may start from. */
function startsOf(path: string, origin: Origin, onSite: SiteLink | undefined): readonly Entry[] | Doubt {
  const { base, place } = origin.page;
  if (base && !isLocal(base)) return "unknown";
  const roots = [...origin.roots, ...(place?.site.roots ?? [])];
  if (FROM_ROOT.test(path)) return roots.length > 0 ? roots : "needs-root";
  const start = FROM_ROOT.test(base ?? "") ? (roots[0] ?? "needs-root") : (origin.folder ?? "unknown");
  if (typeof start === "string") return start;
  if (onSite) return onSite.startsIn(start);
  if (!base) return [start];
  const segments = (base.split(/[?#]/, 1)[0] ?? "").split(/[/\\]/);
  // The last segment is a file's name, unless it is `..`.
  const [folder] = walk(start, segments.with(-1, segments.at(-1) === ".." ? ".." : ".").join("/"), origin);
  return folder?.kind === "folder" ? [folder] : "unknown";
}

function missAnchor(pages: readonly Page[], { text, fragment, origin, charsets }: Trip): Outcome {
  const written = slice(text, fragment);
  if (pages.length === 0 || NO_ANCHOR.test(written)) return "reached";
  const isPossible = pages.some((page) => mayHaveAnchor(page, written));
  if (isPossible && (pages.some(({ place }) => place?.site.hasOwnIds) || followsOwnRule(origin)))
    return "own-ids";
  if (pages.some(({ isPartial }) => isPartial)) return "generated";
  return findingOf("anchor", text, fragment, anchorsLike(pages, written, charsets));
}

/** None if no file is there. */
function followFrom(start: Entry, trip: Trip): Outcome | undefined {
  const { text, path, fragment, origin } = trip;
  const [written, anchor] = [slice(text, path), slice(text, fragment)];
  const root = FROM_ROOT.test(written) ? start : origin.roots.length > 0 && origin.top;
  if (root && climbsOutOf(root, start, written)) return "unknown";
  const entries = walk(start, written, origin);
  if (entries[0]?.kind === "unreadable") return "unknown";
  const read = anchor ? filesShownFor(entries).map(({ page }) => page) : [];
  if (read.includes("unreadable")) return "unknown";
  const pages = read.filter((page) => typeof page === "object");
  if (pages.some((page) => hasAnchor(page, anchor))) return "reached";
  return delimiterInName(start, trip) ?? (entries.length > 0 ? missAnchor(pages, trip) : undefined);
}

/** On GitHub, `../../issues` and `../../releases/tag/v1.0` lead out of the files to pages of the repository. */
function leadsToGithub(path: string, start: Entry, { top }: Origin): boolean {
  const edge = /\.\w+$/.test(path) ? top?.parent : top;
  return edge !== undefined && !/\.(?:mdx?|html?)$/.test(path) && climbsOutOf(edge, start, path);
}

const distanceOf = ({ fix, details }: TargetFinding): number =>
  fix === undefined && details.targets.length === 0 ? Number.MAX_SAFE_INTEGER : details.differences.length;

function outcomeOf(trip: Trip, isRawHtml: boolean): Outcome {
  const { text, origin } = trip;
  const { page } = origin;
  const written = slice(text, trip.path);
  const onSite = page.place && new SiteLink(written, isRawHtml, origin, page.place);
  if (!written) {
    if (page.base) return "unknown";
    if (hasAnchor(page, slice(text, trip.fragment))) return "reached";
    return onSite?.isMoved ? "generated" : missAnchor([page], trip);
  }
  const starts = startsOf(written, origin, onSite);
  if (typeof starts === "string") return starts;
  const outcomes = starts.map((start) => followFrom(start, trip));
  const isLive = (start: Entry, index: number): boolean =>
    outcomes[index] === "reached" && (onSite?.isLive(start, index === 0) ?? true);
  if (outcomes.includes("reached")) return starts.some(isLive) ? "reached" : "in-source";
  if (onSite?.isMoved) return "generated";
  const found = outcomes.find(Boolean);
  if (found) return found;
  if (onSite && !onSite.isDead(starts)) return "generated";
  if (!onSite && starts.some((start) => leadsToGithub(written, start, origin))) return "unknown";
  return starts
    .map((start) => missFile(start, trip))
    .reduce((nearest, each) => (distanceOf(each) < distanceOf(nearest) ? each : nearest));
}

/** Takes a link that `isLocal`. A fix mends the file or the anchor, so a link may need two. */
export function follow(url: string, isRawHtml: boolean, origin: Origin, charsets: Charsets): Outcome {
  const { text, locate, path, fragment = { start: text.length, end: text.length } } = splitUrl(url);
  // What follows `:~:` is for the browser: a text to scroll to.
  const end = fragment.start + slice(text, fragment).search(/:~:|$/);
  const outcome = outcomeOf({ text, path, fragment: { ...fragment, end }, origin, charsets }, isRawHtml);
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
