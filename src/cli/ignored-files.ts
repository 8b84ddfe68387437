// The files that `.gitignore` and `--exclude` keep out of a check.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import ignore, { type Ignore } from "ignore";

export const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/** Takes an absolute path. */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return folder === dirname(folder) ? undefined : repositoryOf(dirname(folder));
}

/** Patterns, and the folder that they count from. */
export type Rules = readonly [folder: string, patterns: Ignore];

const patternsOf = (lines: string | readonly string[]): Ignore =>
  ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);

/** The first rules that speak of the path decide. */
export function isIgnoredBy(rules: readonly Rules[], path: string, isFolder: boolean): boolean {
  for (const [folder, patterns] of rules) {
    const way = withSlashes(relative(folder, path));
    if (!way || /^\.\.(?:\/|$)/.test(way) || isAbsolute(way)) continue;
    const { ignored, unignored } = patterns.test(isFolder ? `${way}/` : way);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Puts a folder's `.gitignore` before those above it. Paths are real. */
export function withGitignoreOf(folder: string, outer: readonly Rules[]): readonly Rules[] {
  const path = join(folder, ".gitignore");
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return outer;
  return [[folder, patternsOf(readFileSync(path, "utf8"))], ...outer];
}

/** None apply in an ignored folder that was named, such as a built site. */
export function gitignoresAbove(folder: string): readonly Rules[] {
  const parent = dirname(folder);
  if (parent === folder || (repositoryOf(folder) ?? process.cwd()).length >= folder.length) return [];
  const outer = withGitignoreOf(parent, gitignoresAbove(parent));
  return isIgnoredBy(outer, folder, true) || isIgnoredBy(outer, join(folder, "any"), false) ? [] : outer;
}

/** Patterns count from the working folder, and from the one that was named. A shell's `./a` or `$PWD/a` is a path. */
export function excluder(
  written: readonly string[],
): (path: string, named: string, isFolder: boolean) => boolean {
  if (written.length === 0) return () => false;
  const { root } = parse(process.cwd());
  const paths = written.filter((each) => /^\.\.?[/\\]/.test(each) || isAbsolute(each));
  const fromRoot = patternsOf(paths.map((path) => `/${withSlashes(relative(root, resolve(path)))}`));
  const patterns = patternsOf(written.map(withSlashes));
  return (path, named, isFolder) => {
    const around = relative(".", named).startsWith("..") ? dirname(resolve(named)) : ".";
    const own = [around, named].map((folder): Rules => [folder, patterns]);
    return isIgnoredBy([...own, [root, fromRoot]], path, isFolder);
  };
}
