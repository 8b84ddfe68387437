// Timing whole processes.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";

// With this set, Node reads a certificate bundle at every start, which would flatter any ratio to it.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export const URLCODEC = [process.execPath, "dist/cli/main.cjs"];

/** Brings the file into the page cache, which it may have left while a slow peer ran. */
function warm(file) {
  const input = openSync(file);
  const buffer = Buffer.alloc(1 << 20);
  while (readSync(input, buffer) > 0);
  closeSync(input);
}

/** Seconds from start to exit, with the file on standard input and the output discarded. */
export function timeOnce([program, ...args], file) {
  if (file) warm(file);
  const input = file ? openSync(file) : "ignore";
  const started = performance.now();
  const { status } = spawnSync(program, args, { stdio: [input, "ignore", "ignore"], env });
  const seconds = (performance.now() - started) / 1000;
  if (file) closeSync(input);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} exited with ${status}`);
  return seconds;
}

export const hasGnuTime = () => spawnSync("env", ["time", "-q", "true"]).status === 0;

/** One run under GNU time, whatever its exit status. `megabytes` is the peak resident memory. */
export function measureOnce(command) {
  const run = spawnSync("time", ["-q", "-f", "%e %M", ...command], { env, maxBuffer: Infinity });
  const [seconds, kibibytes] = String(run.stderr).trim().split("\n").at(-1).split(" ").map(Number);
  return { seconds, megabytes: (kibibytes * 1024) / 1e6, stdout: String(run.stdout) };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median time of each command. They take turns, so that a busy spell slows them all. */
export function race(commands, file, rounds) {
  const times = Array.from({ length: rounds }, () => commands.map((command) => timeOnce(command, file)));
  return commands.map((_, i) => median(times.map((round) => round[i])));
}

export async function outputHash([program, ...args], file) {
  const input = openSync(file);
  const hash = createHash("sha1");
  for await (const chunk of spawn(program, args, { stdio: [input, "pipe", "ignore"], env }).stdout)
    hash.update(chunk);
  closeSync(input);
  return hash.digest("hex");
}
