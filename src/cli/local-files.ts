// The disk, as `check --local` shows it to a link. Each folder is listed once, and each page's anchors are kept.
import { hash } from "node:crypto";
import { readdirSync, realpathSync, statSync, type Dirent } from "node:fs";
import { dirname, isAbsolute, join, parse, relative, sep } from "node:path";
import { FormatError, type FileLink, type Format, type PageNotes } from "../document/format.ts";
import { LineError } from "../stream/line-error.ts";
import type { Entry, Origin, Page } from "../check/targets/types.ts";
import { Failure } from "./failure.ts";

/** How the command reads a file that a link leads to. */
export interface Reader {
  /** None for a file that is no page. */
  readonly formatOf: (path: string) => Format | undefined;
  readonly textOf: (path: string, format: Format) => string;
}

/** Of pages that were parsed for their anchors and wait for their own check. Past this, a page is parsed again. */
const MAX_WAITING_LINKS = 200_000;

const NO_CHILDREN: ReadonlyMap<string, Entry> = new Map();

/** None if the path lies outside the folder. */
function namesBetween(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  const names = way.split(sep).filter(Boolean);
  return names[0] === ".." || isAbsolute(way) ? undefined : names;
}

function attempt<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

const MAX_LISTED = 200;

/** A few anchors as one string, which is smaller than a Set. Every page's are kept to the end. */
class AnchorList {
  readonly #joined: string;

  constructor(names: Iterable<string>) {
    this.#joined = ["", ...names, ""].join("\0");
  }

  has(name: string): boolean {
    return this.#joined.includes(`\0${name}\0`);
  }

  *[Symbol.iterator](): Generator<string> {
    yield* this.#joined.split("\0").slice(1, -1);
  }
}

class DiskEntry implements Entry {
  readonly name: string;
  readonly parent: DiskEntry | undefined;
  readonly #files: LocalFiles;
  readonly #kind: Entry["kind"];
  /** Given for a symbolic link and for the root. */
  readonly #realPath: string | undefined;
  #children: Map<string, DiskEntry> | undefined;
  #listing: "done" | "failed" | undefined;

  constructor(
    files: LocalFiles,
    parent: DiskEntry | undefined,
    name: string,
    kind: Entry["kind"],
    realPath?: string,
  ) {
    this.name = name;
    this.parent = parent;
    this.#files = files;
    this.#kind = kind;
    this.#realPath = realPath;
  }

  get path(): string {
    return this.#realPath ?? join(this.parent?.path ?? "", this.name);
  }

  get kind(): Entry["kind"] {
    return this.#list() === "failed" ? "unreadable" : this.#kind;
  }

  get children(): ReadonlyMap<string, Entry> {
    this.#list();
    return this.#children ?? NO_CHILDREN;
  }

  get page(): Entry["page"] {
    return this.#kind === "file" ? this.#files.pageAt(this.path) : undefined;
  }

