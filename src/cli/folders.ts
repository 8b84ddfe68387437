// The files that a list of paths stands for.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { CHECK_NOTICES } from "../messages/command/check.ts";
import { Failure } from "./failure.ts";
import { excluder, gitignoresAbove, isIgnoredBy, withGitignoreOf, type Rules } from "./ignored-files.ts";
import { localized } from "./language.ts";
import { sourceName } from "./sources.ts";
import { ioFailure, isOutputFile } from "./system.ts";

export interface FoundFile {
  readonly path: string;
  readonly realPath: string;
  /** The real path of the folder that was named, or that the named file is in. */
  readonly under: string;
}

export interface Walk {
  readonly isWanted: (name: string) => boolean;
  readonly excluded: readonly string[];
  readonly onPassedOver: (path: string) => void;
  readonly onFailure: (failure: Failure) => void;
}

/** `join` gives a chain of small strings, and a clone one whole string. Every path is kept to the end. */
const childOf = (folder: string, name: string): string => structuredClone(join(folder, name));

/**
 * Each file once, in the order of its name. In folders, only those that `isWanted` and Git does not ignore, and as with `grep -r` no
 * symbolic link is followed. `-` passes as it is, as a file in the working folder.
 */
export function filesUnder(
  paths: readonly string[],
  { isWanted, excluded, onPassedOver, onFailure }: Walk,
): FoundFile[] {
  const byRealPath = new Map<string, FoundFile>();
  const isExcluded = excluder(excluded);
  const add = (file: FoundFile): void => {
    if (!byRealPath.has(file.realPath)) byRealPath.set(file.realPath, file);
  };
  const guarded = (path: string, work: () => void): void => {
    try {
      // Node gives such a name with U+FFFD for its bytes, and so cannot open it.
      if (path.includes("\ufffd") && !statSync(path, { throwIfNoEntry: false }))
        return onFailure(new Failure(`${sourceName(path)}: ${localized(CHECK_NOTICES).nameNotUtf8}`));
      work();
    } catch (error) {
      onFailure(ioFailure(sourceName(path), error));
    }
  };
  const list = (folder: FoundFile, named: string, outer: readonly Rules[]): void => {
    const gitignores = withGitignoreOf(folder.realPath, outer);
    const entries = readdirSync(folder.path, { withFileTypes: true });
    for (const entry of entries.sort((left, right) => (left.name < right.name ? -1 : 1))) {
      const { name } = entry;
      const found = { ...folder, path: childOf(folder.path, name), realPath: childOf(folder.realPath, name) };
      const isFolder = entry.isDirectory();
      if (isExcluded(found.path, named, isFolder) || isIgnoredBy(gitignores, found.realPath, isFolder))
        continue;
      if (isFolder) {
        if (!name.startsWith(".") && name !== "node_modules")
          guarded(found.path, () => list(found, named, gitignores));
      } else if (entry.isFile() && !isOutputFile(found.path)) {
        if (isWanted(name)) guarded(found.path, () => add(found));
        else onPassedOver(found.path);
      }
    }
  };
  for (const path of paths) {
    guarded(path, () => {
      const stats = path === "-" ? undefined : statSync(path);
      if (stats && isExcluded(path, path, stats.isDirectory())) return;
      const realPath = stats?.isFile() || stats?.isDirectory() ? realpathSync.native(path) : resolve(path);
      if (stats?.isDirectory()) list({ path, realPath, under: realPath }, path, gitignoresAbove(realPath));
      else add({ path, realPath, under: dirname(realPath) });
    });
  }
  return [...byRealPath.values()];
}
