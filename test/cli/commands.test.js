import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/grammar.ts";
import { compareEncoders, guessCharset, inspect } from "../../src/index.ts";
import { COMMAND, ENGLISH, urlcodec } from "../support/command.js";

/** Splits as a shell would, for single quotes. */
const words = (line) => line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));

test.each([
  ["encode -m rfc3986 --keep / 'a/b c'", "", "a/b%20c\n"],
  ["encode -c sjis --unmappable ncr 🍙", "", "%26%23127833%3B\n"],
  ["encode ''", "ignored", "\n"],
  ["encode --whole", "\ufeffa\r\n", "%EF%BB%BFa%0D%0A"],
  ["encode --bytes -m form 'é '", "", "%C3%A9+"],
  ["decode -m rfc3986 --plus-as-space a+b", "", "a b\n"],
  ["decode --whole", "a%0A\n", "a\n\n"],
  ["decode --bytes --lenient", "%41%u6F22", "A%u6F22"],
  ["decode %1B%00%0A", "", "\x1b\0\n\n"],
  ["guess --json --hint zh %B0%A1", "", `${JSON.stringify(guessCharset("%B0%A1", { hint: "zh" }))}\n`],
  ["readable --full -f -", "/?q=a+%62\n", "/?q=a b\n"],
  ["query --get a", "/?a=1&a=2\r\n\r\n/?a=\r\n", "1\r\n2\r\n\r\n\r\n"],
  ["query --remove a --set a=b=c /?a=1&z", "", "/?z&a=b%3Dc\n"],
  ["query /?a=%E7%8C%AB&b", "", "a=猫\nb=\n"],
  ["guess --json %93%FA", "", `${JSON.stringify(guessCharset("%93%FA"))}\n`],
  ["inspect --json", "/a b\n", `${JSON.stringify(inspect("/a b"))}\n`],
  ["compare --json é", "", `${JSON.stringify(compareEncoders("é"))}\n`],
])("urlcodec %s", (line, input, stdout) => {
  expect(urlcodec(words(line), { input })).toMatchObject({ stdout, stderr: "", exit: 0 });
});

test.each([
  ["decode a 東京%zz c", "", "a\n", /argument 2, line 1, column 3.*\n {2}東京%zz\n {6}\^{3}\n.*--lenient/],
  ["decode", "a\n\n%E4%B\n", "a\n\n", /standard input, line 3, column 1: .*middle of a character/],
  ["decode --whole", "a\nb%\n", "", /line 2, column 2/],
  ["decode", "\x1b[2J%", "", /^[^\x1b]*\\u001b\[2J%[^\x1b]*$/],
  ["decode -c sjis %C6%FC%CB%DC%B8%EC", "", "", /-c EUC-JP +日本語/],
  ["decode -m escape %uD842", "", "", /U\+D842/],
  ["encode -m link https://ね<.example", "", "", /host name/],
  ["guess 100%", "", "", /not an escape/],
  ["query --get a", "/?b\n/?a=1\n", "1\n", /no parameter named "a"/],
  ["query --set a=1", "/\ndata:,x\n/b\n", "/?a=1\ndata:,x\n/b?a=1\n", /data: URL has no query/],
  ["encode -f .", "", "", /folder/],
])("urlcodec %s is bad input", (line, input, stdout, stderr) => {
  expect(urlcodec(words(line), { input })).toMatchObject({
    stdout,
    stderr: expect.stringMatching(stderr),
    exit: 1,
  });
});

test.each([
  ["frobnicate", /encode, decode, readable/],
  ["encode --lenient a", /--mode, --charset/],
  ["encode -m", /needs a value/],
  ["decode --lenient=no a", /takes no value/],
  ["encode -c auto a", /shift_jis/],
  ["decode -c utf-16le a", /auto, utf-8/],
  ["encode --input-charset klingon", /utf-16le/],
  ["encode --unmappable drop a", /error, ncr/],
  ["encode --keep é a", /ASCII/],
  ["encode -m escape -c sjis a", /cannot be used with/],
  ["decode -m link -c auto a", /cannot be used with/],
  ["decode --keep-plus --plus-as-space a", /cannot be used with/],
  ["encode --lang fr a", /ja, en/],
  ["encode -f a b", /not both/],
  ["query --set a /", /NAME=VALUE/],
  ["table a", /takes no text/],
])("urlcodec %s is wrong usage", (line, stderr) => {
  expect(urlcodec(words(line))).toMatchObject({ stdout: "", stderr: expect.stringMatching(stderr), exit: 2 });
});

test.each([
  [{ LANG: "ja_JP.UTF-8" }, [], true],
  [{ LANG: "ja_JP.UTF-8", LC_MESSAGES: "en_US" }, [], false],
  [{ LC_ALL: "", LC_MESSAGES: "ja", LANG: "C" }, [], true],
  [{ LC_ALL: "ja_JP" }, ["--lang", "en"], false],
])("the language with %j and %j", (env, args, isJapanese) => {
  expect(/[ぁ-ん]/.test(urlcodec(["decode", "%", ...args], { env }).stderr)).toBe(isJapanese);
});

test.each(Object.entries(COMMANDS))("the help of %s shows examples that are true", (name, { examples }) => {
  const { stdout } = urlcodec([name, "--help"]);
  expect(stdout).toContain(`urlcodec ${name}`);
  for (const [args, output] of examples) {
    expect(stdout).toContain(args);
    if (output) expect(urlcodec([name, ...words(args)]).stdout).toBe(`${output}\n`);
  }
});

test("--version", async () => {
  const { version } = await import("../../package.json");
  expect(urlcodec(["--version"]).stdout).toBe(`${version}\n`);
});

test.each([
  ["🍙", 2],
  ["👨‍👩‍👧", 2],
  ["🇯🇵❤️", 4],
  ["か\u3099", 2],
  ["ｱｲ", 2],
  ["東京タワー", 10],
  ["\u200b", "\\u200b".length],
])("after %s the caret is %i cells in", (text, cells) => {
  expect(urlcodec(["decode", `${text}%`]).stderr).toContain(`\n  ${" ".repeat(cells)}^\n`);
});

test.skipIf(process.platform === "win32")("an option's value that is not UTF-8 gets a warning", () => {
  const line = `"$0" "$1" query --set "q=$(printf '\\223\\372')" /`;
  const { stderr } = spawnSync("sh", ["-c", line, process.execPath, COMMAND], { env: ENGLISH });
  expect(String(stderr)).toContain("The value of --set contains U+FFFD");
});
