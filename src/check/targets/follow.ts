// Follows a local link to its file and its anchor, and where it misses, looks for what was meant.
import type { Charsets } from "../../charsets/catalog.ts";
import { slice, type Span } from "../../url/spans.ts";
import { splitUrl } from "../../url/url.ts";
import { followsOwnRule } from "../sites/own-rule.ts";
import { isDead, isLive, siteLinkOf, startsOnSite, type SiteLink } from "../sites/site-link.ts";
import { anchorsLike, hasAnchor } from "./anchors.ts";
import { climbsOutOf, filesShownFor, FROM_ROOT, routesFrom, routesFromAbove, walk } from "./paths.ts";
import type { Entry, Origin, Page } from "./page.ts";
import { MAX_CANDIDATES, nameOf } from "./spelling.ts";
import type { Candidate, Difference, TargetFinding } from "./types.ts";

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
  // Decoded, a decomposed id would look just like the link.
  const targetOf = ({ fix, differences }: Candidate): string =>
    (text[start - 1] === "#" ? "#" : "") + (differences.includes("decomposed") ? fix : (nameOf(fix) ?? fix));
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
      targets: candidates.slice(0, MAX_CANDIDATES).map(targetOf),
      differences: [...new Set(only?.differences)],
    },
  };
}

/** The top of the page, and a script's routes. */
const NO_ANCHOR = /^(?:$|top$|[/!])/i;

/** `(setup)` for `(#setup)`. `LICENSE` and `app.js` are files, though a heading may well have its name. */
function withLostHash(path: string, { page }: Origin, charsets: Charsets): Candidate[] {
  if (/[/\\]|^[A-Z_]+$|\.[A-Za-z]\w*$/.test(path)) return [];
  return anchorsLike([page], path, charsets).map(({ fix, differences }) => ({
    fix: `#${fix}`,
    differences: ["hash", ...(nameOf(fix) === path ? [] : differences)],
  }));
}

/** Adds a difference to a candidate, and text to its end. */
const alsoIn =
  (difference: Difference, after: string = "") =>
  ({ fix, differences }: Candidate): Candidate => ({
    fix: fix + after,
    differences: [difference, ...differences],
  });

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
      ({ fix }) => count(fix) >= count(escaped),
    );
    if (routes.length > 0)
      return findingOf("file", text, { ...path, end }, routes.map(alsoIn("raw-delimiter")));
  }
  return undefined;
}

/** A file in another folder counts if it is spelled rightly, or if there is nothing nearer. */
function routesOf(start: Entry, path: string, { origin, charsets }: Trip): Candidate[] {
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
  if (!path) return [{ fix: after, differences: ["separator"] }];
  return routesOf(start, path, trip).map(alsoIn("separator", after));
}

/** What is wrong with a path that leads nowhere. */
function missFile(start: Entry, trip: Trip): TargetFinding {
  const { text, path, origin, charsets } = trip;
  const written = slice(text, path);
  const files = routesOf(start, written, trip);
  const anchors = path.end === text.length ? withLostHash(written, origin, charsets) : [];
  const candidates =
    files.length + anchors.length > 0 ? [...files, ...anchors] : separated(start, written, trip);
  return findingOf(anchors.length === 1 && files.length === 0 ? "anchor" : "file", text, path, candidates);
}

/** The folders that a path may start from. */
function startsOf(path: string, origin: Origin, onSite: SiteLink | undefined): readonly Entry[] | Doubt {
  const { base, place } = origin.page;
  if (base && !isLocal(base)) return "unknown";
  const roots = [...origin.roots, ...(place?.site.roots ?? [])];
  if (FROM_ROOT.test(path)) return roots.length > 0 ? roots : "needs-root";
  const start = FROM_ROOT.test(base ?? "") ? (roots[0] ?? "needs-root") : (origin.folder ?? "unknown");
  if (typeof start === "string") return start;
  if (onSite) return startsOnSite(onSite, start);
  if (!base) return [start];
  const segments = (base.split(/[?#]/, 1)[0] ?? "").split(/[/\\]/);
  // The last segment is a file's name, unless it is `..`.
  const [folder] = walk(start, segments.with(-1, segments.at(-1) === ".." ? ".." : ".").join("/"), origin);
  return folder?.kind === "folder" ? [folder] : "unknown";
}

function missAnchor(pages: readonly Page[], { text, fragment, origin, charsets }: Trip): Outcome {
  const written = slice(text, fragment);
  if (pages.length === 0 || NO_ANCHOR.test(written)) return "reached";
  const isPossible = pages.some((page) => page.headingLike(nameOf(written) ?? written));
  const isSetOtherwise = pages.some(({ place }) => place?.site.generator.ownIds?.test(place.site.config));
  if (isPossible && (isSetOtherwise || followsOwnRule(origin))) return "own-ids";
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

function outcomeOf(trip: Trip, isRawHtml: boolean): Outcome {
  const { text, origin } = trip;
  const { page } = origin;
  const written = slice(text, trip.path);
  const onSite = page.place && siteLinkOf(written, isRawHtml, origin, page.place);
  if (!written) {
    if (page.base) return "unknown";
    if (hasAnchor(page, slice(text, trip.fragment))) return "reached";
    return onSite?.effects.includes("moves") ? "generated" : missAnchor([page], trip);
  }
  const starts = startsOf(written, origin, onSite);
  if (typeof starts === "string") return starts;
  const outcomes = starts.map((start) => followFrom(start, trip));
  const works = (start: Entry, index: number): boolean =>
    outcomes[index] === "reached" && (!onSite || isLive(onSite, start, index === 0));
  if (outcomes.includes("reached")) return starts.some(works) ? "reached" : "in-source";
  if (onSite?.effects.includes("moves")) return "generated";
  const found = outcomes.find(Boolean);
  if (found) return found;
  if (onSite && !isDead(onSite, starts)) return "generated";
  if (!onSite && starts.some((start) => leadsToGithub(written, start, origin))) return "unknown";
  return starts
    .map((start) => missFile(start, trip))
    .reduce((first, each) => (first.details.targets.length > 0 ? first : each));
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
