import { once } from "node:events";
import { existsSync, linkSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { folderWith, preloading, startUrlcodec, urlcodec } from "../support/command.js";

test("each file has its own BOM and line numbers, and its last line stays apart from the next file", () => {
  const cwd = folderWith({ a: "\ufeff%41", empty: "", b: Buffer.from("\ufeff%42\n%", "utf16le") });
  const run = urlcodec(["decode", "-f", "a", "-f", "empty", "-f", "b"], { cwd });
  expect(run).toMatchObject({
    stdout: "A\nB\n",
    stderr: expect.stringContaining("b, line 2, column 1"),
    exit: 1,
  });
});

test.each(["=", "+", "-", "@", "\t"])("a cell that comes to start with %j is no formula", (sign) => {
  const input = `q\n%${Buffer.from(sign).toString("hex")}A1\n`;
  const { stdout } = urlcodec(["decode", "--column", "q"], { input });
  expect(parse(stdout)).toEqual([["q"], [`'${sign}A1`]]);
});

test("a file of many blocks has no line end added", () => {
  const input = "東京 a\n".repeat(100_000) + "b";
  expect(urlcodec(["encode"], { input }).stdout).toBe(`${"%E6%9D%B1%E4%BA%AC%20a\n".repeat(100_000)}b`);
});

test("an argument that names a file is still text, and gets a hint", () => {
  const run = urlcodec(["encode", "a b"], { cwd: folderWith({ "a b": "c" }) });
  expect(run).toMatchObject({ stdout: "a%20b\n", stderr: expect.stringContaining("-f a b"), exit: 0 });
});

test("every byte survives --bytes", () => {
  const input = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  expect(
    urlcodec(["decode", "--bytes"], { input: urlcodec(["encode", "--bytes"], { input }).bytes }).bytes,
  ).toEqual(input);
});

test("readable warns once about bytes that are not UTF-8", () => {
  const { stderr, exit } = urlcodec(["readable"], { input: Buffer.from("a\n\xff\n\xfe\n", "latin1") });
  expect([stderr.match(/line \d/g), exit]).toEqual([["line 2"], 0]);
});

test.each([[[]], [["--whole"]]])("input past 64 MiB is refused, with %j", (flags) => {
  const cwd = folderWith({ long: Buffer.alloc(64 * 1024 * 1024 + 1, "a") });
  expect(urlcodec(["encode", "-f", "long", ...flags], { cwd })).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("64 MiB"),
    exit: 1,
  });
});

test("each line is answered before the next arrives", async () => {
  const child = startUrlcodec(["readable"]);
  for (const [line, answer] of [
    ["a\n", "a\n"],
    ["/%93%FA%96%7B\n", "/日本\n"],
  ]) {
    child.stdin.write(line);
    expect(String(await once(child.stdout, "data"))).toBe(answer);
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a closed pipe ends it quietly", async () => {
  const child = startUrlcodec(["encode", "-f", join(folderWith({ big: "東京\n".repeat(1_000_000) }), "big")]);
  const complaints = child.stderr.toArray();
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([await once(child, "exit"), await complaints]).toEqual([[0, null], []]);
});

test.runIf(existsSync("/dev/full"))("a full disk is an error", () => {
  const run = urlcodec(["encode"], { input: "a\n", stdio: ["pipe", openSync("/dev/full", "w"), "pipe"] });
  expect(run).toMatchObject({ stderr: expect.stringContaining("No space"), exit: 1 });
});

test.each([[["-f", "q"]], [["-f", "other", "-f", "link"]], [["--whole", "-f", "q"]], [[]]])(
  "with %j, an input that is also the output is refused before anything is written",
  (flags) => {
    const cwd = folderWith({ q: "a b\n", other: "c\n" });
    const file = join(cwd, "q");
    linkSync(file, join(cwd, "link"));
    const stdio = [openSync(file, "r"), openSync(file, "a"), "pipe"];
    const run = urlcodec(["encode", ...flags], { cwd, stdio, input: null, timeout: 3000 });
    expect(run).toMatchObject({ stderr: expect.stringContaining("also the output"), exit: 1 });
    expect(readFileSync(file, "utf8")).toBe("a b\n");
  },
);

test("the system's reason for a failure does not repeat the file's name", () => {
  const { stderr } = urlcodec(["encode", "-f", "a/\x1b[2J"], { cwd: folderWith({ a: "" }) });
  expect(stderr).toMatch(/^urlcodec: a\/\\u001b\[2J: [^\x1b]+$/);
});

test("a compressed file is called so, and only --bytes takes it", () => {
  const input = gzipSync("/%E6%9D%B1\n");
  for (const args of [["decode"], ["readable"], ["encode", "--whole"]]) {
    const stderr = expect.stringContaining("gzip -dc");
    expect(urlcodec(args, { input })).toMatchObject({ stdout: "", stderr, exit: 1 });
  }
  expect(urlcodec(["encode", "--bytes"], { input }).stdout).toMatch(/^%1F%8B/);
  expect(urlcodec(["encode"], { input: "BZh9 PK" }).stdout).toBe("BZh9%20PK");
});

test("inspect shortens a fix that would fill the screen", () => {
  const input = `https://a.example/?x=1${"&amp;a=1".repeat(5000)}`;
  const fix = /^ {2}fix: .*/m.exec(urlcodec(["inspect"], { input }).stdout)[0];
  expect(fix).toMatch(/x=1&a=1&a=1.*…/);
  expect(fix.length).toBeLessThan(11_000);
});

test("diff's help asks for two URLs", () => {
  expect(urlcodec(["diff", "--help"]).stdout).toMatch(/\[LEFT RIGHT\]\n {2}Give two URLs/);
});

test.each([
  [["encode"], "東京\n", []],
  [["decode", "-c", "auto"], "%E6%9D%B1\n", []],
  [["readable"], "/%E6%9D%B1 100%\n", []],
  [["inspect", "--lang", "ja"], "/?q=%E6%9D%B1\n", []],
  [["readable"], "/%93%FA%96%7B\n", ["legacy"]],
  [["inspect"], "/🍙%\n", ["width"]],
])("%j on %j loads, of the slow parts, %j", (args, input, parts) => {
  const env = preloading('process.on("exit", () => console.error(Object.keys(require.cache).join()))');
  expect(urlcodec(args, { input, env }).stderr.match(/(legacy|width|open)(?=\.cjs)/g) ?? []).toEqual(parts);
});
