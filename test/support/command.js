import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { onTestFinished } from "vitest";

export const COMMAND = join(import.meta.dirname, "../../dist/cli/main.cjs");
// Node 20 parses extra certificates at every start, which doubles a short run. The command opens no connection.
export const ENGLISH = { ...process.env, LC_ALL: "C.UTF-8", NODE_EXTRA_CA_CERTS: undefined };

const LONGEST_RUN_MS = 120_000;
const counter = () => new Int32Array(new SharedArrayBuffer(4));

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const [started, finished] = [counter(), counter()];
  const worker = new Worker(join(import.meta.dirname, "command-thread.js"), {
    workerData: { command: COMMAND, env: ENGLISH, port: port2, started, finished },
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  return { worker, port: port1, started, finished };
}

let thread;

function runInThread(args, input, cwd = ".") {
  const { worker, port, started, finished } = (thread ??= startThread());
  const home = process.cwd();
  process.chdir(cwd);
  port.postMessage({ args, input });
  const earlierRuns = Atomics.add(started, 0, 1);
  Atomics.notify(started, 0);
  const outcome = Atomics.wait(finished, 0, earlierRuns, LONGEST_RUN_MS);
  process.chdir(home);
  if (outcome === "timed-out") {
    thread = undefined;
    void worker.terminate();
    throw new Error(`urlcodec ${args.join(" ")} did not end`);
  }
  const { crash, status, stdout, stderr } = receiveMessageOnPort(port).message;
  if (crash) throw crash;
  return { status, stdout: Buffer.from(stdout), stderr: Buffer.from(stderr) };
}

const runAsProcess = (args, { command = COMMAND, ...options }) =>
  spawnSync(process.execPath, [command, ...args], { env: ENGLISH, maxBuffer: Infinity, ...options });

/**
 * Runs the built command to its end. `bytes` is standard output as it came.
 * Any other option than `input` and `cwd`, such as `env` or `stdio`, gets it a process of its own.
 */
export function urlcodec(args, { input = "", cwd, ...options } = {}) {
  const run =
    Object.keys(options).length > 0
      ? runAsProcess(args, { input, cwd, ...options })
      : runInThread(args, input, cwd);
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
