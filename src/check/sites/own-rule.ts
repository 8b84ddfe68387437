// Whether a site makes heading ids by a rule of its own, as its links show: the Rails guides write
// `config.active_record.x` as `#config-active-record-x`. A slip differs now and then, and a rule every time.
import { NON_ASCII } from "../../url/characters.ts";
import type { Entry, Origin, Page } from "../targets/page.ts";
import { ancestorsOf, isWithin, MARKDOWN_FILE, pagesReachedBy } from "../targets/paths.ts";
import { foldAnchor, nameOf } from "../targets/spelling.ts";

const MAX_SURVEYED_PAGES = 300;
/** Of distinct links. It takes twice as many within one page, where one writer's habit explains them too. */
const MANY = 10;

const LETTER = /[\p{L}\p{N}\p{M}]/u;

/** What an anchor makes of each trait of its heading: its capitals, its letters, and each run of punctuation. */
function spellingOf(heading: string, anchor: string): Map<string, string> {
  const spelling = new Map<string, string>();
  const keepsLetters = foldAnchor(anchor) === foldAnchor(heading);
  if (/\p{Lu}/u.test(heading)) spelling.set("capitals", /\p{Lu}/u.test(anchor) ? "kept" : "lowered");
  if (NON_ASCII.test(heading)) spelling.set("letters", keepsLetters ? "kept" : "changed");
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
    if (child.kind === "file" && MARKDOWN_FILE.test(child.name)) yield [folder, child];
  for (const child of children)
    if (child.kind === "folder" && child !== done && !child.isSymbolicLink) yield* pagesAround(child, child);
  if (folder !== top && folder.parent && isWithin(folder, top))
    yield* pagesAround(folder.parent, top, folder);
}

/** What a link makes of one trait of its heading. */
interface Sample {
  readonly anchor: string;
  readonly trait: string;
  /** None if it is no sign of another rule. */
  readonly how: string | undefined;
  readonly pages: readonly Page[];
  readonly folder: Entry;
}

function* samplesAround(start: Entry, origin: Origin): Generator<Sample> {
  let count = 0;
  for (const [folder, file] of pagesAround(start, origin.top)) {
    if (++count > MAX_SURVEYED_PAGES) break;
    const { page } = file;
    if (typeof page !== "object" || page.place?.site !== origin.page.place?.site) continue;
    for (const url of file.links?.() ?? []) {
      const [, path = "", fragment = ""] = /^([^?#:]*)(?:\?[^#]*)?#(.+)/.exec(url) ?? [];
      const anchor = nameOf(fragment);
      const [target] = anchor ? pagesReachedBy(path, { ...origin, page, folder }) : [];
      if (!anchor || target?.language !== "markdown") continue;
      const { text = "", id } = target.headingLike(anchor) ?? {};
      if (!id || (anchor !== id && target.anchors.has(anchor))) continue;
      const standard = spellingOf(text, id);
      for (const [trait, how] of spellingOf(text, anchor)) {
        // No id has white space, so such a link is a slip.
        const differs = anchor !== id && how !== (standard.get(trait) ?? how) && !/\s/.test(anchor);
        yield { anchor, trait, how: differs ? how : undefined, pages: [page, target], folder };
      }
    }
  }
}

const countLinks = (samples: readonly Sample[]): number => new Set(samples.map(({ anchor }) => anchor)).size;

/** The folder that contains all the links that follow a rule, such as a dash for punctuation, if there is one. */
function scopeOf(samples: readonly Sample[]): Entry | undefined {
  const ways = new Map(samples.map(({ how }): [string | undefined, Sample[]] => [how, []]));
  for (const sample of samples) ways.get(sample.how)?.push(sample);
  const ruled = [...ways].flatMap(([how, way]) => {
    const least = new Set(way.flatMap(({ pages }) => pages)).size > 1 ? MANY : 2 * MANY;
    if (how === undefined || countLinks(way) < least) return [];
    const traits = new Set(way.map(({ trait }) => trait));
    const others = samples.filter((sample) => sample.how !== how && traits.has(sample.trait));
    return countLinks(way) > 2 * countLinks(others) ? way : [];
  });
  return ancestorsOf(ruled[0]?.folder).find((scope) => ruled.every(({ folder }) => isWithin(folder, scope)));
}

const scopes = new WeakMap<object, Entry | undefined>();

/** Reads the nearest pages, also those that are not being checked: a hook sees one changed file. */
export function followsOwnRule(origin: Origin): boolean {
  const { folder, top, page } = origin;
  const key = page.place?.site ?? top;
  if (!folder || !key) return false;
  if (!scopes.has(key)) scopes.set(key, scopeOf([...samplesAround(folder, origin)]));
  return isWithin(folder, scopes.get(key));
}
