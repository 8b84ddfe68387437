// A URL with its parts decoded. A URL inside one of its values is parsed by itself.
import { namedCharset, pickerOf, type Charsets } from "../charsets/catalog.ts";
import type { CharsetPicker } from "../charsets/picker.ts";
import type { Charset } from "../codec/charset.ts";
import { checkOption, checkOptions, type CharsetLabel } from "../codec/options.ts";
import { isUtf8, utf8 } from "../codec/utf8.ts";
import { fragmentQuery, pairsOf, segmentsOf } from "../url/query.ts";
import { isAbsoluteUrl, isNestedUrl } from "../url/shapes.ts";
import { slice, type Span } from "../url/spans.ts";
import { formQuery, type Url } from "../url/url.ts";
import { hasShift } from "../url/values.ts";
import { readField, type Field } from "./field.ts";

export type PartKind = "scheme" | "userinfo" | "host" | "port" | "segment" | "param" | "fragment";

/** Its span, like all here, counts in the URL's `text`. */
export interface ParsedPart extends Span {
  readonly kind: PartKind;
  readonly value: Field;
  readonly name?: Field;
  /** A fragment's parameters. */
  readonly query?: Query | undefined;
}

export interface Param extends ParsedPart {
  readonly name: Field;
  readonly hasEquals: boolean;
}

export interface Query extends Span {
  readonly params: readonly Param[];
}

export interface ParsedUrl extends Url {
  readonly parts: readonly ParsedPart[];
  readonly query: Query | undefined;
  /** The charset that the caller named, so that none is a guess. */
  readonly named: Charset | undefined;
  /** Reads another stretch of the text, in which a `+` is itself. */
  readonly read: (span: Span) => Field;
}

export interface ReadOptions {
  /** A language tag such as `"ja"`, which breaks near ties when a charset is guessed. */
  hint?: string | undefined;
  /** A WHATWG label for the escapes, so that nothing is guessed. A path that is valid UTF-8 is still read so. */
  charset?: CharsetLabel | "auto" | undefined;
}

export function checkReadOptions(options: ReadOptions): void {
  checkOptions(options);
  checkOption(options.hint, "hint", "string");
  checkOption(options.charset, "charset", "string");
}

function readQuery(text: string, span: Span, plusAsSpace: boolean, pick: CharsetPicker): Query {
  const params = Array.from(pairsOf(text, span), ({ start, end, name, value }): Param => ({
    kind: "param",
    start,
    end,
    name: readField(text, name, plusAsSpace, pick),
    value: readField(text, value, plusAsSpace, pick),
    hasEquals: name.end < end,
  }));
  return { start: span.start, end: span.end, params };
}

/** The charset that a text names for itself. An unknown label is no mistake of the caller's. */
export function charsetIfKnown(label: string | undefined, charsets: Charsets): Charset | undefined {
  try {
    return namedCharset(label, charsets);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** https://fetch.spec.whatwg.org/#data-urls */
export const declaredCharset = ({ text, path }: Url, charsets: Charsets): Charset | undefined =>
  charsetIfKnown(/^[^,]*?;\s*charset="?([\w.:-]+)/i.exec(slice(text, path))?.[1], charsets);

function pickersFor(url: Url, options: ReadOptions, charsets: Charsets) {
  const utf8Or =
    (other: Charset | undefined): CharsetPicker =>
    (start, end) => {
      const value = url.text.slice(start, end);
      return isUtf8(value) && !(other?.shifts && hasShift(value)) ? utf8 : other;
    };
  // A password is random bytes as often as not, and a host is UTF-8 by definition.
  const authority = utf8Or(undefined);
  if (url.scheme === "data") {
    const declared = declaredCharset(url, charsets);
    return { authority, path: declared ? () => declared : authority, query: () => authority };
  }
  const named = namedCharset(options.charset, charsets);
  // Browsers write a path in UTF-8 whatever the page's charset is.
  const path = named ? utf8Or(named) : pickerOf(url.text, options, charsets);
  return { named, authority, path, query: (span: Span) => pickerOf(url.text, options, charsets, span) };
}

export function parseUrl(url: Url, options: ReadOptions, charsets: Charsets): ParsedUrl {
  const { text, scheme, authority, fragment } = url;
  const pick = pickersFor(url, options, charsets);
  const read = (span: Span): Field =>
    readField(text, span, false, span.start < url.path.start ? pick.authority : pick.path);
  const parts: ParsedPart[] = [];
  const add = (kind: PartKind, span: Span | undefined): void => {
    if (span && span.end > span.start)
      parts.push({ kind, start: span.start, end: span.end, value: read(span) });
  };

  add("scheme", { start: 0, end: scheme.length });
  for (const kind of ["userinfo", "host", "port"] as const) add(kind, authority?.[kind]);
  for (const span of segmentsOf(url)) add("segment", span);
  const query = url.query && readQuery(text, url.query, formQuery(url) !== undefined, pick.query(url.query));
  for (const param of query?.params ?? []) parts.push(param);
  if (fragment) {
    const span = fragmentQuery(url);
    const params = span && readQuery(text, span, true, pick.query(span));
    parts.push({ kind: "fragment", ...fragment, value: read(fragment), query: params });
  }
  return { ...url, parts, query, named: pick.named, read };
}

/** Whether the part's value is a URL to open. */
export function containsUrl({ kind, value, query }: ParsedPart): boolean {
  if (kind === "fragment") return !query && isAbsoluteUrl(value.decoded);
  // Only escapes can put a URL into a segment.
  return (kind === "param" || (kind === "segment" && value.values.length > 0)) && isNestedUrl(value.decoded);
}

/** The URL's query and its fragment's, as far as it has them. */
export function queriesOf({ query, parts }: ParsedUrl): Query[] {
  return [query, parts.at(-1)?.query].filter((found) => found !== undefined);
}
