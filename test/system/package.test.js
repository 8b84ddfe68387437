// The package as users get it, outside the checkout. The git URL installs what is committed.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { folderWith } from "../support/command.js";

const ROOT = join(import.meta.dirname, "../..");
const tool = (name) => join(ROOT, "node_modules/.bin", name);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

const READING = `
import { decode, decodeLines, inspect, UrlCodecError, type Finding } from "urlcodec";
import { encode } from "urlcodec/core";

// @ts-expect-error The types know the modes.
export const wrong = () => encode("a", { mode: "nope" });
const findings: Finding[] = inspect("/100%").findings;
const lines: Response = new Response(new Blob(["%41"]).stream().pipeThrough(decodeLines()));
console.log(encode("猫"), decode("%93%FA%96%7B", { charset: "auto" }), findings[0]?.code, await lines.text(), UrlCodecError.name);
`;

/** Both entries have these, with the same types. */
const building = (entry) => `
import { buildQuery, decode, encode, getParam, removeParam, setParam, url } from "${entry}";

interface Search {
  q: string;
  page?: number;
  tags: readonly string[];
}
const search: Search = { q: "猫", page: 2, tags: ["a", "b"] };
const charset: string = "UTF-8";

const link: string = url\`\${new URL("https://a.example")}/users/\${"a/b"}?page=\${1}&all=\${true}\`;
const next: string = setParam(new URL(link), "page", 2, { charset });
const page: string | undefined = getParam(new URL(next), "page", { charset });
console.log(removeParam(next, "all"), page, buildQuery(search, { charset }), decode(encode("猫", { charset })));

export function wrong(nested: { filter: { a: string } }, id?: string) {
  // @ts-expect-error The value may be missing.
  url\`/users/\${id}\`;
  // @ts-expect-error An object has no text.
  url\`/users/\${search}\`;
  // @ts-expect-error The parameter may be missing.
  getParam(link, "page").length;
  // @ts-expect-error It takes removeParam to remove one.
  setParam(link, "page", null);
  // @ts-expect-error A name is text.
  removeParam(link, 1);
  // @ts-expect-error A query is flat.
  buildQuery(nested);
  // @ts-expect-error A charset is named by a string.
  encode("a", { charset: 932 });
}
`;

const NORMALIZING = `
import { normalize, type NormalizeOptions } from "urlcodec";
import * as core from "urlcodec/core";

const charset: string = "sjis";
const options: NormalizeOptions = { charset };
const normal: string = normalize("HTTP://A.example:80/%7e/%94L", options);
console.log(normal);

export function wrong() {
  // @ts-expect-error It takes one URL.
  normalize([normal]);
  // @ts-expect-error A charset is named by a string.
  normalize(normal, { charset: 932 });
  // @ts-expect-error Only the main entry has it.
  core.normalize(normal);
}
`;

const BUILT = "https://a.example/users/a%2Fb?page=2 2 q=%E7%8C%AB&page=2&tags=a&tags=b 猫\n";

/** Each program's name, its source and what it prints. */
const PROGRAMS = [
  ["reading", READING, "%E7%8C%AB 日本 bad-escape A UrlCodecError\n"],
  ["building", building("urlcodec"), BUILT],
  ["building-core", building("urlcodec/core"), BUILT],
  ["normalizing", NORMALIZING, "http://a.example/~/%E7%8C%AB\n"],
];

let packed;
let tarball;
beforeAll(() => {
  packed = mkdtempSync(join(tmpdir(), "urlcodec-"));
  // Building again would empty dist/ under the other tests.
  const flags = ["--silent", "--ignore-scripts", "--pack-destination", packed];
  tarball = join(
    packed,
    run(ROOT, "npm", "pack", ...flags)
      .trim()
      .split("\n")
      .at(-1),
  );
});
afterAll(() => rmSync(packed, { recursive: true }));

test("publint and Are the Types Wrong find nothing", () => {
  expect(run(ROOT, tool("publint"), "run", tarball, "--strict")).toContain("All good");
  expect(() => run(ROOT, tool("attw"), tarball, "--profile", "esm-only")).not.toThrow();
});

test.each([
  ["lib/THIRD-PARTY-LICENSES.md", ["@exodus/bytes", "entities", "punycode"]],
  ["cli/THIRD-PARTY-LICENSES.md", ["@exodus/bytes", "github-slugger", "ignore"]],
  ["urlcodec.html", ["@exodus/bytes", "preact"]],
])("%s has the notices of the bundled packages and of the guesser's sources", (file, packages) => {
  const read = (path) => readFileSync(join(ROOT, path), "utf8");
  const shipped = execFileSync("tar", ["-xOf", tarball, `package/dist/${file}`], { maxBuffer: Infinity });
  const text = String(shipped).replaceAll("&lt;", "<").replaceAll("&amp;", "&");
  const licenceOf = (name) =>
    read(
      `node_modules/${name}/${readdirSync(join(ROOT, "node_modules", name)).find((entry) => /^licen/i.test(entry))}`,
    );
  const notices = [read("scripts/model/NOTICES.txt"), ...packages.map(licenceOf)];
  expect(notices.filter((notice) => !text.includes(notice.trim()))).toEqual([]);
});

test.each([
  ["a tarball", () => tarball],
  ["a git URL", () => `git+${pathToFileURL(ROOT).href}`],
])("installed from %s, the command, the page and both entries work, with types", (_, source) => {
  const sources = Object.fromEntries(PROGRAMS.map(([name, code]) => [`${name}.ts`, code]));
  const project = folderWith({ "package.json": '{ "type": "module" }', ...sources });
  run(project, "npm", "install", "--silent", "--prefer-offline", "--no-audit", source());

  const flags = ["--strict", "--module", "nodenext", "--target", "es2022"];
  const compiler = spawnSync(tool("tsc"), [...flags, ...Object.keys(sources)], {
    cwd: project,
    encoding: "utf8",
  });
  expect(compiler).toMatchObject({ stdout: "", status: 0 });
  for (const [name, , output] of PROGRAMS) expect(run(project, process.execPath, `${name}.js`)).toBe(output);

  const command = join(project, "node_modules/.bin/urlcodec");
  expect(run(project, command, "decode", "-c", "auto", "%93%FA%96%7B")).toBe("日本\n");
  expect(existsSync(run(project, command, "page", "--path").trim())).toBe(true);
});
