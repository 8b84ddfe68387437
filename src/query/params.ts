// The parameters of one query, by their decoded names: to read, to edit, and in order.
import { namedCharset } from "../charsets/catalog.ts";
import type { CharsetPicker } from "../charsets/picker.ts";
import { picksByValue, type Catalog, type Charset } from "../codec/charset.ts";
import { escapeText, spellingOf } from "../codec/encode.ts";
import { UrlCodecError } from "../codec/errors.ts";
import { MODES } from "../codec/modes.ts";
import { checkText, scalarText, type CharsetLabel, type Scalar } from "../codec/options.ts";
import { isUtf8, utf8 } from "../codec/utf8.ts";
import { escapedByte, NON_ASCII_ESCAPE } from "../url/escapes.ts";
import { bareQuery, fragmentQuery, pairsOf, splitUrlOrQuery, type Pair } from "../url/query.ts";
import { applySplices, locatorFrom, moveSplice, slice, type Span, type Splice } from "../url/spans.ts";
import { formQuery, type Url } from "../url/url.ts";
import type { Edit } from "../escaping/escaping.ts";
import { compareText, joinPairs } from "./build.ts";
import { appendPair, charsetOfQuery, escapeFor, removePairs, replaceValue } from "./edit.ts";
import { readField, type Field } from "./field.ts";
import type { QueryPair } from "./form.ts";
import { checkReadOptions, type ReadOptions } from "./parsed-url.ts";

export interface RemoveParamOptions {
  /** Which of the parameters with that name, counting from 0. */
  occurrence?: number | undefined;
  /**
   * A WHATWG label: the charset of the names, and of any new text. `"auto"` is the one that the query already
   * uses. Default UTF-8, with names guessed.
   */
  charset?: CharsetLabel | "auto" | undefined;
  /** A language tag such as `"ja"`, which breaks near ties when a charset is guessed. */
  hint?: string | undefined;
}

export type SetParamOptions = RemoveParamOptions;

export interface GetParamOptions extends Pick<RemoveParamOptions, "hint"> {
  /** The charset of the names and the value. By default it is guessed. */
  charset?: CharsetLabel | "auto" | undefined;
}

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

/** A log may have a query with its `?`. */
function splitBody(input: string): Url {
  const offset = input.startsWith("?") ? 1 : 0;
  return bareQuery(input.slice(offset), locatorFrom(offset));
}

/** `#a=1` for a URL with no fragment, and `#/route?a=1` for one with no parameters there. */
function startFragmentQuery({ text, fragment }: Url, pair: string): Splice {
  const mark = !fragment ? "#" : fragment.end > fragment.start ? "?" : "";
  return { start: text.length, end: text.length, text: mark + pair };
}

