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
type Rules = readonly [folder: string, patterns: Ignore];

const patternsOf = (lines: string | readonly string[]): Ignore =>
  ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);

/** None if the rules do not speak of the path. */
function verdictOf([folder, patterns]: Rules, path: string, isFolder: boolean): boolean | undefined {
  const way = withSlashes(relative(folder, path));
  if (!way || /^\.\.(?:\/|$)/.test(way) || isAbsolute(way)) return undefined;
  const { ignored, unignored } = patterns.test(isFolder ? `${way}/` : way);
  return ignored || (unignored ? false : undefined);
}

/** The `.gitignore` files that apply in a folder, innermost first. Paths are real. */
export class Gitignores {
  readonly #rules: readonly Rules[];

  private constructor(rules: readonly Rules[]) {
    this.#rules = rules;
  }

  /** None apply in an ignored folder that was named, such as a built site. */
  static above(folder: string): Gitignores {
    const parent = dirname(folder);
    if (parent === folder || (repositoryOf(folder) ?? process.cwd()).length >= folder.length)
      return new Gitignores([]);
    const outer = Gitignores.above(parent).withThatOf(parent);
    return outer.ignores(folder, true) || outer.ignores(join(folder, "any"), false)
      ? new Gitignores([])
      : outer;
  }

  withThatOf(folder: string): Gitignores {
    const path = join(folder, ".gitignore");
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return this;
    return new Gitignores([[folder, patternsOf(readFileSync(path, "utf8"))], ...this.#rules]);
  }

  ignores(path: string, isFolder: boolean): boolean {
    return (
      this.#rules.map((rules) => verdictOf(rules, path, isFolder)).find((each) => each !== undefined) ?? false
    );
  }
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
    const all: Rules[] = [
      [around, patterns],
      [named, patterns],
      [root, fromRoot],
    ];
    return all.map((rules) => verdictOf(rules, path, isFolder)).find((each) => each !== undefined) ?? false;
  };
}
