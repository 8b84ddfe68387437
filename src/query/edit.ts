// Edits a query by the smallest splices, so that all else stays byte for byte.
import type { Catalog, Charset } from "../codec/charset.ts";
import { encodeWith } from "../codec/encode.ts";
import type { EncodeOptions } from "../codec/options.ts";
import { utf8 } from "../codec/utf8.ts";
import { pairsOf, type Pair } from "../url/query.ts";
import type { Span, Splice } from "../url/spans.ts";
import type { Url } from "../url/url.ts";
import { legacyCharsetOf } from "./field.ts";
import type { Param } from "./parsed-url.ts";

/** The legacy charset that most fields are in. UTF-8 beside it is a tracker's addition. */
export function charsetOfQuery(
  query: { params: readonly Pick<Param, "name" | "value">[] } | undefined,
): Charset {
  const counts = new Map<Charset, number>();
  for (const { name, value } of query?.params ?? []) {
    const charset = legacyCharsetOf(value) ?? legacyCharsetOf(name);
    if (charset) counts.set(charset, (counts.get(charset) ?? 0) + 1);
  }
  return [...counts].sort(([, left], [, right]) => right - left)[0]?.[0] ?? utf8;
}

export const withCrlf = (text: string): string => text.replace(/\r\n?|\n/g, "\r\n");

/** A line break in a `mailto:` value is CRLF: https://www.rfc-editor.org/rfc/rfc6068#section-5 */
export const withLineEndsOf = (scheme: string, text: string): string =>
  scheme === "mailto" ? withCrlf(text) : text;

export function escapeFor({ scheme }: Url, text: string, options: EncodeOptions, charsets: Catalog): string {
  return encodeWith(withLineEndsOf(scheme, text), options, charsets);
}

export function replaceValue({ name, value }: Pair, escaped: string): Splice {
  return { start: value.start, end: value.end, text: name.end < value.start ? escaped : `=${escaped}` };
}

/** With no query, it starts one after the path. */
export function appendPair({ text, path, scheme }: Url, query: Span | undefined, pair: string): Splice {
  if (!query && scheme === "data") throw new RangeError("A data: URL has no query");
  if (!query) return { start: path.end, end: path.end, text: `?${pair}` };
  const needsSeparator = query.end > query.start && text[query.end - 1] !== "&";
  return { start: query.end, end: query.end, text: needsSeparator ? `&${pair}` : pair };
}

/** Each parameter goes with one `&`, and the last one with the `?` or `#`. */
export function* removePairs(
  { text }: Url,
  query: Span,
  isRemoved: (pair: Pair) => boolean,
): Generator<Splice> {
  let hasKept = false;
  // Until one is kept, each goes with the & after it, or all of them with the query.
  let leading: Span | undefined;
  for (const pair of pairsOf(text, query)) {
    if (!isRemoved(pair)) {
      if (leading && !hasKept) yield { start: leading.start, end: leading.end + 1, text: "" };
      hasKept = true;
    } else if (hasKept) {
      yield { start: pair.start - 1, end: pair.end, text: "" };
    } else {
      leading = { start: leading?.start ?? pair.start, end: pair.end };
    }
  }
  if (leading && !hasKept) {
    yield { start: Math.max(query.start - 1, 0), end: query.end, text: "" };
  }
}
