// The disk, as `check --local` shows it to a link. Each folder is listed once, and each page's anchors are kept.
import { hash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, statSync, type Dirent } from "node:fs";
import { basename, dirname, isAbsolute, join, parse, relative, sep } from "node:path";
import { FormatError, type FileLink, type Format, type PageNotes } from "../document/format.ts";
import { MARKUP } from "../document/formats.ts";
import { syntaxOfFile } from "../document/syntaxes.ts";
import { MAX_LINE_BYTES } from "../stream/line-error.ts";
import { meaningOf } from "../escaping/escaping.ts";
import { frontMatterOf, placeOf } from "../check/sites/site.ts";
import { Page, type Entry, type Origin } from "../check/targets/page.ts";
import { ancestorsOf } from "../check/targets/paths.ts";

type Decoder = (bytes: Uint8Array, format: Format) => string;

/** Any page may be a link's target, whichever syntaxes are checked. */
const formatOf = (path: string): Format | undefined => MARKUP[syntaxOfFile(path) ?? "text"];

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

class DiskEntry implements Entry {
  readonly name: string;
  readonly parent: DiskEntry | undefined;
  readonly #files: LocalFiles;
  readonly #kind: Entry["kind"];
  /** Given for a symbolic link and for the root. */
  readonly #realPath: string | undefined;
  #children: Map<string, DiskEntry> | undefined;
  #path: string | undefined;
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
    return (this.#path ??= this.#realPath ?? join(this.parent?.path ?? "", this.name));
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

  get isSymbolicLink(): boolean {
    return this.#realPath !== undefined && this.parent !== undefined;
  }

  read(): string {
    return attempt(() => readFileSync(this.path, "utf8")) ?? "";
  }

  links(): string[] {
    return attempt(() => this.#files.linksAt(this.path)) ?? [];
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

const folderUnder = (top: DiskEntry, realPath: string): DiskEntry | undefined =>
  namesBetween(top.path, realPath)?.reduce((folder, name) => folder.folder(name), top);

export class LocalFiles {
  readonly #decode: Decoder;
  /** Nothing is above one, so that no link leads out. */
  readonly #roots: readonly DiskEntry[];
  /** By real path, with the top of each drive. */
  readonly #folders = new Map<string, DiskEntry | undefined>();
  readonly #pages = new Map<string, Page | "unreadable">();
  /** The real paths of the files whose own check is still to come. */
  readonly #due: Set<string>;
  readonly #waiting = new Map<string, { digest: string; format: Format; links: FileLink[] }>();
  #waitingLinks = 0;

  /** Takes real paths. */
  constructor(decode: Decoder, roots: readonly string[], due: Iterable<string>) {
    this.#decode = decode;
    this.#roots = roots.map((root) => new DiskEntry(this, undefined, "", "folder", root));
    this.#due = new Set(due);
  }

  mayRead(realPath: string): boolean {
    return this.#roots.length === 0 || this.#rootOf(realPath) !== undefined;
  }

  pageAt(realPath: string): Entry["page"] {
    const known = this.#pages.get(realPath);
    const format = known ? undefined : formatOf(realPath);
    if (!format?.language) return known;
    this.#pages.set(realPath, "unreadable");
    const text = this.#textAt(realPath, format);
    if (text === undefined) return "unreadable";
    try {
      const { page, links } = this.#parse(realPath, text, format);
      if (this.#due.has(realPath) && this.#waitingLinks + links.length <= MAX_WAITING_LINKS) {
        this.#waiting.set(realPath, { digest: hash("sha1", text), format, links });
        this.#waitingLinks += links.length;
      }
      return page;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      return "unreadable";
    }
  }

  linksAt(realPath: string): string[] {
    const format = formatOf(realPath);
    const text = format && this.#textAt(realPath, format);
    if (!text) return [];
    return Array.from(this.#waiting.get(realPath)?.links ?? format.links(text), (link) =>
      meaningOf(text, link),
    );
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
        : this.#parse(realPath, text, format);
    const parent = dirname(realPath);
    const root = this.#rootOf(parent);
    const above = ancestorsOf(this.#folderAt(parent));
    const repository = above.find(({ children }) => children.has(".git"));
    const origin = {
      page,
      folder: this.#roots.length > 0 ? root && folderUnder(root, parent) : above[0],
      roots: this.#roots,
      isInRepository: repository !== undefined,
      top: this.#roots.length > 0 ? root : (repository ?? this.#projectAmong(above, under)),
    };
    return { links, origin };
  }

  #textAt(path: string, format: Format): string | undefined {
    return attempt(() =>
      statSync(path).size > MAX_LINE_BYTES ? undefined : this.#decode(readFileSync(path), format),
    );
  }

  #parse(realPath: string, text: string, format: Format): { page: Page; links: FileLink[] } {
    const head = frontMatterOf(text);
    const notes: PageNotes = { anchors: new Set(), headings: [], hasFrontMatter: head !== "" };
    const links = [...format.links(text, notes)];
    // Other HTML is a site's output, or is copied to it as it is.
    const isSource = format.language === "markdown" || notes.hasFrontMatter;
    const place = isSource ? placeOf(this.#folderAt(dirname(realPath)), basename(realPath), head) : undefined;
    const page = new Page(text, notes, format.language, place);
    this.#pages.set(realPath, page);
    return { page, links };
  }

  #rootOf(realPath: string): DiskEntry | undefined {
    return this.#roots.find((root) => namesBetween(root.path, realPath));
  }

  #folderAt(realPath: string): DiskEntry | undefined {
    const known = this.#folders.get(realPath);
    if (known) return known;
    const { root: drive } = parse(realPath);
    const top = this.#folders.get(drive) ?? new DiskEntry(this, undefined, "", "folder", drive);
    const folder = folderUnder(top, realPath);
    this.#folders.set(drive, top).set(realPath, folder);
    return folder;
  }

  /** Outside a repository: the working folder, or else the one that was named. */
  #projectAmong(above: readonly Entry[], under: string): Entry | undefined {
    const here = this.#folderAt(process.cwd());
    return here?.parent && above.includes(here) ? here : this.#folderAt(under);
  }
}
