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
import { buildQuery, contentDisposition, decode, encode, getParam, parseQuery, removeParam, setParam, url } from "${entry}";

interface Place {
  zip: string | null;
}
interface Search {
  q: string;
  page?: number | undefined;
  cursor: string | null;
  tags: readonly string[];
  since?: Date;
  place?: Place;
  stops?: Place[];
}
const search: Search = { q: "猫", cursor: null, tags: ["a", "b"], stops: [{ zip: "1" }] };
const charset: string = "UTF-8";

const link: string = url\`\${new URL("https://a.example")}/users/\${"a/b"}?page=\${1n}&all=\${true}\`;
const next: string = setParam(new URL(link), "page", 2, { charset });
const page: string | undefined = getParam(new URL(next), "page", { charset });
console.log(removeParam(next, "all"), page, buildQuery(search, { charset }), decode(encode("猫", { charset })));

const found: string = url\`/s?\${search}&\${new URLSearchParams("a=1")}&\${{ since: new Date(0), page }}\`;
const ids: [string, string][] = parseQuery(\`/s?\${buildQuery({ id: [1, 2] }, { arrays: "comma" })}\`, { arrays: "comma" });
console.log(parseQuery(new URL(found, link)).length, ids.join(";"), contentDisposition("a.pdf", { type: "inline" }));

export function wrong(id?: string) {
  // @ts-expect-error The value may be missing.
  url\`/users/\${id}\`;
  // @ts-expect-error A list needs a name.
  url\`/users?\${["a", "b"]}\`;
  // @ts-expect-error A promise is not awaited.
  url\`/users?\${Promise.resolve(search)}\`;
  // @ts-expect-error A function has no members.
  buildQuery(wrong);
  // @ts-expect-error Nor is it a value.
  url\`/users/\${wrong}\`;
  // @ts-expect-error A function is not called.
  url\`/users/\${() => 1}\`;
  // @ts-expect-error The parameter may be missing.
  getParam(link, "page").length;
  // @ts-expect-error It takes removeParam to remove one.
  setParam(link, "page", null);
  // @ts-expect-error A name is text.
  removeParam(link, 1);
  // @ts-expect-error A set is no array.
  buildQuery({ tags: new Set(["a"]) });
  // @ts-expect-error A function has no text.
  buildQuery({ place: { zip: () => "1" } });
  // @ts-expect-error A list needs a name.
  buildQuery(["a", "b"]);
  // @ts-expect-error Text is built already.
  buildQuery("a=1");
  // @ts-expect-error A date has no members.
  buildQuery(new Date());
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

const BUILT = `https://a.example/users/a%2Fb?page=2 2 q=%E7%8C%AB&tags=a&tags=b&stops%5B0%5D%5Bzip%5D=1 猫
7 id,1;id,2 inline; filename="a.pdf"
`;

/** Each program's name, its source and what it prints. */
const PROGRAMS = [
  ["reading", READING, "%E7%8C%AB 日本 bad-escape A UrlCodecError\n"],
  ["building", building("urlcodec"), BUILT],
  ["building-core", building("urlcodec/core"), BUILT],
  ["normalizing", NORMALIZING, "http://a.example/~/%E7%8C%AB\n"],
];

const VITE_APP = {
  "package.json": '{ "type": "module" }',
  "index.html": '<script type="module" src="building-core.ts"></script>',
  "vite.config.js": "export default { build: { modulePreload: false } };",
};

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
])(
  "installed from %s, the command, the page and both entries work, with types and in a Vite app",
  (_, source) => {
    const sources = Object.fromEntries(PROGRAMS.map(([name, code]) => [`${name}.ts`, code]));
    const project = folderWith({ ...VITE_APP, ...sources });
    run(project, "npm", "install", "--silent", "--prefer-offline", "--no-audit", source());

    const flags = ["--strict", "--module", "nodenext", "--target", "es2022"];
    const compiler = spawnSync(tool("tsc"), [...flags, ...Object.keys(sources)], {
      cwd: project,
      encoding: "utf8",
    });
    expect(compiler).toMatchObject({ stdout: "", status: 0 });
    for (const [name, , output] of PROGRAMS)
      expect(run(project, process.execPath, `${name}.js`)).toBe(output);

    run(project, tool("vite"), "build", "--logLevel", "warn");
    const [bundle] = readdirSync(join(project, "dist/assets"));
    expect(run(project, process.execPath, join("dist/assets", bundle))).toBe(BUILT);

    const command = join(project, "node_modules/.bin/urlcodec");
    expect(run(project, command, "decode", "-c", "auto", "%93%FA%96%7B")).toBe("日本\n");
    expect(existsSync(run(project, command, "page", "--path").trim())).toBe(true);
  },
);
