// The table of a report's parts. It is made a level at a time, since a URL may have 300,000 of them.
import { contentsOf, type Content } from "../inspect/contents.ts";
import type { Part } from "../inspect/types.ts";
import type { PartPath } from "../query/edit-part.ts";
import { internationalHost, type InternationalHost } from "../url/scripts.ts";
import { maskSecrets } from "./mask.ts";
import type { Report } from "./report.ts";

export interface Row {
  readonly shown: Part;
  readonly siblings: readonly Part[];
  /** What gets copied and edited. None if the mask hides delimiters, so that the real text divides in another way. */
  readonly real: { readonly part: Part; readonly path: PartPath } | undefined;
  readonly host: InternationalHost | undefined;
  /** A header's word, such as `attachment`, is no name with an empty value. */
  readonly isWord: boolean;
  /** All but the outermost fragment: an inner URL's is part of the value around it. */
  readonly isSent: boolean;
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
    return {
      shown,
      siblings,
      real: isSame ? { part, path: [...(owner?.real?.path ?? []), position] } : undefined,
      host: shown.kind === "host" ? internationalHost(shown.value) : undefined,
      isWord: report.header !== undefined && shown.raw === shown.name,
      isSent: shown.kind !== "fragment" || owner !== undefined,
    };
  });
}

export const countParts = (parts: readonly Part[] = []): number =>
  parts.reduce((sum, part) => sum + 1 + countParts(part.parts), 0);

/** A `data:` URL has no query. */
export const takesParams = ([first]: readonly Row[]): boolean =>
  first?.shown.kind !== "scheme" || first.shown.raw.toLowerCase() !== "data";

export interface Reading extends Content {
  /** The text of each row, as it may be shown. */
  readonly shown: readonly string[];
  /** Base64 can contain a password that the URL does not show. */
  readonly hasSecret: boolean;
}

/** What a row's value seems to contain. It opens the value as shown, so a masked one stays closed. */
export function readingsOf({ shown: part, siblings }: Row, { charsets, hidesSecrets }: Report): Reading[] {
  return contentsOf(part, siblings, charsets).map((content) => {
    const texts = content.rows.map(({ text }) => text);
    const masked = texts.map((text) => text.replace(/[^\n]+/g, (line) => maskSecrets(line)));
    const hasSecret = texts.some((text, position) => text !== masked[position]);
    return { ...content, shown: hidesSecrets ? masked : texts, hasSecret };
  });
}
