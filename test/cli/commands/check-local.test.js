// Links that are followed on disk, and the ways to adopt the check.
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { slug } from "github-slugger";
import { expect, test } from "vitest";
import { folderWith, urlcodec } from "../../support/command.js";

const check = (cwd, ...args) => urlcodec(["check", ...args], { cwd });
const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const NFD = "ガイド.md".normalize("NFD");

const SITE = {
  "guide.md": "# 🚀 Setup\n# メール設定（SMTP）\n# C++\n# v1.10.0",
  [NFD]: "",
  "C#/intro.md": "",
  "100%.md": "",
  "a b.md": "",
  "東京.md": "",
  "Twin.md": "",
  "t-w-i-n.md": "",
};

test.each([
  ["Guide.md#Setup", "guide.md#-setup", 'The file is "guide.md": the letter case differs'],
  ["guide.md#メール設定（smtp）", "guide.md#メール設定smtp", 'The anchor is "#メール設定smtp"'],
  ["ガイド.md", "ガイド.md", "its name is in NFD"],
  ["C#/intro.md", "C%23/intro.md", "%23"],
  ["100%.md", "100%25.md", "%25"],
  ["a+b.md", "a%20b.md", "+ is no space"],
  ["%93%8C%8B%9E.md", "%E6%9D%B1%E4%BA%AC.md", "another charset"],
  ["%61+b.md", "a%20b.md", "+ is no space"],
  ["guide.md#gone", "guide.md#gone", 'There is no anchor "guide.md#gone"'],
  ["guide.md#c%23", "guide.md#c%23", "There is no anchor"],
  ["guide.md#v11.0.0", "guide.md#v11.0.0", "There is no anchor"],
  ["guide.md#v1-10-0", "guide.md#v1100", "punctuation"],
  ["here.js", "here.js", "There is no file"],
  ["guide.md/", "guide.md", "punctuation"],
  ["here", "#here", "lacks its #"],
  ["twin.md", "twin.md", 'It could be "'],
  ["gone.md", "gone.md", 'There is no file "gone.md"'],
])("%s is explained, and becomes %s", (link, expected, explanation) => {
  const folder = folderWith({ ...SITE, "index.md": `# Here\n[a](${link})` });
  const { exit, stdout } = check(folder, "--local", "index.md");
  expect([exit, stdout]).toEqual([1, expect.stringContaining(explanation)]);
  check(folder, "--local", "--fix", "--unsafe", "index.md");
  expect(read(folder, "index.md")).toBe(`# Here\n[a](${expected})`);
});

test("misspelled links to odd names get their targets back, and a second run changes nothing", () => {
  const word = fc.constantFrom(
    ..."Guide set-up ガイド 東京 café C# 100% a+b Q&A v1.2 （注） it's".split(" "),
  );
  const phrase = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));
  const escaped = (name) => encodeURIComponent(name).replaceAll("'", "%27");
  const misspelling = fc.constantFrom(
    (name) => escaped(name.toUpperCase()),
    (name) => escaped(name.normalize("NFD")),
    (name) => escaped(escaped(name)),
    (name) => escaped(name).replaceAll("%20", "+"),
    (name) => escaped(name.replaceAll(" ", "_")),
    (name) => name.replaceAll(" ", "%20"),
  );
  const pages = fc
    .sample(fc.tuple(phrase, phrase, phrase, misspelling, misspelling), {
      seed: 18,
      numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2),
    })
    .map(([folder, name, heading, forPath, forAnchor], i) => ({
      path: `d${i}/${folder}/${name}.md`,
      heading,
      link: `d${i}/${forPath(folder)}/${forPath(name)}.md#${forAnchor(heading)}`,
    }));
  const folder = folderWith({
    ...Object.fromEntries(pages.map(({ path, heading }) => [path, `# ${heading}`])),
    "index.md": pages.map(({ link }) => `[a](${link})`).join("\n"),
  });

  expect(check(folder, "--local", "--fix", "--unsafe", ".")).toMatchObject({ exit: 0, stdout: "" });
  const fixed = read(folder, "index.md");
  const targets = fixed.split("\n").map((line) => {
    const { pathname, hash } = new URL(line.slice(4, -1), "https://a.example/");
    return decodeURIComponent(pathname.slice(1) + hash);
  });
  expect(targets).toEqual(pages.map(({ path, heading }) => `${path}#${slug(heading)}`));
  check(folder, "--local", "--fix", "--unsafe", ".");
  expect(read(folder, "index.md")).toBe(fixed);
});

