// Docs that a generator publishes, and the files that a check leaves out.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import RECORDED from "../../fixtures/sites.json" with { type: "json" };
import { folderWith, urlcodec } from "../../support/command.js";
import { SITES, sourceOf } from "../../support/sites.js";

const check = (cwd, ...args) => urlcodec(["check", "--local", ...args], { cwd });
const findings = (cwd, ...args) =>
  check(cwd, "--json", ...args)
    .stdout.split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const urls = (files, ...args) =>
  findings(folderWith(files), ...(args.length > 0 ? args : ["."])).map(({ url }) => url);

describe.each(Object.entries(SITES))("%s, as its real build was recorded", (name, site) => {
  const working = Object.keys(RECORDED[name]).filter((link) => RECORDED[name][link]);

  test("links that work are neither reported nor changed", () => {
    expect(working).toEqual(expect.arrayContaining(site.links));
    const files = sourceOf(site, working);
    const folder = folderWith(files);
    expect(check(folder, "--fix", "--unsafe", ".")).toMatchObject({ stdout: "", exit: 0 });
    expect(readFileSync(join(folder, site.page), "utf8")).toBe(files[site.page]);
  });

  test("planted dead links are found", () => {
    expect(site.planted.filter((link) => RECORDED[name][link] !== false)).toEqual([]);
    expect(urls(sourceOf(site, site.planted))).toEqual(site.planted.map((link) => link.replace(/^[!<]/, "")));
  });
});

test.each([
  [
    "a page beside the source folder is read as on GitHub",
    { "mkdocs.yml": "", "docs/a.md": "", "README.md": "# ガイド\n[a](#ガイド) [b](gone/)" },
    ["gone/"],
  ],
  [
    "a configuration outside the repository does not count",
    { "mkdocs.yml": "", "docs/.git/HEAD": "", "docs/a.md": "# ガイド\n[a](#ガイド)" },
    [],
  ],
  [
    "Jekyll takes no file without front matter",
    { "_config.yml": "", "a.md": "[a](gone.html)" },
    ["gone.html"],
  ],
  [
    "a setting may change the ids",
    { "mkdocs.yml": "toc:\n  slugify: x", "docs/a.md": "# 設定（詳細）\n[a](#設定詳細) [b](#gone)" },
    ["#gone"],
  ],
  [
    "rewrites put paths in doubt",
    {
      ".vitepress/config/shared.ts": "rewrites: { 'en/:rest*': ':rest*' }",
      "en/a.md": "[a](/b) [b](./gone) [c](ja/b)",
    },
    ["./gone"],
  ],
  [
    "a dynamic route stands for any page",
    { ".vitepress/config.js": "", "p/[id].md": "", "a.md": "[a](p/1) [b](q/1)" },
    ["q/1"],
  ],
  [
    "Docusaurus",
    {
      "docusaurus.config.ts": "",
      "static/a.png": "",
      "docs/b/index.mdx": "# B",
      "docs/c/a.md": "[a](b/index.mdx#b) ![b](/a.png) ![c](@site/static/a.png) [d](./intro) [e](./gone.md)",
    },
    ["./gone.md"],
  ],
  [
    "a plugin may define labels",
    { "mkdocs.yml": "plugins:\n- autorefs", "docs/a.md": "[a guide][setup]" },
    [],
  ],
  ["mkdocstrings adds anchors", { "mkdocs.yml": "", "docs/a.md": "# A\n::: pkg\n\n[a](#pkg.run)" }, []],
  [
    "a container adds none",
    { ".vitepress/config.js": "", "a.md": "# A\n::: tip\n[a](#gone)\n:::" },
    ["#gone"],
  ],
  [
    "a setting in a comment does not count",
    { ".vitepress/config.js": "// srcDir: 'src'", "a.md": "# 1 A\n[a](#_1-a)" },
    [],
  ],
  [
    "a tag has the base in its path",
    { ".vitepress/config.js": "base: '/x/'", "a.md": '<a href="/x/a">a</a> [b](/gone)' },
    ["/gone"],
  ],
  [
    "a partial's links count from elsewhere",
    { ".vitepress/config.js": "", "g/b.md": "", "g/parts/a.md": "[a](b.md) [b](#c) [c](/gone)" },
    ["/gone"],
  ],
  [
    "a translation links to translations",
    {
      "mkdocs.yml": "plugins:\n- i18n",
      "docs/b.md": "# B",
      "docs/b.ja.md": "# Bi",
      "docs/a.ja.md": "[a](b.md#bi)",
    },
    [],
  ],
  [
    "a slug moves all but links to Markdown",
    {
      "docusaurus.config.js": "",
      "docs/a.pdf": "",
      "docs/b/c.md": "---\nslug: /c\n---\n[a](a.pdf) [b](./gone.md)",
    },
    ["./gone.md"],
  ],
  [
    "Hugo's permalinks move every page",
    { "hugo.toml": "title = 'T'\n[permalinks]", "content/a.png": "", "content/b/c.md": "![a](a.png)" },
    [],
  ],
])("%s", (_, files, expected) => expect(urls(files)).toEqual(expected));

