import { spawnSync } from "node:child_process";
import { linkSync, chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, ENGLISH, folderWith, preloading, urlcodec } from "../../support/command.js";

const BROKEN = "[a](/sale?off=50%)\n";
const FIXED = "[a](/sale?off=50%25)\n";

const check = (cwd, args, options) => urlcodec(["check", ...args], { cwd, ...options });
const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const shell = (cwd, line) =>
  spawnSync("bash", ["-c", line, process.execPath, COMMAND], { cwd, env: ENGLISH, encoding: "utf8" });

test("each finding has its place, and the summary says what would help", () => {
  const folder = folderWith({ "a.md": `# 猫\r\n\r\n😀 [a](/a%2520b)\r${BROKEN}` });
  expect(check(folder, ["a.md"])).toMatchObject({
    stdout:
      "a.md:3:9: warning: Encoded twice [double-encoded]\na.md:4:17: error: Stray % sign [bad-escape]\n",
    stderr:
      "urlcodec: 2 links in 1 file: 1 error, 1 warning.\n  --fix repairs 1 of these.\n  --fix --unsafe also applies 1 likely fix.\n" +
      "  Not followed: 2 local links. Add --local to check their files and headings.\n",
    exit: 1,
  });
  expect(check(folder, ["--lang", "ja", "a.md"]).stderr).toContain(
    "ファイル1個、リンク2件: エラー1件、警告1件。",
  );
});

test("--json gives one object for each finding", () => {
  const { stdout } = urlcodec(["check", "--json", "--syntax", "html"], { input: '<a href="/?a&amp;b=5%">' });
  expect(JSON.parse(stdout)).toEqual({
    file: "-",
    line: 1,
    column: 21,
    url: "/?a&b=5%",
    code: "bad-escape",
    severity: "error",
    safe: true,
    index: 7,
    length: 1,
    fix: "%25",
  });
});

test.each([
  [[], 1, 1],
  [["--fail-on", "error"], 1, 0],
  [["--fail-on", "note"], 2, 1],
  [["--ignore", "double-encoded"], 0, 0],
  [["--ignore", "double"], 0, 2],
  [["--fix"], 0, 2],
])("%j prints %i lines and exits with %i", (args, lines, exit) => {
  const run = urlcodec(["check", ...args], {
    input: "https://example.com/a%2520b\nhttps://example.com/?a=1&a=2\n",
  });
  expect([run.stdout.split("\n").length - 1, run.exit]).toEqual([lines, exit]);
});

test("a folder gives each known file once, and nothing hidden, installed or linked", () => {
  const names = ["b.MD", "a/z.md", "a/z.js", ".git/a.md", "node_modules/a.md"];
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, BROKEN])));
  symlinkSync(".", join(folder, "loop"));
  symlinkSync("missing.md", join(folder, "dangling.md"));
  const { stdout, stderr } = check(folder, [".", "./b.MD"]);
  expect(stdout.match(/^[^:\n]+/gm)).toEqual([join("a", "z.md"), "b.MD"]);
  expect(stderr).toContain("2 links in 2 files: 2 errors.");
});

test("a file that cannot be read is reported, and the rest go on", () => {
  const folder = folderWith({
    "a.md": Buffer.from("ok\n\x93\xfa", "latin1"),
    "b.json": '{"a": }',
    "c.md": ">".repeat(300_000),
    "d.txt": `https://example.com/${"a/".repeat(125_000)}`,
    "e.md": BROKEN,
  });
  const { stderr, exit } = check(folder, ["--fix", "missing.md", "."]);
  expect(stderr).toMatch(
    /missing\.md: There is no such file[^]*a\.md, line 2, column 1[^]*--input-charset[^]*b\.json, line 1, column 7[^]*c\.md.*too large[^]*d\.txt.*too long[^]*1 link fixed, 5 files failed/,
  );
  expect([read(folder, "e.md"), exit]).toEqual([FIXED, 1]);
});

test("a bare & in a sitemap is a finding like any other", () => {
  const sitemap = (and) =>
    `<loc>https://example.com/?a=&lt;${and}b</loc>\n<loc>https://example.com/5%25</loc>`;
  const folder = folderWith({ "a.xml": sitemap("&").replace("%25", "%") });
  expect(check(folder, ["a.xml"]).stdout).toMatch(/^a\.xml:1:33: error: .*\[bare-ampersand]\na\.xml:2:27: /);
  expect(check(folder, ["--ignore", "bare-ampersand", "a.xml"]).stdout).toMatch(/^a\.xml:2:27: /);
  expect(check(folder, ["--fix", "a.xml"]).exit).toBe(0);
  expect(read(folder, "a.xml")).toBe(sitemap("&amp;"));
});

test("a reader that leaves early changes neither the fixes nor the exit status", () => {
  const folder = folderWith({ "a.md": "[a](/a%2520b)\n\n".repeat(2000), "b.md": BROKEN });
  expect(shell(folder, 'set -o pipefail; "$0" "$1" check --fix . | head -1').status).toBe(1);
  expect(read(folder, "b.md")).toBe(FIXED);
});

