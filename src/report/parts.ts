// The table of a report's parts. It is made a level at a time, since a URL may have 300,000 of them.
import { isPlainAt } from "../document/requests.ts";
import { contentsOf, type Content } from "../inspect/contents.ts";
import type { Part } from "../inspect/types.ts";
import { isEditable, type Delimiter, type PartEditor, type PartPath } from "../query/edit-part.ts";
import { resolveDots } from "../url/dot-segments.ts";
import { splitUrlOrQuery } from "../url/query.ts";
import { internationalHost, type InternationalHost } from "../url/scripts.ts";
import { slice } from "../url/spans.ts";
import { maskSecrets } from "./mask.ts";
import type { Report } from "./report.ts";

/** How a part fails to arrive as a value. */
export type Mark = "not-sent" | "no-equals";

export interface Row {
  readonly shown: Part;
  readonly siblings: readonly Part[];
  /** What gets copied and edited. None if the mask hides delimiters, so that the real text divides in another way. */
  readonly real?: { readonly part: Part; readonly path: PartPath } | undefined;
  readonly host?: InternationalHost | undefined;
  /** A parameter with no `=`, or a header's word such as `attachment`, is no name with an empty value. */
  readonly isWord: boolean;
  readonly mark?: Mark | undefined;
  /** Only in the row of a whole path. */
  readonly segments?: readonly Row[];
}

/** The outermost rows, or those inside `owner`. */
export function rowsOf(report: Report, owner?: Row): Row[] {
  const siblings = (owner ? owner.shown.parts : report.shownParts) ?? [];
  const parts = (owner ? owner.real?.part.parts : report.parts) ?? [];
  let position = 0;
  return siblings.map((shown) => {
    while ((parts[position]?.start ?? Infinity) < shown.start) position++;
    const part = parts[position];
    const isSame = part?.kind === shown.kind && part.start === shown.start && part.end === shown.end;
    const isWord = shown.kind === "param" && !shown.raw.includes("=");
    // An inner URL's fragment is sent, as part of the value around it.
    const isUnsent = shown.kind === "fragment" && !owner;
    return {
      shown,
      siblings,
      real: isSame ? { part, path: [...(owner?.real?.path ?? []), position] } : undefined,
      host: shown.kind === "host" ? internationalHost(shown.value) : undefined,
      isWord,
      mark: isUnsent ? "not-sent" : isWord && !report.header ? "no-equals" : undefined,
    };
  });
}

/** These are handled where they are opened. */
const LOCAL_SCHEME = /^(?:about|blob|data|file|geo|javascript|mailto|sms|tel|urn)$/;

/** Whether the parts go into a request. A download's header comes from the server, and a Windows path has none. */
export const reachesServer = ({ url, header, parts }: Report): boolean =>
  header !== "disposition" && parts.length > 0 && !LOCAL_SCHEME.test(splitUrlOrQuery(url).scheme);

/** The path of a request, decoded, with `.` and `..` resolved. A `%2F` stays, since it divides nothing. */
function receivedPath(report: Report): string | undefined {
  const { text, scheme, isSpecial, authority, path } = splitUrlOrQuery(report.shown);
  const written = isSpecial ? slice(text, path).replaceAll("\\", "/") : slice(text, path);
  const isRooted = written.startsWith("/") || (isSpecial && authority !== undefined);
  if (!isRooted || report.header || !reachesServer(report)) return undefined;
  const values = report.shownParts.filter(({ kind }) => kind === "segment").values();
  const segments = written.split("/").slice(1);
  const decoded = segments.map((segment) => segment && values.next().value?.value.replaceAll("/", "%2F"));
  return `/${resolveDots(segments, scheme)
    .kept.map((index) => decoded[index] ?? "")
    .join("/")}`;
}

/** The outermost rows as a request has them: with no scheme, and with the path in one row. */
export function receivedRows(report: Report): Row[] {
  const rows = rowsOf(report);
  const value = receivedPath(report);
  if (value === undefined) return rows;
  const ofKind = (...kinds: Part["kind"][]): Row[] => rows.filter(({ shown }) => kinds.includes(shown.kind));
  const segments = ofKind("segment");
  const charset = segments.find(({ shown }) => shown.charset)?.shown.charset;
  const shown: Part = {
    kind: "segment",
    index: 0,
    start: 0,
    end: 0,
    raw: value,
    value,
    ...(charset && { charset }),
  };
  const path: Row = { shown, siblings: [], isWord: false, segments };
  return [...ofKind("userinfo", "host", "port"), path, ...ofKind("param", "fragment")];
}

/** A text of thousands of words would otherwise be as many buttons. */
const MAX_DELIMITERS = 100;

/** What can be switched between text and delimiter in a row. Nothing in a masked value is given away. */
export function delimitersOf(
  { shown, real }: Row,
  { header, item, url }: Report,
  editor: PartEditor,
): Delimiter[] {
  if (!real || header || !isEditable(shown.kind) || shown.raw !== real.part.raw) return [];
  if (isPlainAt(item, shown.start, url)) return [];
  const delimiters: Delimiter[] = [];
  for (const delimiter of editor.delimiters(real.path)) {
    // A body has no fragment to start, and the next word of a command is no part of this value.
    if (delimiter.char === "#" && item?.kind === "query" && delimiter.isText) continue;
    if (delimiter.place === "end" && item?.pieces?.slice(0, -1).some(({ end }) => end === shown.end))
      continue;
    if (delimiters.push(delimiter) === MAX_DELIMITERS) break;
  }
  return delimiters;
}

export const countParts = (parts: readonly Part[] = []): number =>
  parts.reduce((sum, part) => sum + 1 + countParts(part.parts), 0);

/** A `data:` URL has no query. */
export const takesParams = ([first]: readonly Row[]): boolean =>
  first?.shown.kind !== "scheme" || first.shown.raw.toLowerCase() !== "data";

export interface ShownContent extends Content {
  /** The text of each row, as it may be shown. */
  readonly shown: readonly string[];
  /** Base64 can contain a password that the URL does not show. */
  readonly hasSecret: boolean;
}

/** What a row's value seems to contain. It opens the value as shown, so a masked one stays closed. */
export function shownContentsOf(row: Row, { charsets, hidesSecrets }: Report): ShownContent[] {
  return contentsOf(row.shown, row.siblings, charsets).map((content) => {
    const texts = content.rows.map(({ text }) => text);
    const masked = texts.map((text) => text.replace(/[^\n]+/g, (line) => maskSecrets(line)));
    const hasSecret = texts.some((text, position) => text !== masked[position]);
    return { ...content, shown: hidesSecrets ? masked : texts, hasSecret };
  });
}
