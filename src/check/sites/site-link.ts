// Where a link's path starts on a site, and whether what the source shows of it holds in the build.
import { climbsOf, FROM_ROOT, MARKDOWN_FILE, walk } from "../targets/paths.ts";
import type { Entry, Origin, Place } from "../targets/page.ts";
import type { Routing, TargetKind } from "./generators.ts";

const MEDIA = /\.(?:a?png|jpe?g|gif|svg|webp|avif|bmp|pdf|zip|mp[34]|webm|mov)$/i;

function kindOf(path: string): TargetKind | undefined {
  if (MARKDOWN_FILE.test(path)) return "markdown";
  if (MEDIA.test(path)) return "media";
  if (path.endsWith(".html")) return "html";
  return /\.[a-z]\w*$/i.test(path) ? undefined : "route";
}

const isUnlisted = ({ site: { contents, generator }, path }: Place): boolean =>
  contents?.has(path) === false && path !== generator.contents;

/** A link's path, in the page of a site. */
export interface SiteLink extends Place {
  readonly written: string;
  readonly origin: Origin;
  readonly effects: readonly Routing["effect"][];
  /** Whether the generator converts it, where otherwise a browser resolves it. */
  readonly isConverted: boolean;
}

export function siteLinkOf(written: string, isRawHtml: boolean, origin: Origin, place: Place): SiteLink {
  const routing = place.routing.filter((each) => each.paths.test(written) && (isRawHtml || !each.isRawHtml));
  const effects = isUnlisted(place) ? ["moves" as const] : routing.map(({ effect }) => effect);
  const isConverted =
    place.site.generator.resolvesFiles === true && !isRawHtml && kindOf(written) !== "route";
  return { ...place, written, origin, effects, isConverted };
}

const depthOf = ({ path }: Place): number => path.split("/").length - 1;

/** `a`, if `a.md` is published as `a/`. */
const ownFolderOf = ({ site, path }: Place): string | undefined =>
  site.hasFolderUrls ? /(?:^|\/)(?!(?:_?index|readme)\.)([^/]+)\.\w+$/i.exec(path)?.[1] : undefined;

/** For a relative path, the likeliest first. A plugin may make the others work. */
export function startsOnSite(link: SiteLink, parent: Entry): Entry[] {
  const searched = link.written.startsWith(".") ? [] : link.site.searched;
  const name = ownFolderOf(link);
  if (!name || kindOf(link.written) === "markdown") return [parent, ...searched];
  const own: Entry = {
    name,
    parent,
    kind: "folder",
    children: parent.children.get(name)?.children ?? new Map(),
  };
  return [...(link.isConverted ? [parent, own] : [own, parent]), ...searched];
}

/** Whether the build has what a link reaches from one of its starts. */
export function isLive(link: SiteLink, start: Entry, isLikeliest: boolean): boolean {
  const { written, origin, effects, site } = link;
  const depth = depthOf(link) + (start.parent === origin.folder ? 1 : 0);
  if (effects.some((effect) => effect !== "adds") || climbsOf(written) > depth) return false;
  const page = site.contents && walk(start, written, origin)[0]?.page;
  if (typeof page === "object" && page.place && isUnlisted(page.place)) return false;
  return isLikeliest || link.isConverted || FROM_ROOT.test(written);
}

/** Whether the build lacks what it misses from all of them. */
export function isDead(link: SiteLink, starts: readonly Entry[]): boolean {
  const { written, origin, effects, site } = link;
  const [kind, isFromRoot] = [kindOf(written), FROM_ROOT.test(written)];
  if (!kind || !site.generator.vouchesFor[isFromRoot ? 1 : 0].includes(kind) || effects.includes("adds"))
    return false;
  if (kind === "markdown" && link.isConverted) return true;
  // What lies around the site, such as another book, is published by someone else.
  if (climbsOf(written) > depthOf(link)) return false;
  const folders = starts.flatMap((start) => walk(start, written.replace(/[^/]*$/, ""), origin));
  if (site.generator.renamesFolders && folders.length === 0 && /^\/|^\.\./.test(written)) return false;
  // `[id].md` stands for any number of pages.
  if (folders.some(({ children }) => [...children.keys()].some((name) => /\[\w+\].*\.md$/.test(name))))
    return false;
  // A relative path may lead into a static folder too.
  const names = link.path.split("/").map(encodeURIComponent);
  const paths = [".", ownFolderOf(link) ?? "."].map((own) => [...names.slice(0, -1), own, written].join("/"));
  return isFromRoot || !site.roots.some((root) => paths.some((path) => walk(root, path, origin).length > 0));
}
