// Walks a link's path through folders: as a Linux server does, or forgiving its spelling.
import type { Charsets } from "../../charsets/catalog.ts";
import { resolveDots } from "../../url/dot-segments.ts";
import { unescapeBytes } from "../../url/escapes.ts";
import type { Entry, Origin, Page } from "./page.ts";
import { foldFileName, MAX_CANDIDATES, NameIndex, nameOf, respell, type Spelling } from "./spelling.ts";
import type { Candidate } from "./types.ts";

export const MARKDOWN_FILE = /\.(?:mdx?|markdown)$/i;
const PAGE_EXTENSIONS = [".html", ".md", ".mdx", ".markdown"];
const INDEX_PAGES = ["index.html", "README.md", "readme.md", "index.md", "index.mdx", "_index.md"];

/** The files that site generators and hosts serve under a name. */
function sourcesOf(name: string): string[] {
  if (!name.endsWith(".html")) return PAGE_EXTENSIONS.map((extension) => name + extension);
  return name === "index.html"
    ? INDEX_PAGES.slice(1)
    : PAGE_EXTENSIONS.slice(1).map((extension) => name.replace(/\.html$/, extension));
}

/** The reverse of `sourcesOf`, with the name itself. */
function servedAs(name: string): string[] {
  const stem = name.replace(/\.(?:html|mdx?)$/, "");
  return name.endsWith(".md") ? [name, stem, `${stem}.html`] : [name, stem];
}

const childrenNamed = ({ children }: Entry, names: readonly string[]): Entry[] =>
  names.flatMap((name) => children.get(name) ?? []);

function entriesNamed(folder: Entry, name: string, isLast: boolean): Entry[] {
  const exact = folder.children.get(name);
  if (exact && exact.kind !== "folder") return isLast || exact.kind === "unreadable" ? [exact] : [];
  return childrenNamed(folder, isLast ? [name, ...sourcesOf(name)] : [name]);
}

/** The files in which a link to these entries finds its anchor. */
export const filesShownFor = (entries: readonly Entry[]): Entry[] =>
  entries.flatMap((entry) => (entry.kind === "folder" ? childrenNamed(entry, INDEX_PAGES) : entry));

/** How a folder's listing shows a name that is not UTF-8. */
const lossyNameOf = (written: string): string =>
  new TextDecoder().decode(Uint8Array.from(unescapeBytes(written), (byte) => byte.charCodeAt(0)));

export function step(folder: Entry, segment: string, isLast: boolean): Entry[] {
  const name = nameOf(segment);
  if (name === "" || name === "." || folder.kind === "unreadable") return [folder];
  if (name === "..") return folder.parent ? [folder.parent] : [];
  if (name !== undefined) return entriesNamed(folder, name, isLast);
  return childrenNamed(folder, [lossyNameOf(segment)]).filter(({ kind }) => kind === "unreadable");
}

export const FROM_ROOT = /^[/\\]/;

/** With the separators, at the odd places. To a browser, a backslash is one. */
const splitPath = (path: string, { page }: Origin): string[] =>
  path.split(page.language === "html" ? /([/\\])/ : /(\/)/);

const lastSegmentOf = (pieces: readonly string[]): number =>
  pieces.findLastIndex((piece, index) => index % 2 === 0 && piece !== "");

/** What a path leads to: several entries where `guide` is both a folder and `guide.md`. */
export function walk(start: Entry, path: string, origin: Origin): Entry[] {
  const written = splitPath(path.replace(FROM_ROOT, ""), origin).filter((_, index) => index % 2 === 0);
  // A browser resolves `gone/../a.png` before it asks for anything.
  const { kept, climbs } = resolveDots(written);
  const names = kept.map((index) => written[index] ?? "");
  const segments = Array<string>(climbs).fill("..").concat(names.filter(Boolean));
  let entries = [start];
  for (const [index, segment] of segments.entries())
    entries = entries[0] ? step(entries[0], segment, index === segments.length - 1) : [];
  // `logo.png/` is no file, though `guide/` may be `guide.md`.
  const last = names.at(-1) === "" ? nameOf(segments.at(-1) ?? "") : undefined;
  return entries.filter(({ kind, name }) => kind !== "file" || name !== last);
}

