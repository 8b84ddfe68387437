// The `url` template. The literal parts alone decide where each value stands, so no value can move another.
import { encodeWith } from "../codec/encode.ts";
import { UrlCodecError } from "../codec/errors.ts";
import { checkScalar } from "../codec/options.ts";
import { UTF8_ONLY } from "../codec/utf8.ts";
import { isDotSegment } from "../url/dot-segments.ts";
import { NON_ASCII } from "../url/characters.ts";
import { applySplices, type Span, type Splice } from "../url/spans.ts";
import { canonicalHost, splitUrl } from "../url/url.ts";

/** A `URL` may only come first, as the base. */
export type UrlValue = string | number | boolean | URL;

/** A value, at the digit that stands in for it. A digit fits every place, a port too. */
interface Slot extends Splice {
  /** From 1. */
  readonly number: number;
  readonly value: unknown;
}

/** It never quotes the value, which may be a password. */
const refusal = (number: number, place: string, cause: string): string =>
  `Value ${number} of the url template, in the ${place}, ${cause}`;

function baseOf(value: unknown): string {
  const base = value instanceof URL ? value.href : value;
  if (typeof base !== "string" || !/^(?:\/|[a-z][a-z\d+.-]*:\/\/)/i.test(base))
    throw new TypeError(refusal(1, "base", "must be a URL, or start with / or scheme://"));
  if (/[?#]/.test(base)) throw new RangeError(refusal(1, "base", "must have no query or fragment"));
  return base;
}

/** The delimiters that these schemes want raw in their paths. */
const KEEPS: Readonly<Record<string, string>> = { "mailto:": "@", "tel:": "+" };

function escapeValue({ text, number }: Slot, place: string, keep?: string): string {
  try {
    return encodeWith(text, { keep }, UTF8_ONLY);
  } catch (error) {
    if (error instanceof UrlCodecError)
      error.message = refusal(number, place, `is not text: ${error.message}`);
    throw error;
  }
}

/** The segment around an index of a path. */
function segmentAt(text: string, path: Span, index: number): Span {
  const start = Math.max(path.start, ...["/", "\\"].map((slash) => text.lastIndexOf(slash, index) + 1));
  return { start, end: index + text.slice(index, path.end).search(/[/\\]|$/) };
}

/** The slots of one part of the outline, which is the template with a digit for each value. */
interface Part extends Span {
  readonly place: string;
  readonly outline: string;
  readonly scheme: string;
  readonly slots: readonly [Slot, ...Slot[]];
}

const within = (slots: readonly Slot[], { start, end }: Span): Slot[] =>
  slots.filter((slot) => slot.start >= start && slot.end <= end);

/** A scheme, a host or a port. No escape could stand there, so a value has to fit as it is. */
function fillVerbatim(part: Part): Splice[] {
  const { place, outline, scheme, slots } = part;
  const text = applySplices(outline, slots, part);
  const delimiter = /^\[.*\]$/.test(text) ? /[^\w:.[\]]/ : /[\0- /\\?#@:%[\],;]/;
  const ending = slots.find((slot) => delimiter.test(slot.text));
  if (ending)
    throw new RangeError(
      refusal(
        ending.number,
        place,
        `has a ${JSON.stringify(delimiter.exec(ending.text)?.[0])}, which would end the ${place}`,
      ),
    );
  // `https://a.example${path}` must not become a.example.b.example.
  const last = slots.at(-1);
  if (
    place === "host" &&
    last?.end === part.end &&
    /\.[a-z]+$/i.test(outline.slice(part.start, last.start)) &&
    last.text
  )
    throw new RangeError(refusal(last.number, place, "would run on from the domain: put a / before it"));
  const host = place === "host" && text && canonicalHost(text, scheme);
  const isValid =
    place === "port"
      ? /^\d+$/.test(text) && Number(text) < 65_536
      : place === "host"
        ? host
        : /^[a-z][a-z\d+.-]*$/i.test(text);
  if (!isValid) throw new RangeError(refusal(slots[0].number, place, `makes no valid ${place}`));
  return [{ start: part.start, end: part.end, text: host && NON_ASCII.test(text) ? host : text }];
}

function fillPath(part: Part): Splice[] {
  const { outline, scheme, slots } = part;
  const escaped = slots.map((slot) => ({ ...slot, text: escapeValue(slot, "path", KEEPS[`${scheme}:`]) }));
  for (const { start, number } of escaped) {
    const segment = segmentAt(outline, part, start);
    const text = applySplices(outline, within(escaped, segment), segment).replace(/[\t\n\r]/g, "");
    // No escape helps: browsers read %2E%2E as .. too.
    if (text === "" || isDotSegment(text))
      throw new RangeError(
        refusal(number, "path", `makes the segment "${text}", which leads to another path`),
      );
  }
  return escaped;
}

function fill(part: Part, baseLength: number): Splice[] {
  const { place, outline, slots } = part;
  const isVerbatim = ["scheme", "host", "port"].includes(place);
  for (const { number, value, start } of slots) {
    checkScalar(value, refusal(number, place, "").trimEnd());
    if (/%[\da-f]?$/i.test(outline.slice(0, start)))
      throw new RangeError(refusal(number, place, "would complete an escape: write the % before it as %25"));
    if (isVerbatim && start === baseLength)
      throw new RangeError(refusal(number, place, "would run on from the base: put a / before it"));
  }
  if (isVerbatim) return fillVerbatim(part);
  return place === "path"
    ? fillPath(part)
    : slots.map((slot) => ({ ...slot, text: escapeValue(slot, place) }));
}

/**
 * Builds a URL, and encodes each value for the place where it stands. The literal parts stay as they are.
 * A value at the very start is a base: a `URL`, or a text that starts with `/` or `scheme://`.
 *
 *     url`${api}/users/${id}/posts?q=${query}`
 *
 * @throws {TypeError} for a value that is no string, finite number or boolean.
 * @throws {RangeError} for one that makes a segment empty, `.` or `..`, or that would end the host or the port.
 */
export function url(literals: TemplateStringsArray, ...values: UrlValue[]): string {
  if (typeof literals !== "object") throw new TypeError("url is a template tag, as in url`/users/${id}`");
  const base = literals[0] === "" && values.length > 0 ? baseOf(values[0]) : "";
  let outline = base.endsWith("/") && literals[1]?.startsWith("/") ? base.slice(0, -1) : base;
  const all: Slot[] = [];
  for (const [i, literal] of literals.entries()) {
    // A tag gets no text for a literal with a bad escape, such as `\users`.
    if (typeof literal !== "string")
      throw new TypeError("A backslash in a url template must be written twice");
    outline += literal;
    if (i >= values.length || (i === 0 && base)) continue;
    const value = values[i];
    const text = typeof value === "object" ? "" : String(value);
    all.push({ start: outline.length, end: outline.length + 1, text, value, number: i + 1 });
    outline += "1";
  }
  const { scheme, authority, path, query, fragment, locate } = splitUrl(outline, /^[/\\]{2}/);
  const { userinfo, host, port } = authority ?? {};
  const spans = { scheme: { start: 0, end: scheme.length }, userinfo, host, port, path, query, fragment };
  const splices = Object.entries(spans).flatMap(([place, span]) => {
    const inOutline = span && span.end > span.start ? locate(span) : { start: 0, end: 0 };
    const [first, ...rest] = within(all, inOutline);
    return first ? fill({ ...inOutline, place, outline, scheme, slots: [first, ...rest] }, base.length) : [];
  });
  return applySplices(outline, splices);
}
