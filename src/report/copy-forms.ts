// The forms in which an inspected URL is copied.
import { encodeWith } from "../codec/encode.ts";
import { UrlCodecError } from "../codec/errors.ts";
import { decodeLink } from "../codec/link.ts";
import { UTF8_ONLY } from "../codec/utf8.ts";
import { isDamage } from "../inspect/gravity.ts";
import type { Finding, Part } from "../inspect/types.ts";
import { UrlParams } from "../query/param-list.ts";
import { authorityFault } from "../url/host.ts";
import { internationalHost, type InternationalHost } from "../url/scripts.ts";
import { urlForm } from "../url/shapes.ts";
import { applySplices, slice, type Span } from "../url/spans.ts";
import { splitUrl } from "../url/url.ts";
import { hasSecret, maskSecrets } from "./mask.ts";
import type { Report } from "./report.ts";

/** Why a text makes no link that opens. */
export type LinkObstacle = "broken" | "relative";

/** These open with neither a host nor a query. Any other word before a colon may just be prose. */
const BARE_SCHEME = /^(?:tel|sms|geo|file)$/;

/** Escaping a broken URL would only hide its damage. */
export function linkObstacle(url: string, findings: readonly Finding[]): LinkObstacle | undefined {
  if (!url.isWellFormed() || findings.some(isDamage)) return "broken";
  const split = splitUrl(url);
  if (authorityFault(split)) return "broken";
  const { scheme, authority } = split;
  return scheme && (authority || BARE_SCHEME.test(scheme) || urlForm(url)) ? undefined : "relative";
}

/** Takes a URL with no obstacle, or a relative one. */
export const encodedLink = (url: string): string => encodeWith(url, { mode: "link" }, UTF8_ONLY);

/** Only in the web's own schemes do a host's two spellings mean the same. */
function linkHost(url: string): (InternationalHost & Span) | undefined {
  const { text, authority, isSpecial, locate } = splitUrl(url);
  if (!authority || !isSpecial) return undefined;
  const host = internationalHost(slice(text, authority.host));
  return host && { ...host, ...locate(authority.host) };
}

export function readableLink(url: string): string {
  const host = linkHost(url);
  const splices = host ? [{ ...host, text: host.isMixed ? host.punycode : host.unicode }] : [];
  return decodeLink(applySplices(url, splices).trim());
}

const LINKED_SCHEME = /^(?:https?|ftp|mailto|tel)$/i;

/** Takes an encoded link. One that could run code, such as `javascript:`, becomes a code span. */
export function markdownLink(link: string): string {
  const { scheme } = splitUrl(link);
  if (scheme && !LINKED_SCHEME.test(scheme)) return `\`${link}\``;
  const label = maskSecrets(readableLink(link)).replace(/[[\]*_~$]|&(?=#?\w+;)/g, "\\$&");
  // Markdown reads entities in a destination too.
  return `[${label}](${link.replace(/[()]|&(?=#?\w+;)/g, "\\$&")})`;
}

interface ListedParam extends Pick<Part, "name" | "value"> {
  readonly in?: "fragment";
}

/** A list, because an object would lose duplicates and their order. Beside a query's, a fragment's are marked. */
export function listParams(parts: readonly Part[]): ListedParam[] {
  const paramsOf = (level: readonly Part[]): ListedParam[] =>
    level.filter(({ kind }) => kind === "param").map(({ name, value }) => ({ name, value }));
  const inQuery = paramsOf(parts);
  const inner = parts.find(({ kind }) => kind === "fragment")?.parts;
  // A fragment that is a whole URL starts with its scheme, and has no parameters of its own.
  const inFragment = inner?.[0]?.kind === "param" ? paramsOf(inner) : [];
  return inQuery.length > 0
    ? inQuery.concat(inFragment.map((param) => ({ ...param, in: "fragment" })))
    : inFragment;
}

/** None if there is no query, or if its charset lacks one of its characters. */
function canonicalQuery(query: UrlParams): string | undefined {
  try {
    return query.size > 0 ? query.canonical() : undefined;
  } catch (error) {
    if (error instanceof UrlCodecError) return undefined;
    throw error;
  }
}

export type CopyForm = "link" | "readable" | "markdown" | "json" | "sorted" | "canonical";

export interface CopyForms {
  /** Each is written only when it is asked for. False where the URL has no such form. */
  readonly forms: Readonly<Record<CopyForm, (() => string) | false>>;
  readonly copiesPunycode: boolean;
  readonly copiesSecret: boolean;
}

export function copyFormsOf({ url, options, charsets, parts, findings }: Report): CopyForms {
  const obstacle = linkObstacle(url, findings);
  const params = listParams(parts);
  const query = new UrlParams(url, options, charsets);
  const canonical = canonicalQuery(query);
  return {
    forms: {
      link: !obstacle && (() => encodedLink(url)),
      readable: () => readableLink(url),
      markdown: (!obstacle || obstacle === "relative") && (() => markdownLink(encodedLink(url))),
      json: params.length > 0 && (() => JSON.stringify(params, undefined, 2)),
      sorted: query.size > 0 && (() => applySplices(url, query.sort())),
      canonical: canonical !== undefined && (() => canonical),
    },
    copiesPunycode: linkHost(url)?.isMixed ?? false,
    copiesSecret: hasSecret(url),
  };
}
