// Takes one URL apart and checks it, and then each URL inside its values.
import type { Charsets } from "../charsets/catalog.ts";
import { isUtf8Field, legacyCharsetOf, locatorOf, type Field } from "../query/field.ts";
import { containsUrl, parseUrl, type ParsedPart, type ReadOptions } from "../query/parsed-url.ts";
import { unicodeHost } from "../url/host.ts";
import { withMeantPassword } from "../url/passwords.ts";
import { splitUrlOrQuery } from "../url/query.ts";
import { byStart, clearOf, slice, type Locator, type Span } from "../url/spans.ts";
import type { Url } from "../url/url.ts";
import { outerCarrier } from "./carriers/carriers.ts";
import { checkUrl } from "./findings/checks.ts";
import { asGuess, relocated, type Draft } from "./draft.ts";
import type { Part } from "./types.ts";

export const MAX_DEPTH = 10;

export interface Examined {
  readonly parts: Part[];
  /** Their spans count in the examined input. */
  readonly drafts: Draft[];
}

/** `index` is where the part starts for its parent, and `place` its span in the outermost input. */
function partOf({ kind, name, value }: ParsedPart, url: Url, raw: string, index: number, place: Span): Part {
  const { start, end } = place;
  const decoded = kind === "host" ? unicodeHost(value.decoded) : value.decoded;
  const part: Part = name
    ? { kind, index, start, end, raw, name: name.decoded, value: decoded }
    : { kind, index, start, end, raw, value: decoded };
  const charset = legacyCharsetOf(value) ?? (name && legacyCharsetOf(name));
  // A data: URL names its charset itself.
  if (charset && url.scheme !== "data") part.charset = charset.name;
  return part;
}

/**
 * To the outer URL an inner one is data, so no fix of it is safe. The exception is a stray `%` that is stray
 * in both, where only the inner repair suits both.
 */
function merged(outer: Draft[], inner: readonly Draft[]): Draft[] {
  if (inner.length === 0) return outer;
  const strayStarts = (drafts: readonly Draft[]): Set<number> =>
    new Set(drafts.filter(isStray).map(({ start }) => start));
  const [outerStrays, innerStrays] = [strayStarts(outer), strayStarts(inner)];
  // A cut is one fault, however many URLs it ends.
  const cuts = outer.filter(({ diagnosis }) => diagnosis.code === "truncated");
  return outer
    .filter((draft) => !(isStray(draft) && innerStrays.has(draft.start)))
    .concat(
      clearOf(cuts.sort(byStart), inner.toSorted(byStart)).map((draft) =>
        isStray(draft) && outerStrays.has(draft.start) ? draft : asGuess(draft),
      ),
    );
}

const isStray = ({ diagnosis }: Draft): boolean => diagnosis.code === "bad-escape";

export function examine(
  input: string,
  options: ReadOptions,
  charsets: Charsets,
  depth: number = 0,
  toOutermost: Locator = (span) => span,
): Examined {
  const url = parseUrl(withMeantPassword(splitUrlOrQuery(input)), options, charsets);
  const opened = new Set<Field>();
  const innerDrafts: Draft[] = [];

  const describe = (parsed: ParsedPart, origin: number): Part => {
    const span = url.locate(parsed);
    const part = partOf(parsed, url, slice(input, span), span.start - origin, toOutermost(span));
    const { query, value } = parsed;
    if (query?.params.length) {
      part.parts = query.params.map((param) => describe(param, span.start));
    } else if (depth < MAX_DEPTH && containsUrl(parsed)) {
      const locate = locatorOf(value);
      const inner = examine(value.decoded, options, charsets, depth + 1, (within) =>
        toOutermost(url.locate(locate(within))),
      );
      part.parts = inner.parts;
      // What lies under escapes that are themselves in doubt can be judged once they are fixed.
      if (isUtf8Field(value)) {
        opened.add(value);
        for (const draft of inner.drafts) innerDrafts.push(relocated(draft, locate, encodeURIComponent));
      }
    }
    return part;
  };
  const parts = url.parts.map((part) => describe(part, 0));
  const carried = depth > 0 ? outerCarrier(input, true).outer : undefined;
  if (carried) return { parts, drafts: [carried.draft] };
  const drafts = merged(checkUrl({ url, isNested: depth > 0, opened, charsets }), innerDrafts);
  return { parts, drafts: url.text === input ? drafts : drafts.map((draft) => relocated(draft, url.locate)) };
}
