// How two URLs differ, part by part. Spans count in each URL's `text`.
import type { Field } from "../../query/field.ts";
import type { ParsedUrl } from "../../query/parsed-url.ts";
import { isDotSegment, resolveDots } from "../../url/dot-segments.ts";
import { unicodeHost } from "../../url/host.ts";
import { segmentsOf } from "../../url/query.ts";
import { differingSpans, sharedEnds, shifted, slice, type Span } from "../../url/spans.ts";
import { canonicalHost, portOf, type Url } from "../../url/url.ts";
import { bytesOf, compareFields, differByLayers, withoutInvisibles, type Context } from "./fields.ts";
import { compareParams } from "./params.ts";
import { agree, difference, mapBoth } from "./types.ts";
import type { Both, Difference, DifferenceKind, DifferenceReason, Place } from "./types.ts";

type Urls = Both<ParsedUrl>;

const at = (index: number): Span => ({ start: index, end: index });
const isEmpty = ({ start, end }: Span): boolean => start === end;
const textsOf = (urls: Urls, spans: Both<Span>): Both<string> =>
  mapBoth(urls, ({ text }, side) => slice(text, spans[side]));
const fieldsOf = (urls: Urls, spans: Both<Span>): Both<Field> =>
  mapBoth(urls, ({ read }, side) => read(spans[side]));

function changeOf([left, right]: Both<Span>): DifferenceKind {
  if (isEmpty(left)) return "added";
  return isEmpty(right) ? "removed" : "value";
}

function compareSpans(urls: Urls, spans: Both<Span>, place: Place, context: Context): Difference[] {
  if (agree(spans, isEmpty)) return compareFields(fieldsOf(urls, spans), place, context);
  return [difference(changeOf(spans), "other", place, spans)];
}

function compareSchemes(urls: Urls): Difference[] {
  const spans = mapBoth(urls, ({ scheme }) => ({ start: 0, end: scheme.length }));
  if (agree(textsOf(urls, spans), String)) return [];
  if (agree(urls, ({ scheme }) => scheme))
    return [difference("spelling", "letter-case", { part: "scheme" }, spans)];
  const isHttp = urls.every(({ scheme }) => /^https?$/.test(scheme));
  return [difference(changeOf(spans), isHttp ? "http-or-https" : "other", { part: "scheme" }, spans)];
}

/** As browsers look it up, or as written if they refuse it. */
export function hostOf({ text, scheme, authority }: Url): string {
  const host = authority ? slice(text, authority.host) : "";
  return canonicalHost(host, scheme) ?? host;
}

const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])$/;

function hostReason(written: Both<string>, hosts: Both<string>): DifferenceReason {
  if (agree(written, (host) => host.toLowerCase())) return "letter-case";
  if (agree(written, withoutInvisibles)) return "invisible";
  if (hosts[0] === hosts[1])
    return agree(written, (host) => unicodeHost(host) === host) ? "notation" : "punycode";
  if (hosts.every((host) => LOOPBACK.test(host))) return "loopback";
  return agree(hosts, (host) => host.replace(/^www\./, "")) ? "www" : "other";
}

function compareHosts(urls: Urls): Difference[] {
  const spans = mapBoth(urls, ({ authority, path }) => authority?.host ?? at(path.start));
  const written = textsOf(urls, spans);
  if (written[0] === written[1]) return [];
  const hosts = mapBoth(urls, hostOf);
  const kind = hosts[0] === hosts[1] ? "spelling" : changeOf(spans);
  return [difference(kind, hostReason(written, hosts), { part: "host" }, spans)];
}

function comparePorts(urls: Urls): Difference[] {
  const spans = mapBoth(urls, ({ authority, path }) => authority?.port ?? at(path.start));
  if (agree(textsOf(urls, spans), String)) return [];
  if (!agree(urls, portOf)) return [difference(changeOf(spans), "other", { part: "port" }, spans)];
  return [difference("spelling", spans.some(isEmpty) ? "default-port" : "notation", { part: "port" }, spans)];
}

/** A `:` that is escaped belongs to the name, so the two halves are compared apart. */
function compareUserinfo(urls: Urls, context: Context): Difference[] {
  const spans = mapBoth(
    urls,
    ({ authority, path }) => authority?.userinfo ?? at(authority?.start ?? path.start),
  );
  const place = { part: "userinfo" } as const;
  const found = compareSpans(urls, spans, place, context);
  const names = mapBoth(textsOf(urls, spans), (userinfo, side) => {
    const { start } = spans[side];
    return urls[side].read({ start, end: start + userinfo.search(/:|$/) });
  });
  const movesColon = found[0]?.kind === "spelling" && !agree(names, bytesOf);
  return movesColon ? [difference("value", "escaping", place, spans)] : found;
}

interface Path {
  /** With the empty ones, such as that before a leading `/`, and with `.` and `..` resolved. */
  readonly segments: readonly Span[];
  readonly trailingSlash: Span | undefined;
  readonly hasDotSegments: boolean;
}

function allSegmentsOf(url: Url): Span[] {
  const segments: Span[] = [];
  let next = url.path.start;
  for (const span of segmentsOf(url)) {
    while (next < span.start) segments.push(at(next++));
    segments.push(span);
    next = span.end + 1;
  }
  while (next <= url.path.end) segments.push(at(next++));
  return segments;
}

