// Which site a page belongs to, and what that site's configuration says.
import { step } from "../targets/paths.ts";
import { nameOf } from "../targets/spelling.ts";
import type { Entry, Place, Site } from "../targets/page.ts";
import { ANY, COMMON_ROUTING, GENERATORS, type Generator } from "./generators.ts";

function foldersAt(start: Entry, path: string): Entry[] {
  const next = (folder: Entry, name: string): Entry[] =>
    name === "*" ? [...folder.children.values()] : step(folder, name, false);
  return path.split("/").reduce((folders, name) => folders.flatMap((folder) => next(folder, name)), [start]);
}

/** A configuration may be split over a folder, as `.vitepress/config/` and Hugo's `config/_default/` are. */
function configText(entry: Entry, depth: number = 0): string {
  if (entry.kind === "file")
    return /\.(?:[cm]?[jt]s|toml|ya?ml|json)$/.test(entry.name) ? (entry.read?.() ?? "") : "";
  if (depth > 0 && (depth > 1 || !/^(?:configs?|_default)$/.test(entry.name))) return "";
  return Array.from(entry.children.values(), (child) => configText(child, depth + 1)).join("\n");
}

const COMMENT_LINE = /^[ \t]*(?:#|\/\/).*/gm;

function siteConfiguredIn(folder: Entry, generator: Generator): Site | undefined {
  const files = [...folder.children.values()].filter(({ name }) => generator.config.test(name));
  const config = files.map((file) => configText(file).replace(COMMENT_LINE, "")).join("\n");
  if (files.length === 0 || generator.isConfig?.test(config) === false) return undefined;
  const [standard, setting] = generator.source;
  const [source] = foldersAt(folder, setting?.exec(config)?.[1] ?? standard);
  if (!source) return undefined;
  const named = (name: string | RegExp): Entry[] => {
    const path = typeof name === "string" ? name : name.exec(config)?.[1];
    if (!path) return [];
    return path.startsWith("$") ? foldersAt(source, path.slice(1)) : foldersAt(folder, path);
  };
  const listed = source.children.get(generator.contents ?? "")?.links?.();
  return {
    generator,
    source,
    roots: [source, ...(generator.statics ?? []).flatMap(named)],
    searched: generator.searches?.flatMap(named) ?? [],
    config,
    hasFolderUrls: generator.folderUrls?.test(config) ?? false,
    contents: listed && new Set(listed.map((url) => (nameOf(url) ?? url).replace(/^\.?\//, ""))),
  };
}

const sitesByFolder = new WeakMap<Entry, Site[]>();

function sitesConfiguredIn(folder: Entry): Site[] {
  const sites =
    sitesByFolder.get(folder) ?? GENERATORS.flatMap((each) => siteConfiguredIn(folder, each) ?? []);
  sitesByFolder.set(folder, sites);
  return sites;
}

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n[^]*?(?:(?<=\n)\1|$)/;

export const frontMatterOf = (text: string): string => FRONT_MATTER.exec(text)?.[0] ?? "";

/** In the nearest site that a page belongs to, within its repository. */
export function placeOf(folder: Entry | undefined, name: string, head: string): Place | undefined {
  const paths = new Map<Entry, string>();
  for (let [above, path] = [folder, name]; above; [above, path] = [above.parent, `${above.name}/${path}`])
    paths.set(above, path);
  for (const above of paths.keys()) {
    for (const site of sitesConfiguredIn(above)) {
      const path = paths.get(site.source);
      if (!path || (site.generator.needsFrontMatter && !head)) continue;
      const routing = [...COMMON_ROUTING, ...site.generator.routing].filter(
        ({ setting = ANY, page = ANY, frontMatter = ANY }) =>
          page.test(path) && frontMatter.test(head) && setting.test(site.config),
      );
      return { site, path, routing };
    }
    if (above.children.has(".git")) break;
  }
  return undefined;
}