/** `og:title=x` is a URL with no query, though its scheme is more likely the start of a name. */
export const mayBeBody = (input: string): boolean => /^[a-z][a-z\d+.-]*:[^/?#=@]*=[^?]*$/i.test(input);

export class Params implements ParamList {
  readonly #input: string;
  readonly #options: ParamsOptions;
  readonly #charsets: Catalog;
  readonly #url: Url;
  readonly #query: Span | undefined;
  readonly #pairs: readonly Pair[];
  readonly #plusAsSpace: boolean;
  readonly #named: Charset | undefined;
  readonly #guess: CharsetPicker;

  constructor(input: string, options: ParamsOptions, charsets: Catalog) {
    const url = options.source === "body" ? splitBody(input) : splitUrlOrQuery(input);
    const query = options.source === "fragment" ? fragmentQuery(url) : url.query;
    this.#input = input;
    this.#options = options;
    this.#charsets = charsets;
    this.#url = url;
    this.#query = query;
    this.#pairs = query ? [...pairsOf(url.text, query)] : [];
    this.#plusAsSpace = query !== url.query || formQuery(url) !== undefined;
    this.#named = namedCharset(options.charset, charsets);
    this.#guess =
      charsets.formPicker?.(url.text, query ?? url.path, {
        charset: this.#named ? undefined : options.charset,
        hint: options.hint,
        isCautious: !options.charset,
      }) ?? ((start, end) => (isUtf8(url.text.slice(start, end)) ? utf8 : undefined));
  }

  get size(): number {
    return this.#pairs.length;
  }

  all(): QueryPair[] {
    return this.#pairs.map(({ name, value }) => [this.#decode(name), this.#decode(value)]);
  }

  get(name: string): QueryPair[] {
    return this.#occurrences(name).map(({ value }) => [name, this.#decode(value)]);
  }

  set(name: string, value: string, occurrence?: number): Edit[] {
    const options = { charset: this.charsetToWrite().name };
    const escape = (text: string): string => escapeFor(this.#url, text, options, this.#charsets);
    const [pair, ...others] = this.#occurrences(name, occurrence);
    if (pair) return [...this.#inInput([replaceValue(pair, escape(value))]), ...this.#without(others)];
    const added = `${escape(name)}=${escape(value)}`;
    const startsFragment = !this.#query && this.#options.source === "fragment";
    return this.#inInput([
      startsFragment ? startFragmentQuery(this.#url, added) : appendPair(this.#url, this.#query, added),
    ]);
  }

  remove(name: string, occurrence?: number): Edit[] {
    return this.#without(this.#occurrences(name, occurrence));
  }

  removeMatching(test: (name: string) => boolean): Edit[] {
    return this.#without(this.#matching(test));
  }

  /** By decoded name and stably, as `URLSearchParams` sorts, but nothing is respelled. */
  sort(): Edit[] {
    const places = this.#pairs.map((pair) => ({ ...this.#url.locate(pair), name: this.#decode(pair.name) }));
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
    const { ascii: spellings } = spellingOf(MODES.rfc3986);
    const respell = ({ start, end }: Span): string => {
      const raw = this.#url.text.slice(start, end);
      const spaced = this.#plusAsSpace ? raw.replaceAll("+", " ") : raw;
      const escaped = escapeText(spaced, MODES.rfc3986, this.#named ?? utf8, {}, true);
      if (typeof escaped === "string")
        return escaped.replace(/%../g, (escape) => spellings[escapedByte(escape, 0)] ?? escape);
      const { start: index } = this.#url.locate({ start: start + escaped.index, end });
      throw new UrlCodecError({ ...escaped, index }, this.#input);
    };
    return joinPairs(
      this.#pairs.map(({ name, value }) => [respell(name), respell(value)]),
      true,
    );
  }

  /** The named charset, or for `"auto"` the query's own. */
  charsetToWrite(): Charset {
    if (!picksByValue(this.#options.charset ?? "")) return this.#named ?? utf8;
    return charsetOfQuery({ params: this.#pairs.map((pair) => this.#guessed(pair)) });
  }

  /** If setting this name to non-ASCII text would mix two charsets, the one that is there already. */
  clashingCharset(name: string): Charset | undefined {
    const written = this.charsetToWrite();
    const [replaced] = this.#occurrences(name);
    const fields = this.#pairs.flatMap((pair) => {
      const { name, value } = this.#guessed(pair);
      return pair === replaced ? [name] : [name, value];
    });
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

  /** With no charset, in a guessed one. */
  #read(span: Span, charset?: Charset): Field {
    return readField(this.#url.text, span, this.#plusAsSpace, charset ? () => charset : this.#guess);
  }

  #guessed({ name, value }: Pair): { name: Field; value: Field } {
    return { name: this.#read(name), value: this.#read(value) };
  }

  #decode(span: Span): string {
    return this.#read(span, this.#named).decoded;
  }

  /** A caller who names a legacy charset knows better than the guesser, but a name may still be UTF-8. */
  #matching(test: (name: string) => boolean): Pair[] {
    const readings = this.#named && this.#named !== utf8 ? [this.#named, utf8] : [undefined];
    return this.#pairs.filter(({ name }) =>
      readings.some((charset) => test(this.#read(name, charset).decoded)),
    );
  }

  #occurrences(name: string, occurrence?: number): Pair[] {
    const pairs = this.#matching((other) => other === name);
    if (occurrence === undefined) return pairs;
    const pair = pairs[occurrence];
    if (pair) return [pair];
    throw new RangeError(
      `No occurrence ${occurrence} of ${JSON.stringify(name)}: the query has ${pairs.length}`,
    );
  }

  #without(pairs: readonly Pair[]): Edit[] {
    if (!this.#query || pairs.length === 0) return [];
    const starts = new Set(pairs.map(({ start }) => start));
    return this.#inInput(removePairs(this.#url, this.#query, ({ start }) => starts.has(start)));
  }

  #inInput(splices: Iterable<Splice>): Edit[] {
    return Array.from(splices, (splice) => moveSplice(splice, this.#url.locate));
  }
}

const textOf = (url: string | URL): string => (url instanceof URL ? url.href : url);

function checkedParams(
  url: string | URL,
  name: string,
  options: RemoveParamOptions,
  charsets: Catalog,
): Params {
  checkText(textOf(url), "url");
  checkText(name, "name");
  checkReadOptions(options);
  const { charset, hint, occurrence } = options;
  if (occurrence !== undefined && typeof occurrence !== "number")
    throw new TypeError("occurrence must be a number");
  // A caller with no guesser refuses "auto" too.
  if (charset !== undefined && !charsets.formPicker) charsets.find(charset);
  return new Params(textOf(url), { charset, hint }, charsets);
}

/** The public `getParam`, with the charsets that the caller has. */
export function getParamWith(
  url: string | URL,
  name: string,
  options: GetParamOptions,
  charsets: Catalog,
): string | undefined {
  return checkedParams(url, name, options, charsets).get(name)[0]?.[1];
}

/** The public `setParam`, with the charsets that the caller has. */
export function setParamWith(
  url: string | URL,
  name: string,
  value: Scalar,
  options: SetParamOptions,
  charsets: Catalog,
): string {
  const text = scalarText(value, "value");
  const edits = checkedParams(url, name, options, charsets).set(name, text, options.occurrence);
  return applySplices(textOf(url), edits);
}

/** The public `removeParam`, with the charsets that the caller has. */
export function removeParamWith(
  url: string | URL,
  name: string,
  options: RemoveParamOptions,
  charsets: Catalog,
): string {
  return applySplices(
    textOf(url),
    checkedParams(url, name, options, charsets).remove(name, options.occurrence),
  );
}
