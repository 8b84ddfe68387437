// The `url` template. The literal parts alone decide where each value stands, so no value can move another.
import { UrlCodecError } from "../codec/errors.ts";
import { scalarText, type Scalar } from "../codec/options.ts";
import { encodeValue } from "../codec/value.ts";
import { isDotSegment } from "../url/dot-segments.ts";
import { NON_ASCII } from "../url/characters.ts";
import { applySplices, slice, type Span, type Splice } from "../url/spans.ts";
import { canonicalHost, splitUrl } from "../url/url.ts";
import { encodePairs, isParams, joinPairs, type QueryObject, type QueryParams } from "./build.ts";
import { withCrlf } from "./edit.ts";

/** Parameters may stand only where one could start. */
export type UrlValue = Scalar | QueryParams;

/** A value, at the digit that stands in for it. A digit fits every place, a port too. */
interface Slot extends Span {
  /** From 1. */
  readonly number: number;
  readonly value: unknown;
}

/** The slots of one part of the outline, which is the template with a digit for each value. */
interface Part extends Span {
  readonly place: string;
  readonly outline: string;
  readonly scheme: string;
  readonly slots: readonly Slot[];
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

const within = <T extends Span>(slots: readonly T[], { start, end }: Span): T[] =>
  slots.filter((slot) => slot.start >= start && slot.end <= end);

/** The stretches of a part between separators, with the empty ones. */
function piecesOf({ outline, start, end }: Part, separator: RegExp | string): Span[] {
  let next = start;
  return slice(outline, { start, end })
    .split(separator)
    .map(({ length }) => ({ start: next, end: (next += length + 1) - 1 }));
}

const textOf = ({ value, number }: Slot, { place }: Part): string =>
  scalarText(value, refusal(number, place, "").trimEnd());

/** Of a value's escapes, those of the delimiters that its place wants raw. */
function keptEscapes({ start }: Slot, { place, outline, scheme }: Part): RegExp | undefined {
  if (place !== "path") return undefined;
  if (scheme === "tel") return /%2B/g;
  // The media type, which nothing decodes.
  if (scheme === "data" && !outline.slice(0, start).includes(",")) return /%2[BF]|%3[BD]/g;
  // An address has one @, its last, unless the template has that one.
  const hasAt = /@[^,]*$/.test(outline.slice(0, start)) || /^[^,?#]*@/.test(outline.slice(start));
  return scheme === "mailto" && !hasAt ? /%40(?!.*%40)/g : undefined;
}

function escapeText(text: string, slot: Slot, part: Part): string {
  const { place, outline, scheme } = part;
  try {
    const escaped = encodeValue(scheme === "mailto" ? withCrlf(text) : text);
    // In a text directive a - marks a prefix or a suffix.
    if (/#.*:~:/s.test(outline.slice(0, slot.start))) return escaped.replaceAll("-", "%2D");
    const kept = keptEscapes(slot, part);
    return kept ? escaped.replace(kept, unescape).replaceAll(";%20", ";") : escaped;
  } catch (error) {
    if (error instanceof UrlCodecError)
      error.message = refusal(slot.number, place, `is not text: ${error.message}`);
    throw error;
  }
}

const escapeSlots = (part: Part, span: Span): (Slot & Splice)[] =>
  within(part.slots, span).map((slot) => ({ ...slot, text: escapeText(textOf(slot, part), slot, part) }));

/** A scheme, a host or a port. No escape could stand there, so a value has to fit as it is. */
function fillVerbatim(part: Part): Splice[] {
  const { place, outline, scheme } = part;
  const slots = part.slots.map((slot) => ({ ...slot, text: textOf(slot, part) }));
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
  if (!isValid) throw new RangeError(refusal(slots[0]?.number ?? 1, place, `makes no valid ${place}`));
  return [{ start: part.start, end: part.end, text: host && NON_ASCII.test(text) ? host : text }];
}

function fillPath(part: Part): Splice[] {
  return piecesOf(part, /[/\\]/).flatMap((segment) => {
    const escaped = escapeSlots(part, segment);
    const [first] = escaped;
    const text = applySplices(part.outline, escaped, segment).replace(/[\t\n\r]/g, "");
    // No escape helps: browsers read %2E%2E as .. too. A message may have no recipient yet.
    if (first && (text === "" || isDotSegment(text)) && !/^(?:mailto|sms|data)$/.test(part.scheme))
      throw new RangeError(
        refusal(first.number, "path", `makes the segment "${text}", which leads to another path`),
      );
    return escaped;
  });
}

/** What stands between two `&`, or nothing for an object with no parameters. */
function fillParam(part: Part, span: Span): string[] {
  const { place, outline } = part;
  const [slot] = span.end - span.start === 1 ? within(part.slots, span) : [];
  if (slot && isParams(slot.value)) {
    const pairs = encodePairs(slot.value, (text) => escapeText(text, slot, part));
    return pairs.length > 0 ? [joinPairs(pairs)] : [];
  }
  // An anchor's name may have an =.
  if (slot && outline[span.start - 1] !== "#" && textOf(slot, part).includes("="))
    throw new RangeError(refusal(slot.number, place, "would be one name, = and all: pass an object"));
  return [applySplices(outline, escapeSlots(part, span), span)];
}

/** A query or a fragment. In `#/route?a=1` the parameters start after the `?`. */
function fillParams(part: Part): Splice[] {
  const { place, outline, end } = part;
  const start = part.start + (place === "fragment" ? slice(outline, part).indexOf("?") + 1 : 0);
  const params = piecesOf({ ...part, start }, "&").flatMap((span) => fillParam(part, span));
  return [
    ...escapeSlots(part, { start: part.start, end: start }),
    { start: params.length > 0 ? start : start - 1, end, text: params.join("&") },
  ];
}

function fill(part: Part, baseLength: number): Splice[] {
  const { place, outline, slots } = part;
  const isVerbatim = ["scheme", "host", "port"].includes(place);
  for (const { number, start } of slots) {
    if (/%[\da-f]?$/i.test(outline.slice(0, start)))
      throw new RangeError(refusal(number, place, "would complete an escape: write the % before it as %25"));
    if (isVerbatim && start === baseLength)
      throw new RangeError(refusal(number, place, "would run on from the base: put a / before it"));
  }
  if (isVerbatim) return fillVerbatim(part);
  if (place === "userinfo") return escapeSlots(part, part);
  return place === "path" ? fillPath(part) : fillParams(part);
}

/**
 * Builds a URL, and encodes each value for the place where it stands. The literal parts stay as they are.
 * A value at the very start is a base: a `URL`, or a text that starts with `/` or `scheme://`.
 * An object or `URLSearchParams` may stand for whole parameters, which are written as by `buildQuery`.
 *
 *     url`${api}/users/${id}/posts?${{ q, tag, page }}`
 *
 * @throws {TypeError} for a lone `null` or `undefined`, or an object anywhere else.
 * @throws {RangeError} for one that makes a segment empty, `.` or `..`, or that would end the host or the port.
 */
export function url<Values extends readonly unknown[]>(
  literals: TemplateStringsArray,
  ...values: Values & { [Index in keyof Values]: UrlValue | QueryObject<Values[Index]> }
): string {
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
    all.push({ start: outline.length, end: outline.length + 1, value: values[i], number: i + 1 });
    outline += "1";
  }
  const { scheme, authority, path, query, fragment, locate } = splitUrl(outline, /^[/\\]{2}/);
  const { userinfo, host, port } = authority ?? {};
  const spans = { scheme: { start: 0, end: scheme.length }, userinfo, host, port, path, query, fragment };
  const splices = Object.entries(spans).flatMap(([place, span]) => {
    const inOutline = span && span.end > span.start ? locate(span) : { start: 0, end: 0 };
    const slots = within(all, inOutline);
    return slots.length > 0 ? fill({ ...inOutline, place, outline, scheme, slots }, base.length) : [];
  });
  return applySplices(outline, splices);
}
