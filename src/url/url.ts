// The one splitter. It finds the boundaries that https://url.spec.whatwg.org/#concept-basic-url-parser finds,
// but keeps them as spans, and goes on where that parser gives up. host.ts says whether it would.
import { locatorFrom, slice, type Locator, type Span } from "./spans.ts";

/** Each span leaves out the delimiters around it. */
export interface Authority extends Span {
  readonly userinfo: Span | undefined;
  readonly host: Span;
  readonly port: Span | undefined;
}

/** A URL or a relative reference, valid or not. */
export interface Url {
  /** The input without what browsers ignore: outer spaces and controls, tabs and line ends. Spans count here. */
  readonly text: string;
  /** From `text` to the input as given. */
  readonly locate: Locator;
  /** In lower case, with any `jdbc:` before it; empty if there is none. It starts `text`. */
  readonly scheme: string;
  /** Whether the rules of the web's own schemes apply, such as `\` for `/`. */
  readonly isSpecial: boolean;
  readonly authority: Authority | undefined;
  readonly path: Span;
  readonly query: Span | undefined;
  readonly fragment: Span | undefined;
}

const SCHEME = /^(?:jdbc:[a-z\d+.:-]{1,40}(?=:\/\/)|[a-z][a-z\d+.-]*(?=:))/i;
const SPECIAL_SCHEME = /^(?:https?|wss?|ftp|file)$/;
/** As typed into an address bar: `localhost:3000`, `example.com:8080`, `[::1]:80`, or `${PORT}` for the number. */
const HOST_AND_PORT = /^(?:localhost|[\w-]+\.[\w.-]+|\[[\da-f:.]+\]):(?:\d+|\$?[{<]\w+[}>])(?:[/\\?#]|$)/i;
const SLASHES = /[/\\]*/y;
const WINDOWS_DRIVE = /^[a-z][:|](?:[/\\]|$)/i;

/** The span of a text without the spaces and controls around it. */
export function trimmedSpan(text: string): Span {
  let start = 0;
  let end = text.length;
  while (text.charCodeAt(end - 1) <= 0x20) end--;
  while (start < end && text.charCodeAt(start) <= 0x20) start++;
  return { start, end };
}

function withoutIgnored(input: string): [text: string, locate: Locator] {
  const span = trimmedSpan(input);
  const trimmed = slice(input, span);
  const text = trimmed.replace(/[\t\n\r]/g, "");
  if (text === trimmed) return [text, locatorFrom(span.start)];
  const origins: number[] = [];
  for (let index = span.start; index < span.end; index++)
    if (input[index] === text[origins.length]) origins.push(index);
  // What is ignored at a span's edge stays outside it.
  const locate: Locator = ({ start, end }) => {
    const last = (origins[end - 1] ?? span.start - 1) + 1;
    return { start: start < end ? (origins[start] ?? last) : last, end: last };
  };
  return [text, locate];
}

/** The first match of `pattern` within a span, or the span's end. */
const searchIn = (text: string, start: number, end: number, pattern: RegExp): number => {
  const found = text.slice(start, end).search(pattern);
  return found < 0 ? end : start + found;
};

/** The last `@` ends the userinfo, and the first `:` outside brackets starts the port. */
export function splitAuthority(text: string, { start, end }: Span): Authority {
  const hostStart = start + text.slice(start, end).lastIndexOf("@") + 1;
  let colon = hostStart;
  for (let isInBrackets = false; colon < end && (isInBrackets || text[colon] !== ":"); colon++) {
    if (text[colon] === "[" || text[colon] === "]") isInBrackets = text[colon] === "[";
  }
  return {
    start,
    end,
    userinfo: hostStart > start ? { start, end: hostStart - 1 } : undefined,
    host: { start: hostStart, end: colon },
    port: colon < end ? { start: colon + 1, end } : undefined,
  };
}

/** `start` follows the scheme's colon, and `limit` is where the path ends. */
function authorityAt(
  text: string,
  start: number,
  limit: number,
  scheme: string,
  isSpecial: boolean,
): Authority | undefined {
  if (!isSpecial) {
    if (!text.startsWith("//", start)) return undefined;
    // SQL Server's properties follow the host, and the @ of ;user=me@server ends no userinfo.
    const end = searchIn(text, start + 2, limit, /sqlserver/.test(scheme) ? /\/|;\w+=/ : /\//);
    return splitAuthority(text, { start: start + 2, end });
  }
  SLASHES.lastIndex = start;
  const slashes = SLASHES.exec(text)?.[0].length ?? 0;
  const hostStart = start + (scheme === "file" ? 2 : slashes);
  const span = { start: hostStart, end: searchIn(text, hostStart, limit, /[/\\]/) };
  if (scheme !== "file") return splitAuthority(text, span);
  if (slashes < 2) return undefined;
  // In file://C:/ the drive letter starts the path.
  const host = WINDOWS_DRIVE.test(slice(text, span)) ? { start: hostStart, end: hostStart } : span;
  return { ...host, userinfo: undefined, host, port: undefined };
}

/**
 * `networkPath` tells the references that start with a host. By default `/\a.example` is none, so that `link`
 * never turns what a caller took for a local path into a link to another site.
 */
export function splitUrl(input: string, networkPath: RegExp = /^\/\//): Url {
  const [text, locate] = withoutIgnored(input);
  const hash = searchIn(text, 0, text.length, /#/);
  const startsWithHost = HOST_AND_PORT.test(text);
  const scheme = startsWithHost ? "" : (SCHEME.exec(text)?.[0].toLowerCase() ?? "");
  // A reference that starts with a host takes its scheme from a web page.
  const isSpecial = scheme ? SPECIAL_SCHEME.test(scheme) : startsWithHost || networkPath.test(text);
  const afterScheme = scheme ? scheme.length + 1 : 0;
  const pathEnd = scheme === "data" ? hash : searchIn(text, afterScheme, hash, /\?/);
  const authority = authorityAt(text, afterScheme, pathEnd, scheme, isSpecial);
  return {
    text,
    locate,
    scheme,
    isSpecial,
    authority,
    path: { start: authority?.end ?? afterScheme, end: pathEnd },
    query: pathEnd < hash ? { start: pathEnd + 1, end: hash } : undefined,
    fragment: hash < text.length ? { start: hash + 1, end: text.length } : undefined,
  };
}

/** The query, if a form could have written it. In `mailto:` a `+` is itself and the charset is UTF-8 (RFC 6068). */
export const formQuery = ({ scheme, query }: Url): Span | undefined =>
  scheme === "mailto" ? undefined : query;

export const DEFAULT_PORTS: ReadonlyMap<string, string> = /* @__PURE__ */ new Map([
  ["http", "80"],
  ["https", "443"],
  ["ws", "80"],
  ["wss", "443"],
  ["ftp", "21"],
]);

/** Without leading zeros. If none is written, the scheme's default, or else empty. */
export function portOf({ text, scheme, authority }: Url): string {
  const port = authority?.port ? slice(text, authority.port) : "";
  return port.replace(/^0+(?=\d+$)/, "") || (DEFAULT_PORTS.get(scheme) ?? "");
}

/** Browsers refuse longer international names, and punycode takes quadratic time. */
const MAX_IDN_LENGTH = 1024;

/** The host as browsers look it up, or none if they refuse it. An unknown scheme is taken for `http`. */
export function canonicalHost(host: string, scheme: string = ""): string | undefined {
  const isOpaque = scheme !== "" && !SPECIAL_SCHEME.test(scheme);
  // The URL parser would end the host at these, not refuse it.
  if (/[/\\?#@]/.test(host) || host.lastIndexOf(":") > host.lastIndexOf("]")) return undefined;
  if (!isOpaque && host.length > MAX_IDN_LENGTH && /[^\0-$&-\x7f]|xn--/i.test(host)) return undefined;
  try {
    const { hostname } = new URL(`${isOpaque ? "x" : "http"}://${host}/`);
    // Chromium lets a space into a domain, against the standard.
    return !isOpaque && hostname.includes("%20") ? undefined : hostname;
  } catch {
    return undefined;
  }
}