  /** One that is known to be there. The folders on the way to a page need not be listed, and may not allow it. */
  folder(name: string): DiskEntry {
    const folder = this.#children?.get(name) ?? new DiskEntry(this.#files, this, name, "folder");
    (this.#children ??= new Map()).set(name, folder);
    return folder;
  }

  #list(): "done" | "failed" | undefined {
    if (this.#kind !== "folder" || this.#listing) return this.#listing;
    const entries = attempt(() => readdirSync(this.path, { withFileTypes: true }));
    this.#children ??= new Map();
    for (const entry of entries ?? []) {
      const child = this.#children.get(entry.name) ?? this.#childOf(entry);
      if (child) this.#children.set(entry.name, child);
    }
    return (this.#listing = entries ? "done" : "failed");
  }

  /** None for a symbolic link that leads nowhere. */
  #childOf(entry: Dirent): DiskEntry | undefined {
    const { name } = entry;
    const unreadable = (): DiskEntry => new DiskEntry(this.#files, this, name, "unreadable");
    const realPath = entry.isSymbolicLink()
      ? attempt(() => realpathSync.native(join(this.path, name)))
      : undefined;
    if (entry.isSymbolicLink() && !realPath) return undefined;
    if (realPath && !this.#files.mayRead(realPath)) return unreadable();
    const stats = realPath ? attempt(() => statSync(realPath)) : entry;
    if (!stats?.isFile() && !stats?.isDirectory()) return unreadable();
    return new DiskEntry(this.#files, this, name, stats.isFile() ? "file" : "folder", realPath);
  }
}

export class LocalFiles {
  readonly #reader: Reader;
  readonly #root: DiskEntry | undefined;
  /** Without a root, the top of each drive. */
  readonly #drives = new Map<string, DiskEntry>();
  readonly #pages = new Map<string, Page | "unreadable">();
  /** The real paths of the files whose own check is still to come. */
  readonly #due: Set<string>;
  readonly #waiting = new Map<string, { digest: string; format: Format; links: FileLink[] }>();
  #waitingLinks = 0;

  /** Takes real paths. */
  constructor(reader: Reader, root: string | undefined, due: Iterable<string>) {
    this.#reader = reader;
    this.#root = root === undefined ? undefined : new DiskEntry(this, undefined, "", "folder", root);
    this.#due = new Set(due);
  }

  mayRead(realPath: string): boolean {
    return !this.#root || namesBetween(this.#root.path, realPath) !== undefined;
  }

  pageAt(realPath: string): Entry["page"] {
    const known = this.#pages.get(realPath);
    const format = known ? undefined : this.#reader.formatOf(realPath);
    if (!format?.language) return known;
    try {
      const text = this.#reader.textOf(realPath, format);
      const { page, links } = this.#parse(realPath, text, format, format.language);
      if (this.#due.has(realPath) && this.#waitingLinks + links.length <= MAX_WAITING_LINKS) {
        this.#waiting.set(realPath, { digest: hash("sha1", text), format, links });
        this.#waitingLinks += links.length;
      }
      return page;
    } catch (error) {
      if (![Failure, FormatError, LineError].some((kind) => error instanceof kind)) throw error;
      this.#pages.set(realPath, "unreadable");
      return "unreadable";
    }
  }

  /** The links of a page whose check begins, and where they start from. `under` is the folder that was named. */
  open(
    realPath: string,
    under: string,
    text: string,
    format: Format,
  ): { links: FileLink[]; origin: Origin } | undefined {
    if (!format.language) return undefined;
    const [waiting, known] = [this.#waiting.get(realPath), this.#pages.get(realPath)];
    this.#due.delete(realPath);
    this.#waiting.delete(realPath);
    this.#waitingLinks -= waiting?.links.length ?? 0;
    const { page, links } =
      typeof known === "object" && waiting?.format === format && waiting.digest === hash("sha1", text)
        ? { page: known, links: waiting.links }
        : this.#parse(realPath, text, format, format.language);
    const folder = this.#folderAt(dirname(realPath));
    return {
      links,
      origin: { page, folder, root: this.#root, top: this.#root ?? this.#projectOf(folder, under) },
    };
  }

  #parse(
    realPath: string,
    text: string,
    format: Format,
    language: Page["language"],
  ): { page: Page; links: FileLink[] } {
    const notes: PageNotes = { anchors: new Set() };
    const links = [...format.links(text, notes)];
    // A slice of a string keeps the whole of it alive, and a clone does not.
    const { anchors, ...rest } = notes;
    const page = {
      ...structuredClone(rest),
      anchors: anchors.size > MAX_LISTED ? structuredClone(anchors) : new AnchorList(anchors),
      language,
    };
    this.#pages.set(realPath, page);
    return { page, links };
  }

  #folderAt(realPath: string): DiskEntry | undefined {
    const { root: drive } = parse(realPath);
    const top = this.#root ?? this.#drives.get(drive) ?? new DiskEntry(this, undefined, "", "folder", drive);
    this.#drives.set(drive, top);
    return namesBetween(top.path, realPath)?.reduce((folder, name) => folder.folder(name), top);
  }

  /** The repository, or else the working folder, or else the one that was named. */
  #projectOf(folder: DiskEntry | undefined, under: string): Entry | undefined {
    const above: DiskEntry[] = [];
    for (; folder; folder = folder.parent) {
      if (folder.children.has(".git")) return folder;
      above.push(folder);
    }
    const here = this.#folderAt(process.cwd());
    return here?.parent && above.includes(here) ? here : this.#folderAt(under);
  }
}
