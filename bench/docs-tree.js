// A seeded tree of Markdown pages that link to each other, in Japanese and English.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import { slug } from "github-slugger";
import { below, FOLDER, pick, rarePhrase, reseed, several, textLine } from "./corpus.js";

const PAGES_IN_FOLDER = 25;
const FOLDERS_IN_SECTION = 20;
const MISSPELLED_IN_100 = 3;

const WORDS = `install configure server client request cache token release upgrade account storage network
  backup search index query report plugin theme deploy the a of to with and for when each your`.split(/\s+/);

const words = (least, most) => several(least, most, () => pick(WORDS)).join(" ");
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
const title = (isJapanese) => (isJapanese ? rarePhrase() : capitalized(words(2, 4)));
const sentence = (isJapanese) => (isJapanese ? `${textLine()}。` : `${capitalized(words(8, 20))}.`);

function planPages(count) {
  let section, folder;
  return Array.from({ length: count }, (_, index) => {
    const isJapanese = below(2) === 0;
    const name = () => `${slug(title(isJapanese))}-${index}`;
    if (index % (PAGES_IN_FOLDER * FOLDERS_IN_SECTION) === 0) section = name();
    if (index % PAGES_IN_FOLDER === 0) folder = name();
    const headings = [...new Set(several(3, 9, () => title(isJapanese)))];
    return { index, path: `/${section}/${folder}/${name()}.md`, isJapanese, headings };
  });
}

/** Each makes a name miss, or leaves it as it is. The last always changes it. */
const SLIPS = [
  (name) => name.normalize("NFD"),
  (name) => encodeURI(encodeURI(name)),
  (name) => name.replace("-", "_"),
  (name) => `${name[0]}_${name.slice(1)}`,
];

const misspelled = (name) => pick(SLIPS.map((slip) => slip(name)).filter((changed) => changed !== name));

/** Most links stay near the page, and one in five leads anywhere in the tree. */
function localLink(from, pages) {
  const near = from.index - (from.index % PAGES_IN_FOLDER) + below(PAGES_IN_FOLDER);
  const to = pick([from, pages[near], pages[near], pages[near], pick(pages)]) ?? from;
  const folder = posix.relative(posix.dirname(from.path), posix.dirname(to.path));
  let name = to === from ? "" : posix.basename(to.path);
  let anchor = to === from || below(2) ? slug(pick(to.headings)) : "";
  if (below(100) < MISSPELLED_IN_100) {
    if (anchor) anchor = misspelled(anchor);
    else name = misspelled(name);
  } else if (below(2)) [name, anchor] = [encodeURI(name), encodeURI(anchor)];
  return (folder && `${folder}/`) + name + (anchor && `#${anchor}`);
}

const externalLink = () =>
  below(3)
    ? `https://example.com/${slug(words(1, 3))}/${below(100_000)}`
    : `https://example.jp/wiki/${encodeURIComponent(rarePhrase())}`;

function textOf(page, pages) {
  const { isJapanese, headings } = page;
  const link = () => `[${title(isJapanese)}](${below(4) ? localLink(page, pages) : externalLink()})`;
  const paragraph = () => `${several(1, 3, () => sentence(isJapanese)).join(" ")} ${link()}`;
  const code = () => `\`\`\`sh\ntool ${words(2, 5)}\n\`\`\``;
  const list = () => several(2, 4, () => `- \`${pick(WORDS)}\`: ${link()}`).join("\n");
  const blocks = headings.flatMap((heading, index) => [
    `${index ? "##" : "#"} ${heading}`,
    paragraph(),
    pick([paragraph, paragraph, code, list])(),
  ]);
  return `${blocks.join("\n\n")}\n`;
}

/** The path of a tree of this many pages, which is written once. */
export function docsTree(count) {
  const tree = `${FOLDER}/docs-${count}`;
  if (existsSync(tree)) return tree;
  rmSync(`${tree}.part`, { recursive: true, force: true });
  reseed();
  const pages = planPages(count);
  for (const page of pages) {
    const path = `${tree}.part${page.path}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, textOf(page, pages));
  }
  renameSync(`${tree}.part`, tree);
  return tree;
}