export function pagesReachedBy(path: string, origin: Origin): Page[] {
  if (!path) return [origin.page];
  const start = FROM_ROOT.test(path) ? (origin.roots[0] ?? origin.page.place?.site.source) : origin.folder;
  const files = start ? filesShownFor(walk(start, path, origin)) : [];
  return files.map(({ page }) => page).filter((page) => typeof page === "object");
}

/** A respelled path that leads somewhere. */
interface Route extends Candidate {
  readonly entries: readonly Entry[];
}

const indexes = new WeakMap<Entry, NameIndex>();

function namesLike(folder: Entry, segment: string, charsets: Charsets): Spelling[] {
  const index =
    indexes.get(folder) ?? new NameIndex([...folder.children.keys()].flatMap(servedAs), foldFileName);
  indexes.set(folder, index);
  // `config.json` is not the page `config-json`.
  const hasExtension = /\.[a-z]\w*$/i.test(segment);
  return index
    .like(segment, charsets)
    .filter(({ name }) => !hasExtension || name.includes(".") || folder.children.has(name));
}

/** Each way to read a path from `start`. A segment that is right as it is gets no other reading. */
export function routesFrom(start: Entry, path: string, origin: Origin, charsets: Charsets): Route[] {
  const pieces = splitPath(path, origin);
  const last = lastSegmentOf(pieces);
  let routes: Route[] = [{ fix: "", differences: [], entries: [start] }];
  for (let index = 0; index <= last && routes.length > 0; index += 2) {
    const [segment = "", isLast] = [pieces[index], index === last];
    const after = isLast ? pieces.slice(index + 1).join("") : pieces[index + 1];
    routes = routes
      .flatMap(({ fix: before, differences, entries: [folder = start] }): Route[] => {
        const entries = step(folder, segment, isLast);
        if (isLast && after && entries[0]?.kind === "file" && entries[0].name === nameOf(segment))
          return [{ fix: before + segment, differences: [...differences, "punctuation"], entries }];
        if (entries.length > 0) return [{ fix: before + segment + after, differences, entries }];
        return namesLike(folder, segment, charsets).map((like) => ({
          fix: before + respell(like.name, segment, "path") + after,
          differences: [...differences, ...like.differences],
          entries: entriesNamed(folder, like.name, isLast),
        }));
      })
      .filter(({ entries: [entry] }) => entry && entry.kind !== "unreadable")
      .slice(0, MAX_CANDIDATES ** 2);
  }
  return routes;
}

/** With itself first. */
export const ancestorsOf = (entry: Entry | undefined): Entry[] =>
  entry ? [entry, ...ancestorsOf(entry.parent)] : [];

export const isWithin = (entry: Entry | undefined, folder: Entry | undefined): boolean =>
  entry !== undefined && (entry === folder || isWithin(entry.parent, folder));

/** The routes from the folders above `start`, for a path that lacks its `../` or its `/`. */
export function routesFromAbove(start: Entry, path: string, origin: Origin, charsets: Charsets): Route[] {
  const bare = path.replace(/^(?:\.\/)+/, "");
  const routes: Route[] = [];
  let climb = "../";
  for (let folder = start.parent; folder && isWithin(folder, origin.top); folder = folder.parent) {
    const isFromRoot = origin.roots.includes(folder) && climb !== "../" && !path.startsWith(".");
    for (const route of routesFrom(folder, bare, origin, charsets)) {
      if (!isWithin(route.entries[0], origin.top)) continue;
      routes.push({
        fix: (isFromRoot ? "/" : climb) + route.fix,
        differences: [...route.differences, isFromRoot ? "root" : "parent"],
        entries: route.entries,
      });
    }
    climb += "../";
  }
  return routes;
}

/** How many of a path's `..` lead above where it starts. */
export const climbsOf = (path: string): number =>
  resolveDots(path.replace(FROM_ROOT, "").split(/[/\\]/)).climbs;

export const climbsOutOf = (top: Entry, start: Entry, path: string): boolean =>
  ancestorsOf(start).slice(0, climbsOf(path)).includes(top);
