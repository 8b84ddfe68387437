// Where a URL's password lies, also when its own delimiters hide it from a parser.
import { authorityFault } from "./host.ts";
import { applySplices, slice, type Span } from "./spans.ts";
import { splitUrl, type Authority, type Url } from "./url.ts";

export function passwordOf(text: string, authority: Authority | undefined): Span | undefined {
  if (!authority?.userinfo) return undefined;
  const { start, end } = authority.userinfo;
  const colon = text.slice(start, end).indexOf(":");
  return colon >= 0 && start + colon + 1 < end ? { start: start + colon + 1, end } : undefined;
}

const ADDRESS = String.raw`(?:[\p{L}\p{N}_.\${}-]+|\[[\da-f:.]+\])(?::[\w\${}]+)?`;
/** An `@` before something that could be a host. Drivers also take a list, `tcp(…)`, and none before a path. */
const AT_HOST = new RegExp(String.raw`@(?:(${ADDRESS})(?:,${ADDRESS})*(?=[/?#;(]|$)|(?=/))`, "giu");
const WELL_KNOWN_HOST = /^(?:localhost|[\w.-]+\.[a-z]{2,}|[\d.]{7,15}|\[.*\])(?::|$)/i;
const WITH_PORT = /:\d{2,5}$/;
/** A port that was mistyped or not filled in, unlike the start of a password. */
const PORT_LIKE = /:(?:\d+\w?|port|[$<{].*)$/i;
const PARAM_START = /\?[\w.-]+=/;

/** Whether a host that a parser would accept is part of the password, given what lies before the next `@`. */
function isPassedOver(host: string, between: string, nextHost: string, url: Url): boolean {
  if (PARAM_START.test(between) || between.includes("://")) return false;
  const hasPort = WITH_PORT.test(nextHost);
  if (!url.isSpecial) return between.includes("#") || hasPort || !WELL_KNOWN_HOST.test(host);
  // On the web an @ is common in a path: /@ada, /users/a@example.com, /preact@10.
  const isPath = between.startsWith("/") && (!url.authority?.userinfo || host.includes(":"));
  if (isPath || between.endsWith("/") || WELL_KNOWN_HOST.test(host)) return false;
  return hasPort || WELL_KNOWN_HOST.test(nextHost);
}

/** The password as its writer meant it, also where a `#`, `/` or `?` in it ends the authority too soon. */
export function meantPassword(url: Url): Span | undefined {
  const { text, scheme, authority } = url;
  if (!authority || !scheme || scheme === "file" || !text.includes("@")) return undefined;
  const written = passwordOf(text, authority);
  const user = /^[^:[]*(?=:)/.exec(slice(text, authority))?.[0];
  // example.com:80a/@ada has a bad port, and no password.
  const isSite = url.isSpecial && !written && WELL_KNOWN_HOST.test(user ?? "") && text[authority.end] === "/";
  if (user === undefined || (isSite && PORT_LIKE.test(slice(text, authority)))) return written;

  let host = text.slice(authority.host.start, authority.end);
  let hostEnd = authority.end;
  let isRefused = authorityFault(url)?.startsWith("bad-") || /^$|:$/.test(host);
  let at: number | undefined;
  AT_HOST.lastIndex = authority.end;
  for (let found; (found = AT_HOST.exec(text));) {
    const nextHost = found[1] ?? "";
    const between = text.slice(hostEnd, found.index);
    const isSocketPath = !host && PARAM_START.test(between);
    if (isSocketPath || !(isRefused || isPassedOver(host, between, nextHost, url))) break;
    [host, hostEnd, isRefused, at] = [nextHost, AT_HOST.lastIndex, false, found.index];
  }
  return at === undefined ? written : { start: authority.start + user.length + 1, end: at };
}

/** A connection string, split as if its password were escaped. A browser's URL is left as browsers read it. */
export function withMeantPassword(url: Url): Url {
  const password = url.isSpecial ? undefined : meantPassword(url);
  if (!password || password.end === url.authority?.userinfo?.end) return url;
  const blank = { ...password, text: "x".repeat(password.end - password.start) };
  return { ...splitUrl(applySplices(url.text, [blank])), text: url.text, locate: url.locate };
}
