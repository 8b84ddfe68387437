// An inspected text, ready to be shown. Parts, findings, repairs and comparisons are all made from it.
import type { Charsets } from "../charsets/catalog.ts";
import { findItems, loneHeader } from "../document/links.ts";
import { isPlainAt, joinRequests } from "../document/requests.ts";
import type { Item, ItemKind } from "../document/text/types.ts";
import { isOnlyUnescaped } from "../inspect/gravity.ts";
import { inspectWith, isText } from "../inspect/inspect.ts";
import type { Finding, Inspection, InspectOptions, Part } from "../inspect/types.ts";
import { unwrap } from "../inspect/unwrap.ts";
import type { HeaderKind } from "../query/header.ts";
import { maskUrl, type Masked } from "./mask.ts";

export interface ReportSettings {
  readonly options: InspectOptions;
  readonly charsets: Charsets;
  readonly hidesSecrets: boolean;
}

export interface Report extends ReportSettings, Masked, Inspection {
  /** Where `url` stands in a longer text. */
  readonly item: Item | undefined;
  readonly header: "cookie" | "disposition" | undefined;
  /** Taken from `shown`, so that no password can be in them. */
  readonly shownParts: readonly Part[];
}

const HEADERS: Partial<Record<ItemKind | HeaderKind, Report["header"]>> = {
  cookie: "cookie",
  "set-cookie": "cookie",
  disposition: "disposition",
};

/** `url` is the item's text, or a repair of it. In text that curl encodes, a + & # or % is only itself. */
export function inspectItem(
  url: string,
  item: Item | undefined,
  options: InspectOptions,
  charsets: Charsets,
): Inspection {
  const { parts, findings } = inspectWith(url, options, charsets, item?.kind);
  const isMeant = ({ index, length }: Finding): boolean =>
    isPlainAt(item, index, url) && /%2[356B]/.test(url.slice(index, index + length));
  return { parts, findings: findings.filter((finding) => !isMeant(finding)) };
}

export function reportOn(input: string | Item, { options, charsets, hidesSecrets }: ReportSettings): Report {
  const [url, item] = typeof input === "string" ? [input] : [input.text, input];
  const { parts, findings } = inspectItem(url, item, options, charsets);
  const { shown } = maskUrl(url, hidesSecrets);
  const shownParts = shown === url ? parts : inspectWith(shown, options, charsets, item?.kind).parts;
  // A header has only parameters, which saves reading each URL a second time.
  const mayBeHeader = parts.every(({ kind }) => kind === "param");
  const kind = item?.kind ?? (mayBeHeader ? loneHeader(url)?.kind : undefined);
  const header = kind && HEADERS[kind];
  return { options, charsets, hidesSecrets, url, shown, item, header, parts, shownParts, findings };
}

/** The links, bodies and headers of a text that is not one URL. Each gets a report of its own. */
export function itemsIn(report: Report): readonly Item[] {
  // A password may look like a link.
  const isShown = ({ start }: Item): boolean => report.shown[start] === report.url[start];
  return isText(report) ? joinRequests(findItems(report.url).filter(isShown)) : [];
}

/** The options of a command whose data is sent and is in no item. */
export const unreadIn = (items: readonly (Item | undefined)[]): string =>
  [...new Set(items.flatMap((item) => [...(item?.request?.unread ?? [])]))].join(", ");

export type Conclusion = "unchecked" | "sound-url" | "sound-header" | "only-unescaped" | "findings";

export function conclusionOf({ findings, header }: Report): Conclusion {
  if (findings.length > 0) return isOnlyUnescaped(findings) ? "only-unescaped" : "findings";
  // Nothing is checked in a cookie, so nothing can be called sound.
  if (header === "cookie") return "unchecked";
  return header ? "sound-header" : "sound-url";
}

/** Where a mail filter's or a site's redirector leads. */
export function destinationOf(report: Report): (Masked & { readonly awaitsRepair: boolean }) | undefined {
  const link = unwrap(report.url);
  // Until it is repaired, a \u0026 passes for a part of the destination.
  const awaitsRepair = report.findings.some(({ safe, severity }) => safe && severity === "warning");
  return link === report.url ? undefined : { ...maskUrl(link, report.hidesSecrets), awaitsRepair };
}
