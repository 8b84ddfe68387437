// util-linux's `script` gives the command a real terminal.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { COMMAND, ENGLISH } from "../support/command.js";

const hasScript = /util-linux/.test(String(spawnSync("script", ["--version"]).stdout));

function inTerminal(shellLine, env = {}) {
  const line = shellLine.replace("urlcodec", `"${process.execPath}" "${COMMAND}"`);
  return String(
    spawnSync("script", ["-qec", line, "/dev/null"], {
      env: { ...ENGLISH, TERM: "xterm", NO_COLOR: "", ...env },
    }).stdout,
  );
}

describe.runIf(hasScript)("on a terminal", () => {
  test.each([
    ["urlcodec decode %1B%5B2J%0A%C2%9B%E2%80%AE", "\\u001b[2J\\n\\u009b\\u202e\r\n"],
    ["echo %07 | urlcodec decode", "\\u0007\r\n"],
    ["urlcodec decode --bytes %9B%1B", "\\x9b\\u001b"],
    ["urlcodec query --get a /?a=%1B", "\\u001b\r\n"],
    ["urlcodec decode %E2%80%8B%F0%9D%85%B3%E8%91%9B%F3%A0%84%80", "\\u200b\\ud834\\udd73葛\u{e0100}\r\n"],
    [String.raw`printf '\233東\302\233/%%E4%%BA%%AC' | urlcodec readable 2>/dev/null`, "\\x9b東\\u009b/京"],
  ])("%s shows controls as escapes", (line, expected) => {
    expect(inTerminal(line)).toBe(expected);
  });

  test("a CR that a cell decodes to is shown, and moves no cursor", () => {
    expect(inTerminal("urlcodec decode --syntax csv a%0Db,c")).not.toMatch(/\r(?!\n)/);
  });

  test("errors are coloured, unless NO_COLOR is set", () => {
    expect(inTerminal("urlcodec decode %")).toContain("\x1b[31m^");
    expect(inTerminal("urlcodec decode %", { NO_COLOR: "1" })).not.toContain("\x1b");
  });

  test("long work shows its progress, and clears it", () => {
    const slowInput = "(yes | head -c 2000000; sleep 1; yes | head -c 2000000)";
    expect(inTerminal(`${slowInput} | urlcodec encode > /dev/null`)).toMatch(/\d MB {2}\d+ MB\/s\r\x1b\[K$/);
  });
});