function pathOf(url: Url): Path {
  const { text, scheme, path, authority } = url;
  const written = allSegmentsOf(url);
  const root = written.splice(0, isEmpty(written[0] ?? path) ? 1 : 0);
  const names = written.map((span) => slice(text, span));
  // What `../a` leads to depends on where it stands.
  const hasDotSegments = (authority !== undefined || text[path.start] === "/") && names.some(isDotSegment);
  const segments = root.concat(
    hasDotSegments ? resolveDots(names, scheme).kept.map((index) => written[index] ?? at(path.end)) : written,
  );
  const last = segments.length > 1 ? segments.at(-1) : undefined;
  const trailingSlash = last && isEmpty(last) ? { start: last.end - 1, end: last.end } : undefined;
  return { segments: trailingSlash ? segments.slice(0, -1) : segments, trailingSlash, hasDotSegments };
}

const SEGMENT = { part: "segment" } as const;

/** Segments that cannot be paired are one difference. */
function compareStretches(urls: Urls, paths: Both<Path>, head: number, tail: number): Difference {
  const stretches = mapBoth(paths, ({ segments }) => segments.slice(head, segments.length - tail));
  const isOneSided = stretches.some(({ length }) => length === 0);
  const spans = mapBoth(stretches, (stretch, side) => {
    const before = paths[side].segments[head - 1]?.end ?? urls[side].path.start;
    // What is only added comes with its slash.
    return { start: isOneSided ? before : (stretch[0]?.start ?? before), end: stretch.at(-1)?.end ?? before };
  });
  if (isOneSided) return difference(stretches[0].length === 0 ? "added" : "removed", "other", SEGMENT, spans);
  const bytes = mapBoth(fieldsOf(urls, spans), bytesOf);
  const reason = bytes[0] === bytes[1] ? "escaped-slash" : differByLayers(bytes) ? "encoding-layer" : "other";
  return difference("value", reason, SEGMENT, spans);
}

function compareTrailingSlashes(urls: Urls, paths: Both<Path>): Difference[] {
  const isRoot = ({ segments }: Path): boolean => segments.length === 1 && isEmpty(segments[0] ?? at(0));
  if (agree(paths, ({ trailingSlash }) => !trailingSlash) || !agree(paths, isRoot)) return [];
  const spans = mapBoth(paths, ({ trailingSlash }, side) => trailingSlash ?? at(urls[side].path.end));
  // Browsers ask for / when there is no path.
  const isSame = paths.every(isRoot) && urls.every(({ isSpecial }) => isSpecial);
  return [difference(isSame ? "spelling" : changeOf(spans), "trailing-slash", SEGMENT, spans)];
}

function comparePaths(urls: Urls, context: Context): Difference[] {
  const paths = mapBoth(urls, pathOf);
  const [left, right] = mapBoth(paths, ({ segments }, side) => segments.map(urls[side].read));
  const [head, tail] = sharedEnds(left.map(bytesOf), right.map(bytesOf));
  const isAligned = left.length === right.length;
  const found = left.flatMap((segment, index) => {
    const fromEnd = index - left.length;
    const other = isAligned || index < head ? right[index] : -fromEnd <= tail ? right.at(fromEnd) : undefined;
    return other ? compareFields([segment, other], SEGMENT, context) : [];
  });
  if (!isAligned) found.push(compareStretches(urls, paths, head, tail));
  const spans = mapBoth(urls, ({ path }) => path);
  const reason = paths.some(({ hasDotSegments }) => hasDotSegments) ? "dot-segments" : "notation";
  return orNotation(found.concat(compareTrailingSlashes(urls, paths)), urls, spans, SEGMENT, reason);
}

function compareQueries(urls: Urls, context: Context): Difference[] {
  const spans = mapBoth(urls, ({ path, query }) => ({ start: path.end, end: query?.end ?? path.end }));
  const params = mapBoth(urls, ({ query }) => query?.params ?? []);
  const ends = mapBoth(spans, ({ end }) => at(end));
  return orNotation(compareParams(params, ends, context), urls, spans, { part: "param" });
}

function compareFragments(urls: Urls, context: Context): Difference[] {
  const place = { part: "fragment" } as const;
  const spans = mapBoth(urls, ({ text, fragment }) => fragment ?? at(text.length));
  const [left, right] = mapBoth(urls, ({ parts }) => parts.at(-1)?.query);
  const routes = mapBoth(spans, ({ start, end }, side) => ({
    start,
    end: left && right ? (side ? right : left).start : end,
  }));
  const found = compareSpans(urls, routes, place, context).concat(
    left && right ? compareParams([left.params, right.params], [at(left.end), at(right.end)], context) : [],
  );
  const withMarks = mapBoth(urls, ({ text, path, query }) => ({
    start: (query ?? path).end,
    end: text.length,
  }));
  return orNotation(found, urls, withMarks, place);
}

/** Where all the parts in a stretch agree and its text does not, the delimiters differ: `a&&b`, a lone `?`, `\`. */
function orNotation(
  found: Difference[],
  urls: Urls,
  spans: Both<Span>,
  place: Place,
  reason: DifferenceReason = "notation",
): Difference[] {
  const texts = textsOf(urls, spans);
  if (found.length > 0 || texts[0] === texts[1]) return found;
  const differing = mapBoth(differingSpans(...texts), (span, side) => shifted(span, spans[side].start));
  return [difference("spelling", reason, place, differing)];
}

export function compareParts(urls: Urls, context: Context): Difference[] {
  const origins = mapBoth(urls, ({ path }) => ({ start: 0, end: path.start }));
  const inOrigins = compareSchemes(urls).concat(
    compareUserinfo(urls, context),
    compareHosts(urls),
    comparePorts(urls),
  );
  return orNotation(inOrigins, urls, origins, { part: "url" }).concat(
    comparePaths(urls, context),
    compareQueries(urls, context),
    compareFragments(urls, context),
  );
}