describe("--fix", () => {
  test("keeps the mode and a symbolic link, and touches no sound file", () => {
    const folder = folderWith({ "a.md": BROKEN, "b.md": FIXED });
    chmodSync(join(folder, "a.md"), 0o764);
    symlinkSync("a.md", join(folder, "link.md"));
    const { ino } = statSync(join(folder, "b.md"));
    expect(check(folder, ["--fix", "link.md", "b.md"])).toMatchObject({
      stderr:
        "link.md:1:5: fixed: Stray % sign [bad-escape]\nurlcodec: 2 links in 2 files: 1 link fixed.\n" +
        "  Not followed: 2 local links. Add --local to check their files and headings.\n",
      exit: 0,
    });
    expect(read(folder, "a.md")).toBe(FIXED);
    expect(statSync(join(folder, "a.md")).mode & 0o777).toBe(0o764);
    expect(lstatSync(join(folder, "link.md")).isSymbolicLink()).toBe(true);
    expect(statSync(join(folder, "b.md")).ino).toBe(ino);
  });

  test.each([
    ["UTF-16 with a BOM", [], (href) => Buffer.from(`\ufeff😀\r\n<a href="${href}">`, "utf16le")],
    [
      "a declared Shift_JIS",
      [],
      (href) => Buffer.from(`<meta charset=Shift_JIS>\x87\x90<a href="/\xfa\x5b${href}">`, "latin1"),
    ],
    [
      "a named EUC-JP",
      ["--input-charset", "euc-jp"],
      (href) => Buffer.from(`\xc7\xad<a href="${href}">`, "latin1"),
    ],
  ])("keeps %s", (_, args, page) => {
    const folder = folderWith({ "a.html": page("/50%") });
    expect(check(folder, ["--fix", ...args, "a.html"]).exit).toBe(0);
    expect(readFileSync(join(folder, "a.html"))).toEqual(page("/50%25"));
  });

  test("leaves a link whose fix the charset lacks, and fixes the others", () => {
    const page = (href) => `<meta charset=Shift_JIS><a href="/a/&amp;#128512;"><a href="${href}">`;
    const folder = folderWith({ "a.html": page("/50%") });
    expect(check(folder, ["--fix", "a.html"])).toMatchObject({
      stdout: expect.stringContaining("html-entity"),
      exit: 1,
    });
    expect(read(folder, "a.html")).toBe(page("/50%25"));
  });

  /** Runs this code before the nth write to the file itself. */
  const atWrite = (code, condition = "count === 2") =>
    preloading(`const fs = require("node:fs");
      const { writeSync } = fs;
      let count = 0;
      fs.writeSync = (...args) => { if (args[4] !== undefined && ++count && ${condition}) { ${code} } return writeSync(...args); };`);
  const FULL_DISK = 'throw Object.assign(new Error(), { code: "ENOSPC" });';

  test.each(["count === 1", "count === 2"])(
    "leaves the folder as it was when the disk is full at %s",
    (when) => {
      const folder = folderWith({ "a.md": BROKEN });
      expect(check(folder, ["--fix", "a.md"], { env: atWrite(FULL_DISK, when) })).toMatchObject({
        exit: 1,
        stderr: expect.stringMatching(/left as it was\. No space/),
      });
      expect([readdirSync(folder), read(folder, "a.md")]).toEqual([["a.md"], BROKEN]);
    },
  );

  test("finishes the file that it is writing before it heeds an interruption", () => {
    const folder = folderWith({ "a.md": "[a](/50%)", "b.md": "[a](/50%)" });
    check(folder, ["--fix", "."], { env: atWrite('process.kill(process.pid, "SIGINT");') });
    expect([readdirSync(folder), read(folder, "a.md")]).toEqual([["a.md", "b.md"], "[a](/50%25)"]);
  });

  test.each([
    ["is killed", 'process.kill(process.pid, "SIGKILL");'],
    ["cannot restore the file", FULL_DISK],
  ])("keeps a copy of the old contents when it %s", (_, code) => {
    const env = atWrite(code, "count >= 2");
    const folder = folderWith({ "a.md": BROKEN });
    expect(check(folder, ["--fix", "a.md"], { env }).exit).not.toBe(0);
    expect(
      read(
        folder,
        readdirSync(folder).find((name) => name.endsWith(".tmp")),
      ),
    ).toBe(BROKEN);
  });

  test("keeps the file itself, and so its ACL, attributes and hard links", () => {
    const folder = folderWith({ "a.md": "[a](/50%)" });
    linkSync(join(folder, "a.md"), join(folder, "twin"));
    check(folder, ["--fix", "a.md"]);
    expect(read(folder, "twin")).toBe("[a](/50%25)");
  });

  test("leaves the folder as it was when the system cuts a write short", () => {
    const text = BROKEN + "text\n".repeat(1000);
    const folder = folderWith({ "a.md": text });
    expect(shell(folder, 'ulimit -f 1; "$0" "$1" check --fix a.md').stderr).toContain("left as it was");
    expect([readdirSync(folder), read(folder, "a.md")]).toEqual([["a.md"], text]);
  });

  test("does not overwrite what was saved meanwhile", () => {
    const folder = folderWith({ "a.md": BROKEN });
    const env = preloading(`const fs = require("node:fs");
      const { writeFileSync } = fs;
      fs.writeFileSync = (...args) => { writeFileSync(...args); writeFileSync("a.md", "newer"); };`);
    expect(check(folder, ["--fix", "a.md"], { env }).stderr).toContain("Another program changed it");
    expect(read(folder, "a.md")).toBe("newer");
  });
});
