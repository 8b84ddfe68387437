// Where a link's path starts on a site, and whether what the source shows of it holds in the build.
import { climbsOf, FROM_ROOT, walk } from "../targets/paths.ts";
import type { Entry, Origin, Place } from "../targets/types.ts";
import type { Routing, TargetKind } from "./generators.ts";

const MEDIA = /\.(?:a?png|jpe?g|gif|svg|webp|avif|bmp|pdf|zip|mp[34]|webm|mov)$/i;

function kindOf(path: string): TargetKind | undefined {
  if (/\.(?:mdx?|markdown)$/i.test(path)) return "markdown";
  if (MEDIA.test(path)) return "media";
  if (path.endsWith(".html")) return "html";
  return /\.[a-z]\w*$/i.test(path) ? undefined : "route";
}

const isUnlisted = ({ site: { contents, generator }, path }: Place): boolean =>
  contents?.has(path) === false && path !== generator.contents;

export class SiteLink {
  readonly #path: string;
  readonly #origin: Origin;
  readonly #place: Place;
  readonly #effects: readonly Routing["effect"][];
  /** Whether the generator converts it, where otherwise a browser resolves it. */
  readonly #isConverted: boolean;
  /** The folders above the page, and `a` if `a.md` is published as `a/`. */
  readonly #folders: readonly string[];
  readonly #ownFolder: string | undefined;

  constructor(path: string, isRawHtml: boolean, origin: Origin, place: Place) {
    const { generator, hasFolderUrls } = place.site;
    const folders = place.path.split("/");
    const stem = folders.pop()?.replace(/\.\w+$/, "") ?? "";
    this.#path = path;
    this.#origin = origin;
    this.#place = place;
    this.#effects = place.routing
      .filter((each) => each.paths.test(path) && (isRawHtml || !each.isRawHtml))
      .map(({ effect }) => effect);
    this.#isConverted = generator.resolvesFiles === true && !isRawHtml && kindOf(path) !== "route";
    this.#folders = folders;
    this.#ownFolder = hasFolderUrls && !/^(?:_?index|readme)$/i.test(stem) ? stem : undefined;
  }

  /** Whether nothing that the source shows of it holds. */
  get isMoved(): boolean {
    return this.#effects.includes("moves") || isUnlisted(this.#place);
  }

  /** For a relative path, the likeliest first. A plugin may make the others work. */
  startsIn(parent: Entry): Entry[] {
    const searched = this.#path.startsWith(".") ? [] : this.#place.site.searched;
    const name = this.#ownFolder;
    if (!name || kindOf(this.#path) === "markdown") return [parent, ...searched];
    const children = parent.children.get(name)?.children ?? new Map<string, Entry>();
    const own: Entry = { name, parent, kind: "folder", children };
    return [...(this.#isConverted ? [parent, own] : [own, parent]), ...searched];
  }

  /** Whether the build has what it reaches from one of its starts. */
  isLive(start: Entry, isLikeliest: boolean): boolean {
    const depth = this.#folders.length + (start.parent === this.#origin.folder ? 1 : 0);
    if (this.isMoved || this.#effects.includes("drops") || climbsOf(this.#path) > depth) return false;
    const page = this.#place.site.contents && walk(start, this.#path, this.#origin)[0]?.page;
    if (typeof page === "object" && page.place && isUnlisted(page.place)) return false;
    return isLikeliest || this.#isConverted || FROM_ROOT.test(this.#path);
  }

  /** Whether the build lacks what it misses from all of them. */
  isDead(starts: readonly Entry[]): boolean {
    const [path, origin, kind] = [this.#path, this.#origin, kindOf(this.#path)];
    const { generator, roots } = this.#place.site;
    const isFromRoot = FROM_ROOT.test(path);
    if (!kind || !generator.vouchesFor[isFromRoot ? 1 : 0].includes(kind) || this.#effects.includes("adds"))
      return false;
    if (kind === "markdown" && this.#isConverted) return true;
    // What lies around the site, such as another book, is published by someone else.
    if (climbsOf(path) > this.#folders.length) return false;
    const folders = starts.flatMap((start) => walk(start, path.replace(/[^/]*$/, ""), origin));
    if (generator.renamesFolders && kind === "media" && folders.length === 0 && /^\/|^\.\./.test(path))
      return false;
    // `[id].md` stands for any number of pages.
    if (folders.some(({ children }) => [...children.keys()].some((name) => /\[\w+\].*\.md$/.test(name))))
      return false;
    // A relative path may lead into a static folder too.
    const address = [...this.#folders, this.#ownFolder ?? "."].map(encodeURIComponent).join("/");
    return isFromRoot || roots.every((root) => walk(root, `${address}/${path}`, origin).length === 0);
  }
}
