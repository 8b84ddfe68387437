// The public diffUrls: which two URLs are compared, and the verdict on them.
import type { Charsets } from "../../charsets/catalog.ts";
import { locatorOf } from "../../query/field.ts";
import { compareText } from "../../query/build.ts";
import {
  checkReadOptions,
  containsUrl,
  parseUrl,
  queriesOf,
  type Param,
  type ParsedUrl,
} from "../../query/parsed-url.ts";
import { splitUrlOrQuery } from "../../url/query.ts";
import { differingSpans, locatorFrom, slice, type Locator, type Span } from "../../url/spans.ts";
import { portOf, splitUrl, trimmedSpan, type Url } from "../../url/url.ts";
import { checkInspectable } from "../inspect.ts";
import { MAX_DEPTH } from "../nesting.ts";
import { differByLayers } from "./fields.ts";
import { compareParts, hostOf } from "./parts.ts";
import { agree, difference, mapBoth, SIDES } from "./types.ts";
import type { Both, Difference, DiffOptions, Side } from "./types.ts";

/** `equivalent`: the same to a server, but not to a signature. */
export type Verdict = "identical" | "equivalent" | "different";

/** A URL in a parameter, which was compared in place of the URL around it. */
export interface NestedUrl {
  readonly side: Side;
  readonly name: string;
  readonly text: string;
  /** From `text` to the input. */
  readonly locate: Locator;
  /** Whether another parameter has the same name, so that a server may read that one. */
  readonly isRepeated: boolean;
}

/** A span, with the text that it counts in. */
export interface Excerpt extends Span {
  readonly text: string;
}

/** A difference, with its place in the innermost URLs that were compared. */
interface Found extends Difference {
  excerpts?: Both<Excerpt>;
}

export interface Comparison {
  readonly verdict: Verdict;
  /** In the order of the URLs. */
  readonly differences: Difference[];
  /** For each difference. A nested URL is decoded in them, as far as it was to compare it. */
  readonly excerpts: readonly (Both<Excerpt> | undefined)[];
  readonly nested: NestedUrl | undefined;
}

type Parse = (text: string) => ParsedUrl;

const WHOLE = { part: "url" } as const;

const located = (differences: readonly Found[], [left, right]: Both<Locator>): Found[] =>
  differences.map((found) => ({ ...found, left: left(found.left), right: right(found.right) }));

/** What browsers ignore, and a comparison of bytes does not. */
function compareIgnored(texts: Both<string>, urls: Both<Url>): Difference[] {
  const cores = mapBoth(texts, trimmedSpan);
  const breaks = mapBoth(texts, (text, side): Span => {
    const { start, end } = cores[side];
    const first = start + slice(text, cores[side]).search(/[\t\n\r]|$/);
    return { start: first, end: urls[side].text.length < end - start ? first + 1 : first };
  });
  const outer = [
    mapBoth(cores, ({ start }) => ({ start: 0, end: start })),
    mapBoth(cores, ({ end }, side) => ({ start: end, end: texts[side].length })),
    breaks,
  ];
  return outer
    .filter(([left, right]) => slice(texts[0], left) !== slice(texts[1], right))
    .map((spans) => difference("spelling", "white-space", WHOLE, spans));
}

function differencesOf(texts: Both<string>, parse: Parse, charsets: Charsets, depth: number): Difference[] {
  if (texts[0] === texts[1]) return [];
  const urls = mapBoth(texts, parse);
  // One is a URL, and the other that URL encoded as a value.
  if (!agree(urls, ({ scheme }) => scheme === "") && differByLayers([urls[0].text, urls[1].text])) {
    return [difference("value", "encoding-layer", WHOLE, mapBoth(texts, trimmedSpan))];
  }
  const compareNested =
    depth < MAX_DEPTH ? (inner: Both<string>) => compare(inner, parse, charsets, depth + 1) : undefined;
  const inParts = compareParts(urls, { charsets, compareNested });
  const found = located(inParts, [urls[0].locate, urls[1].locate]).concat(compareIgnored(texts, urls));
  // All that can be left is line breaks in other places.
  return found.length > 0 ? found : [difference("spelling", "white-space", WHOLE, differingSpans(...texts))];
}

function compare(texts: Both<string>, parse: Parse, charsets: Charsets, depth: number = 0): Found[] {
  return differencesOf(texts, parse, charsets, depth).map((found: Found) => ({
    ...found,
    excerpts:
      found.excerpts ?? mapBoth([found.left, found.right], (span, side) => ({ ...span, text: texts[side] })),
  }));
}

/** OAuth's, in the spellings that providers use. */
export const REDIRECT_URI: RegExp = /^redirect_?ur[il]$/i;

const paramsOf = (url: ParsedUrl): Param[] => queriesOf(url).flatMap(({ params }) => params);
const isOAuthRequest = (url: ParsedUrl): boolean =>
  paramsOf(url).some(({ name }) => name.raw === "client_id");

