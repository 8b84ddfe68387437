// Where queries, their parameters and a path's segments lie. Nothing is decoded here.
import { isBase64 } from "./shapes.ts";
import { locatorFrom, slice, type Locator, type Span } from "./spans.ts";
import { splitUrl, trimmedSpan, type Url } from "./url.ts";
import { hasShift, valueEnd } from "./values.ts";

/** An `=` before anything that would make the text a scheme or a path. */
const BARE_QUERY = /^(?![a-z][a-z\d+.-]*:)[^/?#;=]*=/i;
/** Shorter than this, `userId1=` is more likely a name than Base64. */
const MIN_TOKEN_LENGTH = 20;

export const startsAsQuery = (text: string): boolean => BARE_QUERY.test(text);

function isBareQuery(text: string): boolean {
  if (!startsAsQuery(text)) return false;
  return !((text.endsWith("==") || text.length >= MIN_TOKEN_LENGTH) && isBase64(text));
}

/** Reads a text as a query alone, in which nothing is ignored. */
export function bareQuery(text: string, locate: Locator, end: number = text.length): Url {
  return {
    text,
    locate,
    scheme: "",
    isSpecial: false,
    authority: undefined,
    path: { start: 0, end: 0 },
    query: { start: 0, end },
    fragment: end < text.length ? { start: end + 1, end: text.length } : undefined,
  };
}

/** A form's body, or a query that may have its `?`, as in a log. */
export function splitBody(input: string): Url {
  const offset = input.startsWith("?") ? 1 : 0;
  return bareQuery(input.slice(offset), locatorFrom(offset));
}

/** Browsers read `/\a.example` as `//a.example`. A log's `/\xE7\x8C` and a shell's `/\%E7\%8C` are paths. */
const NETWORK_PATH = /^\/(?:\/|\\(?![x%][\da-f]{2}\\))/i;

/** As `splitUrl`, but `a=1&b=2` is a query, and `/\a.example` has the host that a browser would go to. */
export const splitUrlOrQuery = (input: string): Url => splitAs(input, isBareQuery);

/** For a caller that knows more about its input, such as that it is no Base64 token. */
export function splitAs(input: string, isQuery: (text: string) => boolean): Url {
  const url = splitUrl(input, NETWORK_PATH);
  if (!isQuery(url.text)) return url;
  const span = trimmedSpan(input);
  const text = slice(input, span);
  return bareQuery(text, locatorFrom(span.start), text.search(/#|$/));
}

/** Where a fragment has parameters: all of `#a=1&b=2`, or the query of a route such as `#/search?q=1`. */
export function fragmentQuery({ text, fragment }: Url): Span | undefined {
  if (!fragment) return undefined;
  const raw = slice(text, fragment);
  // The = of :~:text=… belongs to a directive for the browser.
  if (/^[^=]*:~:/.test(raw)) return undefined;
  if (isBareQuery(raw)) return fragment;
  const mark = raw.indexOf("?");
  const hasQuery = mark >= 0 && (/^!?\//.test(raw) || raw.includes("=", mark));
  return hasQuery ? { start: fragment.start + mark + 1, end: fragment.end } : undefined;
}

/** The stretches between separators, without the empty ones. Inside an ISO-2022-JP shift there is none. */
function* splitAt(raw: string, offset: number, separator: "/" | "&"): Generator<Span> {
  const shifts = hasShift(raw);
  for (let start = 0; start < raw.length;) {
    let end = shifts ? valueEnd(raw, start) : raw.indexOf(separator, start);
    if (end < 0) end = raw.length;
    while (end < raw.length && raw[end] !== separator) end = valueEnd(raw, end + 1);
    if (end > start) yield { start: offset + start, end: offset + end };
    start = end + 1;
  }
}

/** Schemes in whose path a `/` divides nothing. */
const OPAQUE_SCHEME = /^(?:data|javascript|mailto)$/;

export function segmentsOf({ text, scheme, isSpecial, path }: Url): Iterable<Span> {
  if (OPAQUE_SCHEME.test(scheme)) return path.end > path.start ? [path] : [];
  const raw = slice(text, path);
  return splitAt(isSpecial ? raw.replaceAll("\\", "/") : raw, path.start, "/");
}

/** `name=value`, or a name alone, whose value is then empty and at its end. */
export interface Pair extends Span {
  readonly name: Span;
  readonly value: Span;
}

export function* pairsOf(text: string, query: Span): Generator<Pair> {
  for (const { start, end } of splitAt(slice(text, query), query.start, "&")) {
    const equals = text.slice(start, end).indexOf("=");
    const nameEnd = equals < 0 ? end : start + equals;
    yield { start, end, name: { start, end: nameEnd }, value: { start: Math.min(nameEnd + 1, end), end } };
  }
}
