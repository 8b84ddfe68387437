// Rewrites a file whole or not at all: a copy is written beside it, and then renamed over it.
import { randomUUID } from "node:crypto";
import { constants, rmSync, writeFileSync, type Stats } from "node:fs";
import { access, open, readFile, realpath, rename, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { CHECK_NOTICES } from "../messages/command/check.ts";
import { Failure } from "./failure.ts";
import { localized } from "./language.ts";
import { sourceName } from "./sources.ts";
import { ioReason } from "./system.ts";

const INTERRUPTIONS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The latest copy. It is gone once its work has ended. */
let temporary: string | undefined;

function interrupt(signal: NodeJS.Signals): void {
  if (temporary) rmSync(temporary, { force: true });
  process.off(signal, interrupt).kill(process.pid, signal);
}

/** Removes the file at the end of the work, also where a signal ends it. */
async function withTemporary(path: string, work: () => Promise<void>): Promise<void> {
  // The listeners stay: Node drops a signal that is still on its way to one that is removed.
  if (!temporary) for (const interruption of INTERRUPTIONS) process.on(interruption, interrupt);
  temporary = path;
  await work().finally(() => rmSync(path, { force: true }));
}

/** Once a file has been replaced, a signal waits for a turn of the event loop. */
export const heedSignals = (): Promise<void> | undefined => (temporary ? setImmediate() : undefined);

async function writeCopy(path: string, bytes: Uint8Array, { mode, uid, gid }: Stats): Promise<void> {
  // Made on another thread, it could appear just after a signal has tried to remove it.
  writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  const file = await open(path, "r+");
  try {
    await file.writeFile(bytes);
    // Only root may give a file away, but a member of its group may keep that.
    await file.chown(uid, gid).catch(() => file.chown(-1, gid).catch(() => {}));
    await file.chmod(mode);
    await file.sync();
  } finally {
    await file.close();
  }
}

export const notFixed = (path: string, reason: string): Failure =>
  new Failure(`${sourceName(path)}: ${localized(CHECK_NOTICES).notFixed(reason)}`);

/** `before` is what the file must still contain. A symbolic link stays one, and its target is replaced. */
export async function replaceFile(path: string, before: Uint8Array, after: Uint8Array): Promise<void> {
  const notices = localized(CHECK_NOTICES);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw notFixed(path, notices.notRegular);
    const target = await realpath(path);
    // Renaming would pass over a file's own protection.
    await access(target, constants.W_OK);
    const copy = join(dirname(target), `.urlcodec-${randomUUID()}.tmp`);
    await withTemporary(copy, async () => {
      await writeCopy(copy, after, stats);
      if (!(await readFile(target)).equals(before)) throw notFixed(path, notices.changedMeanwhile);
      await rename(copy, target);
    });
  } catch (error) {
    if (error instanceof Failure) throw error;
    const isFull = (error as NodeJS.ErrnoException).code === "ENOSPC";
    throw notFixed(path, isFull ? notices.diskFull : ioReason(error));
  }
}
