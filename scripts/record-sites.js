// Builds a small site with each real generator, and records which of its links work in the build.
// Needs vitepress, mkdocs, hugo, jekyll and mdbook on PATH. TMPDIR must lie where `vitepress` can be imported.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Parser } from "htmlparser2";
import { SITES, sourceOf } from "../test/support/sites.js";

function elementsOf(path) {
  const elements = [];
  new Parser({ onopentag: (name, attributes) => elements.push({ name, ...attributes }) }).end(
    readFileSync(path, "utf8"),
  );
  return elements;
}

/** As a static host and a browser would follow it. */
function works(output, url) {
  const path = join(output, decodeURIComponent(url.pathname));
  const file = [path, `${path}.html`, join(path, "index.html")].find(
    (each) => existsSync(each) && statSync(each).isFile(),
  );
  const id = decodeURIComponent(url.hash.slice(1));
  return file !== undefined && (!id || elementsOf(file).some((element) => element.id === id));
}

function build(site, links) {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  for (const [path, text] of Object.entries(sourceOf(site, links))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const [program, ...args] = site.build.split(" ");
  execFileSync(program, args, { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  return folder;
}

function record(site) {
  const first = build(site, []);
  const ids = elementsOf(join(first, site.output, site.headingsPage))
    .filter(({ name, id }) => /^h[23]$/.test(name) && id)
    .map(({ id }) => `${site.toHeadings}#${id}`);
  const links = [...ids, ...site.links, ...site.planted];
  const folder = build(site, links);
  const output = join(folder, site.output);
  const page = new URL(site.linksPage.replace(/index\.html$/, ""), "https://site.example/");
  const elements = elementsOf(join(output, site.linksPage));
  const results = links.map((link, index) => {
    const element = elements.find(({ title }) => title === `link ${index}`);
    const url = element?.href ?? element?.src;
    return [link, url !== undefined && (url.startsWith("data:") || works(output, new URL(url, page)))];
  });
  for (const each of [first, folder]) rmSync(each, { recursive: true });
  return Object.fromEntries(results);
}

const recorded = Object.fromEntries(Object.entries(SITES).map(([name, site]) => [name, record(site)]));
writeFileSync(
  new URL("../test/fixtures/sites.json", import.meta.url),
  `${JSON.stringify(recorded, null, 2)}\n`,
);
