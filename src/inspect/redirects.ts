// No fix may send a link somewhere new: to a host that was a path, out of its folder, or into a script.
// Where a fix may be right but changes whom the link trusts, it is a guess.
import { isDotSegment } from "../url/dot-segments.ts";
import { slice, type Splice } from "../url/spans.ts";
import { splitUrl } from "../url/url.ts";
import type { Evidence } from "./draft.ts";

const SCRIPT = /^\s*javascript:/i;
/** A path from the root, or one that a backslash starts after a whole host. */
const PLAIN_PATH = /^\s*(?:\/(?![/\\])|[a-z]+:\/\/[\w.-]+\.[a-z]{2,}\\)/i;
/** Browsers read `/\host` as `//host`. */
const HOST_REFERENCE = /^\s*[/\\][\t\n\r]*[/\\]/;

const countDotSegments = (text: string): number =>
  text
    .slice(0, text.search(/\?|(?<!&)#|$/))
    .split(/[/\\]/)
    .filter(isDotSegment).length;

function hostOf(text: string): string | undefined {
  const url = splitUrl(text);
  return url.authority && slice(url.text, url.authority.host);
}

export const redirects = (url: string, fixed: string): boolean =>
  countDotSegments(fixed) > countDotSegments(url) ||
  SCRIPT.test(fixed) ||
  (PLAIN_PATH.test(url) && (HOST_REFERENCE.test(fixed) || hostOf(fixed) !== hostOf(url)));

/** The same for one segment, as fixed. Without the first of a bare path, `/x/host` would be `//host`. */
export const segmentRedirects = (fixed: string, startsReference: boolean): boolean =>
  countDotSegments(fixed) > 0 || (startsReference && (/^(?:\\|$)/.test(fixed) || SCRIPT.test(fixed)));

/** Whether the fix makes a `data:` URL, a leading `//`, or credentials that the text did not have. */
export function isRisky(url: string, fixed: string): boolean {
  if (/^\s*data:/i.test(fixed) || (HOST_REFERENCE.test(fixed) && !url.trimStart().startsWith("//")))
    return true;
  const { text, authority } = splitUrl(fixed);
  return authority?.userinfo !== undefined && !url.includes(`${slice(text, authority.userinfo)}@`);
}

const JSON_VALUE_START = /=(?:[{[]|%7B|%5B){1,8}(?:"|%22)/i;
const UP_TO_LAST_CLOSER = /^[^]*(?:[}\]]|%7D|%5D)/i;

/** Where a fix would start a parameter inside JSON, the escape may be the JSON's own: `?f={"u":"a\u0026b"}`. */
export function weighInJson(url: string, splices: readonly Splice[]): Evidence | undefined {
  const opener = url.search(JSON_VALUE_START);
  const closer = opener < 0 ? 0 : (UP_TO_LAST_CLOSER.exec(url)?.[0].length ?? url.length);
  const inside = splices.filter(({ start }) => start > opener && start < closer);
  if (!inside.some(({ text }) => /[&#]/.test(text))) return undefined;
  return inside.length === splices.length ? "lone" : "probable";
}
