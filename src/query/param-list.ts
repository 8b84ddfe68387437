// All that the command and the page do with a query, behind the interface that a header's parameters share.
import { picksByValue, type Catalog, type Charset } from "../codec/charset.ts";
import { encodeWith, escapeText, spellingOf } from "../codec/encode.ts";
import { errorOf } from "../codec/errors.ts";
import { MODES } from "../codec/modes.ts";
import { utf8 } from "../codec/utf8.ts";
import type { Edit } from "../escaping/escaping.ts";
import { escapedByte, NON_ASCII_ESCAPE } from "../url/escapes.ts";
import { fragmentQuery, splitBody, splitUrlOrQuery } from "../url/query.ts";
import { moveSplice, slice, type Span, type Splice } from "../url/spans.ts";
import type { Url } from "../url/url.ts";
import { compareText, joinPairs } from "./build.ts";
import { charsetOfQuery } from "./edit.ts";
import { withSpaces } from "./field.ts";
import type { QueryPair } from "./form.ts";
import { pairsMatching, pairsNamed, paramsOf, removing, setting, type Params } from "./params.ts";
import type { ReadOptions } from "./parsed-url.ts";

export interface ParamsOptions extends ReadOptions {
  /** Where the parameters are. A `body` is nothing but parameters. Default `"query"`, which may be bare. */
  readonly source?: "query" | "fragment" | "body" | undefined;
}

/** A query's or a header's. Each edit is a list of splices in order, so that all else stays as it was. */
export interface ParamList {
  readonly size: number;
  /** Each is decoded as far as it can be. */
  all(): QueryPair[];
  get(name: string): QueryPair[];
  /** Leaves one parameter with that name: the first, or a new one at the end. */
  set(name: string, value: string): Edit[];
  removeMatching(test: (name: string) => boolean): Edit[];
  sort(): Edit[];
}

/** Moves what stands at each of `sorted` to the place of the same rank. */
export const sortingEdits = (text: string, places: readonly Span[], sorted: readonly Span[]): Edit[] =>
  places.flatMap(({ start, end }, i) => {
    const from = sorted[i];
    return from && from.start !== start ? [{ start, end, text: slice(text, from), from }] : [];
  });

/** `#a=1` for a URL with no fragment, and `#/route?a=1` for one with no parameters there. */
function startFragmentQuery({ text, fragment }: Url, pair: string): Splice {
  const mark = !fragment ? "#" : fragment.end > fragment.start ? "?" : "";
  return { start: text.length, end: text.length, text: mark + pair };
}

/** `og:title=x` is a URL with no query, though its scheme is more likely the start of a name. */
export const mayBeBody = (input: string): boolean => /^[a-z][a-z\d+.-]*:[^/?#=@]*=[^?]*$/i.test(input);

/** The named charset, or for `"auto"` the query's own. */
export function charsetToWrite({ pairs, named, read }: Params, label: string = ""): Charset {
  if (!picksByValue(label)) return named ?? utf8;
  return charsetOfQuery({
    params: pairs.map(({ name, value }) => ({ name: read(name), value: read(value) })),
  });
}

export class UrlParams implements ParamList {
  readonly #input: string;
  readonly #options: ParamsOptions;
  readonly #charsets: Catalog;
  readonly #params: Params;

  constructor(input: string, options: ParamsOptions, charsets: Catalog) {
    const url = options.source === "body" ? splitBody(input) : splitUrlOrQuery(input);
    const query = options.source === "fragment" ? fragmentQuery(url) : url.query;
    this.#input = input;
    this.#options = options;
    this.#charsets = charsets;
    this.#params = paramsOf(url, query, options, charsets);
  }

  get size(): number {
    return this.#params.pairs.length;
  }

  get charsetToWrite(): Charset {
    return charsetToWrite(this.#params, this.#options.charset);
  }

  all(): QueryPair[] {
    return this.#params.pairs.map(({ name, value }) => [this.#decode(name), this.#decode(value)]);
  }

  get(name: string): QueryPair[] {
    return pairsNamed(this.#params, name).map(({ value }) => [name, this.#decode(value)]);
  }

  set(name: string, value: string): Edit[] {
    const { url, query } = this.#params;
    const options = { charset: this.charsetToWrite.name };
    const encode = (text: string): string => encodeWith(text, options, this.#charsets);
    if (query || this.#options.source !== "fragment") return setting(this.#params, [name, value], encode);
    return [moveSplice(startFragmentQuery(url, `${encode(name)}=${encode(value)}`), url.locate)];
  }

  removeMatching(test: (name: string) => boolean): Edit[] {
    const pairs = pairsMatching(this.#params, test);
    return pairs.length > 0 ? removing(this.#params, pairs) : [];
  }

  /** By decoded name and stably, as `URLSearchParams` sorts, but nothing is respelled. */
  sort(): Edit[] {
    const { url, pairs } = this.#params;
    const places = pairs.map((pair) => ({ ...url.locate(pair), name: this.#decode(pair.name) }));
    return sortingEdits(
      this.#input,
      places,
      places.toSorted((left, right) => compareText(left.name, right.name)),
    );
  }

  /**
   * The query alone, as SigV4 and OAuth 1.0 sign it. Escapes keep their bytes, so no charset is guessed.
   * https://www.rfc-editor.org/rfc/rfc5849#section-3.4.1.3.2
   */
  canonical(): string {
    const { url, pairs, plusAsSpace, named } = this.#params;
    const { ascii: spellings } = spellingOf(MODES.rfc3986);
    const respell = ({ start, end }: Span): string => {
      const spaced = withSpaces(url.text.slice(start, end), plusAsSpace);
      const escaped = escapeText(spaced, MODES.rfc3986, named ?? utf8, {}, true);
      if (typeof escaped === "string")
        return escaped.replace(/%../g, (escape) => spellings[escapedByte(escape, 0)] ?? escape);
      const { start: index } = url.locate({ start: start + escaped.index, end });
      throw errorOf({ ...escaped, index }, this.#input);
    };
    return joinPairs(
      pairs.map(({ name, value }) => [respell(name), respell(value)]),
      true,
    );
  }

  /** If setting this name to non-ASCII text would mix two charsets, the one that is there already. */
  clashingCharset(name: string): Charset | undefined {
    const { pairs, read } = this.#params;
    const written = this.charsetToWrite;
    const replaced = new Set(pairsNamed(this.#params, name));
    const fields = pairs.flatMap((pair) => [
      read(pair.name),
      ...(replaced.has(pair) ? [] : [read(pair.value)]),
    ]);
    const clashes = (value: string, own: Charset | undefined): boolean => {
      if (!own || own === written) return false;
      if (own.shifts) return true;
      return (
        NON_ASCII_ESCAPE.test(value) && (written === utf8 || !this.#charsets.couldBeIn?.(value, written))
      );
    };
    return fields.flatMap(({ raw, values }) =>
      values.filter((value) => clashes(slice(raw, value), value.charset)),
    )[0]?.charset;
  }

  #decode(span: Span): string {
    return this.#params.read(span, this.#params.named).decoded;
  }
}
