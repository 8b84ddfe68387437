// Runs the examples in the manual: `expression; // result` in JavaScript, and `$ command` with its output.
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as core from "../src/core.ts";
import * as main from "../src/index.ts";
import { COMMAND, ENGLISH, folderWith } from "./support/command.js";

const ENTRIES = { urlcodec: main, "urlcodec/core": core };
const AsyncFunction = (async () => {}).constructor;

async function runJavaScript(code) {
  const body = code
    .replace(/^import (\{.*\}) from (".*");$/gm, "const $1 = entries[$2];")
    .replace(/^ *(.+); \/\/ (.+)$/gm, "expect($1).toEqual($2);");
  expect.assertions(code.match(/; \/\/ /g).length);
  await new AsyncFunction("entries", "expect", body)(ENTRIES, expect);
}

function runShell(transcript) {
  const bin = folderWith({ urlcodec: `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"` });
  chmodSync(join(bin, "urlcodec"), 0o755);
  const env = { ...ENGLISH, PATH: `${bin}:${process.env.PATH}` };
  for (const [, line, output] of transcript.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    expect(String(spawnSync("sh", ["-c", `(${line}) 2>&1`], { env }).stdout)).toBe(output);
  }
}

const PAGES = [
  "library",
  "command",
  "inspect",
  "repair",
  "diff",
  "queries",
  "files",
  "charsets",
  "reference",
  "redact",
].map((name) => `docs/${name}.md`);

describe.each(["README.md", ...PAGES])("%s", (file) => {
  const markdown = readFileSync(join(import.meta.dirname, "..", file), "utf8");
  const examples = [...markdown.matchAll(/^```(js|console)\n(.*?)^```/gms)];
  test.each(examples.map(([, language, code], i) => [i + 1, language, code]))(
    "example %i, %s",
    (_, language, code) => (language === "js" ? runJavaScript(code) : runShell(code)),
  );
});