test("the summary counts what only the generator resolves", () => {
  const folder = folderWith({ "hugo.toml": "", "content/a.md": "[a](../b/) [b](/c/)" });
  expect(check(folder, ".").stderr).toContain("Not followed: 2 links that only the site's generator");
});

const BOOK = { "book.toml": "", "src/SUMMARY.md": "[A](./a.md) [G](g/README.md)", "src/g/README.md": "" };

test.each([
  [1, "docs/a.md", '<img src="p.png">', { "mkdocs.yml": "", "docs/p.png": "" }],
  [0, "docs/a.md", '<img src="p.png">', { "mkdocs.yml": "use_directory_urls: false", "docs/p.png": "" }],
  [0, "docs/a.md", '![a](p.png) <img src="../p.png">', { "mkdocs.yml": "", "docs/p.png": "" }],
  [1, "docs/a.md", "[a](../README.md)", { "mkdocs.yml": "", "README.md": "" }],
  [2, "content/a.md", "![a](a%2520b.png) [b](a.md)", { "hugo.toml": "", "content/a%20b.png": "" }],
  [1, "a.md", "---\n---\n![a](p.png) [b](a.md)", { "_config.yml": "", "p.png": "" }],
  [1, "a.md", "---\n---\n![a](p.png)", { "_config.yml": "permalink: pretty", "p.png": "" }],
  [2, "src/a.md", "[a](g/README.md) [b](b.md) [c](a.md)", { ...BOOK, "src/b.md": "" }],
])("%i links in %s reach a file that the build may lack: %s", (count, page, text, files) => {
  const { stdout, stderr } = check(folderWith({ ...files, [page]: text }), ".");
  expect([stdout, Number(/Not followed: (\d+)/.exec(stderr)?.[1] ?? 0)]).toEqual(["", count]);
});

test.each([
  ["docs/.vitepress/config.js", "#ガイド", "#カ%E3%82%99イト%E3%82%99", "generator splits off"],
  ["mkdocs.yml", "#ガイド", "#_1", "generator gives the heading"],
  ["mkdocs.yml", "#ガイド-1", "#_2", "generator gives the heading"],
])("with %s, %s is offered the id %s", (config, link, id, reason) => {
  const page = (anchor) => `# ガイド\n# ガイド\n[a](${anchor})`;
  const folder = folderWith({ [config]: "", "docs/a.md": page(link) });
  expect(check(folder, ".").stdout).toContain(`"${id}": the site's ${reason}`);
  expect(check(folder, "--fix", "--unsafe", ".").exit).toBe(0);
  expect(readFileSync(join(folder, "docs/a.md"), "utf8")).toBe(page(id));
});

