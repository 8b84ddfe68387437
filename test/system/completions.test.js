// Real shells load `urlcodec --completions`. Bash and zsh get their keys through the terminal of `script`.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { COMMAND, ENGLISH, folderWith } from "../support/command.js";

/** The arguments before Tab, and after it. */
const COMPLETED = [
  ["nor", "normalize"],
  ["--compl", "--completions"],
  ["--completions z", "--completions zsh"],
  ["decode --leni", "decode --lenient"],
  ["decode -m fo", "decode -m form"],
  ["decode -c au", "decode -c auto"],
  ["encode --charset shi", "encode --charset shift_jis"],
  ["check --loc", "check --local"],
  ["check lin", "check links.md"],
  ["decode -f lin", "decode -f links.md"],
  // No file where text is due, and nothing that only another command takes.
  ["decode lin", "decode lin"],
  ["encode --leni", "encode --leni"],
  ["encode -c au", "encode -c au"],
];

/** A home folder with one file to complete, and the command on PATH. */
function home(locale) {
  const cwd = folderWith({
    "links.md": "",
    "bin/urlcodec": `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"`,
  });
  chmodSync(join(cwd, "bin/urlcodec"), 0o755);
  const PATH = `${join(cwd, "bin")}:${ENGLISH.PATH}`;
  return { cwd, env: { PATH, HOME: cwd, TERM: "dumb", LC_CTYPE: ENGLISH.LC_ALL, LC_MESSAGES: locale } };
}

/** Gives a function that types a line into the shell, and answers with what appeared up to the next prompt. */
async function startShell(command, locale) {
  const terminal = spawn("script", ["-qec", `env PS1='ready> ' ${command}`, "/dev/null"], home(locale));
  const exited = once(terminal, "exit");
  onTestFinished(async () => {
    terminal.stdin.end("\x15exit\n");
    await exited;
  });
  let screen = "";
  terminal.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
  const until = (pattern) => vi.waitFor(() => expect(screen).toMatch(pattern), { timeout: 60_000 });
  await until(/ready> /);
  return async (line) => {
    screen = "";
    terminal.stdin.write(`${line}\n`);
    await until(/<<.*>>[^]*ready> /);
    return screen;
  };
}

// The Japanese help has other text for the scripts to quote.
describe.each(["C", "ja_JP"])("with messages in %s", (locale) => {
  test.each([
    ["bash --norc", "source <(urlcodec --completions bash)"],
    ["zsh -f", "autoload -U compinit; compinit -u -D; source <(urlcodec --completions zsh)"],
    ["zsh -f", "urlcodec --completions zsh > _urlcodec; fpath+=($PWD); autoload -U compinit; compinit -u -D"],
  ])("%s, after %s", async (command, setUp) => {
    const type = await startShell(command, locale);
    // From here on the command prints its arguments. The brackets are escaped, as the line itself is echoed.
    await type(String.raw`${setUp}; urlcodec() { printf '\074\074%s\076\076\n' "$*"; }; urlcodec`);
    for (const [before, after] of COMPLETED) {
      const screen = await type(`urlcodec ${before}\t`);
      expect.soft(/<<(.*)>>/.exec(screen)[1]).toBe(after);
      expect.soft(screen).not.toMatch(/_arguments|_urlcodec|bash:|zsh:/);
    }
  });

  test("fish", () => {
    const asks = COMPLETED.map(([before]) => `complete -C 'urlcodec ${before}'; echo ===`);
    const script = ["urlcodec --completions fish | source", ...asks].join("\n");
    const answers = String(execFileSync("fish", ["--no-config", "-c", script], home(locale))).split("===\n");
    for (const [index, [before, after]] of COMPLETED.entries()) {
      const typed = before.split(" ").at(-1);
      // Fish also offers words that only contain the letters.
      const offers = answers[index].match(/^[^\t\n]+/gm)?.filter((word) => word.startsWith(typed)) ?? [];
      expect.soft(offers, before).toEqual(before === after ? [] : [after.split(" ").at(-1)]);
    }
  });
});
