// Rewrites a file in place, which alone keeps its ACL, attributes and hard links. A copy stands by until it is whole.
import { randomUUID } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { CHECK_NOTICES } from "../messages/command/check.ts";
import { Failure } from "./failure.ts";
import { localized } from "./language.ts";
import { sourceName } from "./sources.ts";
import { ioReason } from "./system.ts";

const INTERRUPTIONS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let defersSignals = false;

function interrupt(signal: NodeJS.Signals): void {
  process.off(signal, interrupt).kill(process.pid, signal);
}

/** With a listener, a signal waits for a turn of the event loop, and so cannot fall inside a write. */
function deferSignals(): void {
  // The listeners stay: Node drops a signal that is still on its way to one that is removed.
  if (!defersSignals) for (const interruption of INTERRUPTIONS) process.on(interruption, interrupt);
  defersSignals = true;
}

export const heedSignals = (): Promise<void> | undefined => (defersSignals ? setImmediate() : undefined);

/** The part that makes it longer goes first, so that a full disk stops it before anything is overwritten. */
function overwrite(file: number, bytes: Uint8Array, oldLength: number): void {
  const kept = Math.min(oldLength, bytes.length);
  for (const [start, end] of [
    [kept, bytes.length],
    [0, kept],
  ] as const)
    for (let at = start; at < end;) at += writeSync(file, bytes, at, end - at, at);
  ftruncateSync(file, bytes.length);
  fsyncSync(file);
}

const reasonOf = (error: unknown): string =>
  (error as NodeJS.ErrnoException).code === "ENOSPC" ? localized(CHECK_NOTICES).diskFull : ioReason(error);

export const notFixed = (path: string, reason: string): Failure =>
  new Failure(`${sourceName(path)}: ${localized(CHECK_NOTICES).notFixed(reason)}`);

/** `before` is what the file must still contain. */
export function replaceFile(path: string, before: Uint8Array, after: Uint8Array): void {
  const notices = localized(CHECK_NOTICES);
  let file: number | undefined;
  let copy: string | undefined;
  let isWhole = true;
  deferSignals();
  try {
    if (!statSync(path).isFile()) throw notFixed(path, notices.notRegular);
    file = openSync(path, "r+");
    copy = join(dirname(realpathSync(path)), `.urlcodec-${randomUUID()}.tmp`);
    writeFileSync(copy, before, { flag: "wx", mode: 0o600, flush: true });
    if (!readFileSync(path).equals(before)) throw notFixed(path, notices.changedMeanwhile);
    isWhole = false;
    try {
      overwrite(file, after, before.length);
    } catch (error) {
      ftruncateSync(file, before.length);
      overwrite(file, before, before.length);
      isWhole = true;
      throw error;
    }
    isWhole = true;
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (isWhole) throw notFixed(path, reasonOf(error));
    throw new Failure(`${sourceName(path)}: ${notices.notRestored(sourceName(copy ?? ""), reasonOf(error))}`);
  } finally {
    if (file !== undefined) closeSync(file);
    if (copy && isWhole) rmSync(copy, { force: true });
  }
}