/** The URLs in a URL's parameters, at any depth. */
function* nestedUrls(url: ParsedUrl, side: Side, parse: Parse, depth: number = 0): Generator<NestedUrl> {
  const params = paramsOf(url);
  // A redirect_uri counts even if it looks like no URL, and a `state` or an `audience` beside it does not.
  const redirects = params.filter(({ name }) => REDIRECT_URI.test(name.decoded));
  const counts = new Map<string, number>();
  for (const { name } of params) counts.set(name.decoded, (counts.get(name.decoded) ?? 0) + 1);
  for (const { name, value } of redirects.length > 0 ? redirects : params.filter(containsUrl)) {
    const inValue = locatorOf(value);
    const locate: Locator = (span) => url.locate(inValue(span));
    const isRepeated = counts.get(name.decoded) !== 1;
    yield { side, name: name.decoded, text: value.decoded, locate, isRepeated };
    if (depth + 1 >= MAX_DEPTH || !value.decoded.includes("=")) continue;
    for (const inner of nestedUrls(parse(value.decoded), side, parse, depth + 1)) {
      yield {
        ...inner,
        locate: (span) => locate(inner.locate(span)),
        isRepeated: isRepeated || inner.isRepeated,
      };
    }
  }
}

/** A `redirect_uri` is taken even on another host: that may be the very mismatch. */
function nestedToCompare(urls: Both<ParsedUrl>, parse: Parse): NestedUrl | undefined {
  if (agree(urls, hostOf) && agree(urls, portOf) && agree(urls, isOAuthRequest)) return undefined;
  const nested = mapBoth(urls, (url, side) => [...nestedUrls(url, SIDES[side], parse)]);
  const redirects = mapBoth(nested, (all) => all.some(({ name }) => REDIRECT_URI.test(name)));
  const isOneEndpoint = agree(urls, ({ text, path }) => slice(text, path));
  const scored = nested.flat().flatMap((candidate) => {
    const other = urls[candidate.side === "left" ? 1 : 0];
    const host = hostOf(splitUrl(candidate.text));
    const isOnHost = host !== "" && host === hostOf(other) && !agree(urls, hostOf);
    const isRedirect =
      REDIRECT_URI.test(candidate.name) && redirects[0] !== redirects[1] && other.scheme !== "";
    if (!isOnHost && !(isRedirect && !isOneEndpoint)) return [];
    const sharedLength = differingSpans(candidate.text, other.text)[0].start;
    return [{ candidate, ranks: [Number(isOnHost), Number(isRedirect), sharedLength], outer: other.text }];
  });
  // The last rule only makes the choice the same when the sides are swapped.
  scored.sort(
    (a, b) =>
      b.ranks.map((rank, i) => rank - (a.ranks[i] ?? 0)).find(Boolean) ?? compareText(a.outer, b.outer),
  );
  return scored[0]?.candidate;
}

/** Whether a server reads the same in spite of it. */
export const isMild = ({ kind, reason }: Difference): boolean =>
  kind === "spelling" || (kind === "order" && reason === "order");

function verdictOn(differences: readonly Difference[]): Verdict {
  if (differences.length === 0) return "identical";
  return differences.every(isMild) ? "equivalent" : "different";
}

/** By both sides at once, so that swapping them keeps the order. */
const byPlace = (a: Difference, b: Difference): number =>
  a.left.start + a.right.start - (b.left.start + b.right.start) ||
  a.left.end + a.right.end - (b.left.end + b.right.end) ||
  compareText(a.name ?? "", b.name ?? "");

/** What the public `diffUrls` knows, with the charsets that the caller has. */
export function compareUrls(
  left: string,
  right: string,
  options: DiffOptions,
  charsets: Charsets,
): Comparison {
  checkInspectable(left);
  checkInspectable(right);
  checkReadOptions(options);
  const parsed = new Map<string, ParsedUrl>();
  const parse: Parse = (text) => {
    const url = parsed.get(text) ?? parseUrl(splitUrlOrQuery(text), { hint: options.hint }, charsets);
    if (text === left || text === right) parsed.set(text, url);
    return url;
  };
  const nested = nestedToCompare([parse(left), parse(right)], parse);
  const [first, second] = mapBoth([left, right], (text, side) =>
    nested?.side === SIDES[side] ? nested : { text, locate: locatorFrom(0) },
  );
  const found = compare([first.text, second.text], parse, charsets);
  const differences: Difference[] = [];
  const excerpts: Found["excerpts"][] = [];
  for (const { excerpts: pair, ...plain } of located(found, [first.locate, second.locate]).sort(byPlace)) {
    differences.push(plain);
    excerpts.push(pair);
  }
  return { verdict: verdictOn(differences), differences, excerpts, nested };
}
