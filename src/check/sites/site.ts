// How a page is published: by which generator, from which folders, and which of its links the source vouches for.
import { resolveDots } from "../../url/dot-segments.ts";
import { isWithin } from "../targets/paths.ts";
import type { Entry, Origin, Site } from "../targets/types.ts";
import { GENERATORS, type Generator, type TargetKind } from "./generators.ts";

const MEDIA = /\.(?:a?png|jpe?g|gif|svg|webp|avif|bmp|pdf|zip|mp[34]|webm|mov)$/i;

function kindOf(path: string): TargetKind | undefined {
  if (/\.(?:mdx?|markdown)$/i.test(path)) return "markdown";
  if (MEDIA.test(path)) return "media";
  if (path.endsWith(".html")) return "html";
  return /\.[a-z]\w*$/i.test(path) ? undefined : "route";
}

function foldersAt(start: Entry, path: string): Entry[] {
  const step = (folder: Entry, name: string): Entry[] | Entry => {
    if (name === "*") return [...folder.children.values()];
    return name === "." || !name
      ? folder
      : ((name === ".." ? folder.parent : folder.children.get(name)) ?? []);
  };
  return path
    .split("/")
    .reduce((folders, name) => folders.flatMap((folder) => step(folder, name)), [start])
    .filter(({ kind }) => kind === "folder");
}

/** A configuration may be split over a folder, as `.vitepress/config/` and Hugo's `config/_default/` are. */
function configText(entry: Entry, depth: number = 0): string {
  if (entry.kind === "file") return /\.(?:[cm]?[jt]s|toml|ya?ml|json)$/.test(entry.name) ? entry.read() : "";
  if (depth > 0 && (depth > 1 || !/^(?:configs?|_default)$/.test(entry.name))) return "";
  return Array.from(entry.children.values(), (child) => configText(child, depth + 1)).join("\n");
}

/** Whether a path that misses in the source is dead on the site too. */
export function vouchesFor({ generator, rerouted }: Site, path: string, { depth }: Origin): boolean {
  const kind = kindOf(path);
  // `@theme/a.png` and `~/a.png` are a bundler's aliases.
  if (!kind || /^[@~]/.test(path) || generator.supplies?.test(path) || rerouted?.test(path)) return false;
  // What lies around the site, such as another book, is published by someone else.
  if (kind !== "markdown" && resolveDots(path.split("/")).climbs > depth) return false;
  return generator.vouchesFor[path.startsWith("/") ? 1 : 0].includes(kind);
}

function siteConfiguredIn(folder: Entry, generator: Generator): Site | undefined {
  const files = [...folder.children.values()].filter(({ name }) => generator.config.test(name));
  const config = files.map((file) => configText(file)).join("\n");
  if (files.length === 0 || generator.isConfig?.test(config) === false) return undefined;
  const [standard, setting] = generator.source;
  const [source] = foldersAt(folder, setting?.exec(config)?.[1] ?? standard);
  if (!source) return undefined;
  const named = (path: string): Entry[] =>
    path.startsWith("$") ? foldersAt(source, path.slice(1)) : foldersAt(folder, path);
  return {
    generator,
    source,
    roots: [source, ...generator.statics.flatMap(named)],
    searched: generator.searches ? named(generator.searches) : [],
    hasOwnIds: generator.ownIds?.test(config) ?? false,
    sharesDefinitions: generator.sharesDefinitions?.test(config) ?? false,
    rerouted: generator.reroutes?.[0].test(config) ? generator.reroutes[1] : undefined,
  };
}

const sitesByFolder = new WeakMap<Entry, Site[]>();

function sitesConfiguredIn(folder: Entry): Site[] {
  const sites =
    sitesByFolder.get(folder) ?? GENERATORS.flatMap((each) => siteConfiguredIn(folder, each) ?? []);
  sitesByFolder.set(folder, sites);
  return sites;
}

/** The nearest site that a page in this folder belongs to, within its repository. */
export function siteOf(folder: Entry | undefined, hasFrontMatter: boolean): Site | undefined {
  for (let above = folder; above; above = above.parent) {
    const site = sitesConfiguredIn(above).find(
      ({ generator, source }) => isWithin(folder, source) && (hasFrontMatter || !generator.needsFrontMatter),
    );
    if (site || above.children.has(".git")) return site;
  }
  return undefined;
}
