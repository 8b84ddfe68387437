import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const COMMAND = join(import.meta.dirname, "../../dist/cli/main.cjs");
// Node 20 parses extra certificates at every start, which doubles a short run. The command opens no connection.
export const ENGLISH = { ...process.env, LC_ALL: "C.UTF-8", NODE_EXTRA_CA_CERTS: undefined };

/** Runs the built command to its end. `bytes` is standard output as it came. */
export function urlcodec(args, { input = "", env = ENGLISH, command = COMMAND, ...options } = {}) {
  const run = spawnSync(process.execPath, [command, ...args], {
    input,
    env,
    maxBuffer: Infinity,
    ...options,
  });
  return { exit: run.status, stdout: String(run.stdout), stderr: String(run.stderr), bytes: run.stdout };
}

export const startUrlcodec = (args) => spawn(process.execPath, [COMMAND, ...args], { env: ENGLISH });

/** A folder with these files, which is removed after the test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "urlcodec-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** An environment in which Node runs this script before the command. */
export const preloading = (script, env = ENGLISH) => ({
  ...env,
  NODE_OPTIONS: `--require ${JSON.stringify(join(folderWith({ "preload.cjs": script }), "preload.cjs"))}`,
});