describe("a site's own rule for ids", () => {
  const each = (count, line, from = 0) =>
    Array.from({ length: count }, (_, i) => line(String.fromCharCode(97 + from + i))).join("\n");
  const site = (dashed, standard) => ({
    "guide/config.md": each(26, (name) => `## config.option_${name}`),
    "guide/a.md": `${each(dashed, (name) => `[a](config.md#config-option-${name})`)}\n${each(standard, (name) => `[a](config.md#configoption_${name})`, dashed)}`,
    "guide/b.md": "[a](config.md#config-option-z) [b](config.md#gone)",
  });

  test("is seen from one file, and leaves dead links to be found", () => {
    expect(urls(site(12, 1), "guide/b.md")).toEqual(["config.md#gone"]);
  });

  test.each([
    [3, 0],
    [12, 12],
  ])("is not shown by %i links against %i", (dashed, standard) => {
    expect(urls(site(dashed, standard))).toHaveLength(dashed + 2);
  });

  test("does not reach other folders", () => {
    expect(urls({ ...site(12, 0), "z/a.md": "# Set Up\n[a](#Set-Up)" })).toEqual([
      "config.md#gone",
      "#Set-Up",
    ]);
  });
});

test.each([
  ["See the [guide][setup] and ![a map][Map].\n\n> [map]: https://a.example/", ["setup"]],
  ["詳しくは[ガイド][]を参照。", ["ガイド"]],
  ["m[i][j], 配列[i][j], [1][2], [a-z][0-9], [INFO][main][db], [^1][^2], [Foo][pkg.Foo], `[a b][c d]`", []],
])("labels with no definition in %s", (text, expected) => expect(urls({ "a.md": text })).toEqual(expected));

test("folders leave out what git ignores", () => {
  const pages = [
    "a.md",
    "A.tmp.md",
    "keep.tmp.md",
    "gen/a.md",
    "docs/gen/a.md",
    "docs/x.md",
    "docs/y.md",
    "docs/(old)/a.md",
  ];
  const folder = folderWith({
    ...Object.fromEntries(pages.map((page) => [page, "[a](gone.md)"])),
    ".gitignore": "\ufeff/gen\r\n*.tmp.md\r\n!keep.tmp.md\r\n(old)/\r\n[xy].md\r\n",
    "docs/.gitignore": "!y.md",
  });
  execFileSync("git", ["init", "-q"], { cwd: folder });
  const listed = execFileSync("git", ["ls-files", "-o", "--exclude-standard", "*.md"], {
    cwd: folder,
    encoding: "utf8",
  })
    .trim()
    .split("\n");
  const checked = (...args) => findings(folder, ...args).map(({ file }) => file);
  expect(checked(".")).toEqual(listed);
  expect(checked("docs")).toEqual(listed.filter((path) => path.startsWith("docs/")));
  expect(checked("gen", "docs/x.md")).toEqual(["gen/a.md", "docs/x.md"]);
});

test.each([
  ["/gen", ["(docs)/a.md", "docs/gen/a.md"]],
  ["./gen/", ["(docs)/a.md", "docs/gen/a.md"]],
  ["gen", ["(docs)/a.md"]],
  ["(docs)", ["docs/gen/a.md", "gen/a.md"]],
])("--exclude %s", (pattern, expected) => {
  const folder = folderWith({ "gen/a.md": "[a](b)", "docs/gen/a.md": "[a](b)", "(docs)/a.md": "[a](b)" });
  expect(findings(folder, "--exclude", pattern, ".").map(({ file }) => file)).toEqual(expected);
});

test("an annotation's path counts from the repository", () => {
  const folder = folderWith({ ".git/HEAD": "", "docs/-x.md": "[a](gone.md)" });
  expect(check(join(folder, "docs"), "--format", "github", "--", "-x.md").stdout).toContain(
    "file=docs/-x.md,",
  );
});
