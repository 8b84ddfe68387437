// Whether a site makes heading ids by a rule of its own, as its links show: the Rails guides write
// `config.active_record.x` as `#config-active-record-x`. A slip differs now and then, and a rule every time.
import { isWithin, pagesReachedBy } from "../targets/paths.ts";
import { foldAnchor, nameOf } from "../targets/spelling.ts";
import type { Entry, Origin, Page } from "../targets/types.ts";

const MAX_SURVEYED_PAGES = 300;
/** Of distinct links. It takes twice as many within one page, where one writer's habit explains them too. */
const MANY = 10;

const LETTER = /[\p{L}\p{N}\p{M}]/u;

/** What an anchor makes of each trait of its heading: its capitals, its letters, and each run of punctuation. */
function spellingOf(heading: string, anchor: string): Map<string, string> {
  const spelling = new Map<string, string>();
  const keepsLetters = foldAnchor(anchor) === foldAnchor(heading);
  if (/\p{Lu}/u.test(heading)) spelling.set("capitals", /\p{Lu}/u.test(anchor) ? "kept" : "lowered");
  if (/[^\0-\x7f]/.test(heading)) spelling.set("letters", keepsLetters ? "kept" : "changed");
  if (!keepsLetters) return spelling;
  const written = anchor.normalize("NFKC").split(LETTER);
  for (const [index, gap] of heading.normalize("NFKC").split(LETTER).entries())
    if (gap) spelling.set(gap, written[index] ?? "");
  return spelling;
}

/** Those of a folder and below it first, and then outwards as far as `top`. */
function* pagesAround(folder: Entry, top: Entry | undefined, done?: Entry): Generator<[Entry, Entry]> {
  const children = [...folder.children.values()].filter(({ name }) => !/^\.|^node_modules$/.test(name));
  for (const child of children)
    if (child.kind === "file" && /\.(?:mdx?|markdown)$/i.test(child.name)) yield [folder, child];
  for (const child of children)
    if (child.kind === "folder" && child !== done && !child.isSymbolicLink) yield* pagesAround(child, child);
  if (folder !== top && folder.parent && isWithin(folder, top))
    yield* pagesAround(folder.parent, top, folder);
}

/** The links that differ from the ids in one way, such as a dash for punctuation. */
interface Way {
  readonly traits: Set<string>;
  readonly links: Set<string>;
  readonly pages: Set<Page>;
  readonly folders: Set<Entry>;
}

class Survey {
  readonly #ways = new Map<string, Way>();
  /** By trait, the links that treat it as the ids do. */
  readonly #agreeing = new Map<string, Set<string>>();
  readonly #headings = new Map<Page, Map<string, { text: string; id: string }>>();

  add(anchor: string, target: Page, { page, folder }: Origin): void {
    const byFold =
      this.#headings.get(target) ?? new Map(target.headings.map((each) => [foldAnchor(each.text), each]));
    this.#headings.set(target, byFold);
    const heading = byFold.get(foldAnchor(anchor));
    if (!heading?.id || !folder || (anchor !== heading.id && target.anchors.has(anchor))) return;
    const standard = spellingOf(heading.text, heading.id);
    for (const [trait, how] of spellingOf(heading.text, anchor)) {
      if (anchor === heading.id) {
        this.#agreeing.set(trait, (this.#agreeing.get(trait) ?? new Set<string>()).add(anchor));
      } else if (how !== (standard.get(trait) ?? how)) {
        const way = this.#ways.get(how) ?? {
          traits: new Set(),
          links: new Set(),
          pages: new Set(),
          folders: new Set(),
        };
        this.#ways.set(how, way);
        way.traits.add(trait);
        way.links.add(anchor);
        way.pages.add(page).add(target);
        way.folders.add(folder);
      }
    }
  }

  /** The folder that contains all the links that follow a rule, if there is one. */
  get scope(): Entry | undefined {
    const folders = [...this.#ways.values()]
      .filter(({ links, pages }) => links.size >= (pages.size > 1 ? MANY : 2 * MANY))
      .filter(({ links, traits }) => links.size > 2 * this.#countAgreeing(traits))
      .flatMap((way) => [...way.folders]);
    let scope = folders[0];
    while (scope && !folders.every((folder) => isWithin(folder, scope))) scope = scope.parent;
    return scope;
  }

  #countAgreeing(traits: ReadonlySet<string>): number {
    return new Set([...traits].flatMap((trait) => [...(this.#agreeing.get(trait) ?? [])])).size;
  }
}

function survey(origin: Origin, start: Entry): Entry | undefined {
  const tally = new Survey();
  let count = 0;
  for (const [folder, file] of pagesAround(start, origin.top)) {
    if (++count > MAX_SURVEYED_PAGES) break;
    const { page } = file;
    if (typeof page !== "object" || page.place?.site !== origin.page.place?.site) continue;
    const from = { ...origin, page, folder };
    for (const url of file.links?.() ?? []) {
      const [, path = "", fragment = ""] = /^([^?#:]*)(?:\?[^#]*)?#(.+)/.exec(url) ?? [];
      const anchor = nameOf(fragment);
      const [target] = anchor ? pagesReachedBy(path, from) : [];
      if (anchor && target?.language === "markdown") tally.add(anchor, target, from);
    }
  }
  return tally.scope;
}

const scopes = new WeakMap<object, Entry | undefined>();

/** Reads the nearest pages, also those that are not being checked: a hook sees one changed file. */
export function followsOwnRule(origin: Origin): boolean {
  const { folder, top, page } = origin;
  const key = page.place?.site ?? top;
  if (!folder || !key) return false;
  if (!scopes.has(key)) scopes.set(key, survey(origin, folder));
  return isWithin(folder, scopes.get(key));
}