test("many anchors that are each misspelled in one of several ways are no site's rule", () => {
  const slips = [
    (id) => id.replace("step", "Step"),
    (id) => id.replace("v1", "v1."),
    (id) => id.replaceAll("-", "_"),
  ];
  const numbers = Array.from({ length: 90 }, (_, i) => i);
  const links = (spell) => numbers.map((i) => `[a](a.md#${spell(i)(`step-${i}-v12`)})`).join("\n");
  const folder = folderWith({
    "a.md": numbers.map((i) => `# Step ${i} v1.2`).join("\n"),
    "index.md": links((i) => slips[i % 3]),
  });
  check(folder, "--local", "--fix", "--unsafe", ".");
  expect(read(folder, "index.md")).toBe(links(() => String));
});

test("a link starts from the page's base, and no fix makes a host of a path", () => {
  const page = (last) => `<base href=".."><a href="a.html"><a href="gone/../a.html"><a href="${last}">`;
  const folder = folderWith({ "a.html": "", "docs/p.html": page("/%2Fa.html") });
  expect(check(folder, "--root", ".", "--fix", "--unsafe", ".").exit).toBe(0);
  expect(read(folder, "docs/p.html")).toBe(page("/a.html"));
});

test("nothing outside --root is read or offered", () => {
  const folder = folderWith({
    "secret.md": "# Hidden",
    "site/a.md": "[a](../Secret.md) [b](out.md#Hidden) [c](secret.md) [d](/A.md)",
  });
  symlinkSync("../secret.md", join(folder, "site/out.md"));
  const { stdout, stderr } = check(folder, "--root", "site", "--json", "site");
  const findings = stdout.trim().split("\n").map(JSON.parse);
  expect(findings.map(({ url, fix }) => [url, fix])).toEqual([
    ["secret.md", null],
    ["/A.md", "/a.md"],
  ]);
  expect(stderr).toContain("Not followed: 2 links");
});

test("a comment, --ignore-url and --exclude silence what they name, and an excluded file stays a target", () => {
  const folder = folderWith({
    "a.md": [
      "<!-- urlcodec-ignore -->\n[a](one.md)\n[b](two.md)",
      "[c](three.md) <!-- urlcodec-ignore missing-anchor -->",
      "[d](api/x.md) [e](old/drafts/b.md)",
    ].join("\n\n"),
    "old/drafts/b.md": "[f](four.md)",
  });
  const { stdout } = check(
    folder,
    "--local",
    "--ignore-url",
    "api/*",
    "--exclude",
    "drafts",
    ".",
    "old/drafts/b.md",
  );
  expect(stdout.match(/\w+(?=\.md")/g)).toEqual(["two", "three"]);
});

test.each([
  ["lies above it", "notes.md"],
  ["lies above it, and the link climbs part of the way", "../notes.md"],
  ["lies beside it", "../other/todo.md"],
  ["lies in it, by way of the project's own name", "project/inside.md"],
])("no fix leads out of the project to a file that %s", (_, link) => {
  const page = `[a](${link}) [b](inside.md)`;
  const outside = { "notes.md": "", "other/todo.md": "" };
  const project = { "project/.git/HEAD": "", "project/inside.md": "", "project/docs/a.md": page };
  const folder = join(folderWith({ ...outside, ...project }), "project");
  expect(check(folder, "--local", "--fix", "--unsafe", ".").exit).toBe(1);
  expect(read(folder, "docs/a.md")).toBe(`[a](${link}) [b](../inside.md)`);
});

test("a file's text stays text in an annotation", () => {
  const folder = folderWith({ "a,b.md": "[a](x%0A::error::100%25.md)".replaceAll(":", "%3A") });
  expect(check(folder, "--local", "--format", "github", ".").stdout).toMatch(
    /^::error file=a%2Cb\.md,line=1,col=5::[^\n]*100%25\.md[^\n]*\n$/,
  );
});

test("the summary names what was passed over", () => {
  expect(check(folderWith({ "docs/a.rst": "" }), "docs").stderr).toMatch(/1 \.rst file.*docs.\*\.rst/);
});

test.runIf(process.platform === "linux")("a name that is not UTF-8 is called that", () => {
  const folder = folderWith({});
  writeFileSync(
    Buffer.concat([Buffer.from(`${folder}/`), Buffer.from([0x93, 0x8c]), Buffer.from(".md")]),
    "",
  );
  expect(check(folder, ".")).toMatchObject({ exit: 1, stderr: expect.stringContaining("not in UTF-8") });
});

test("every bare & of a feed is fixed, and only links count as links", () => {
  const feed = (amp) =>
    `<item><title>A ${amp} B</title><link>/?a=1${amp}b=2</link><guid>/?a=1${amp}b=2</guid></item>`;
  const folder = folderWith({ "a.rss": feed("&") });
  expect(check(folder, "--fix", ".").stderr).toContain(
    "1 link in 1 file: 1 link fixed, & fixed in 2 other places",
  );
  expect(read(folder, "a.rss")).toBe(feed("&amp;"));
});
