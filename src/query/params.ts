// The parameters of one query, found by their decoded names. Each edit is a list of splices in the input.
import { namedCharset } from "../charsets/catalog.ts";
import type { CharsetPicker } from "../charsets/picker.ts";
import type { Catalog, Charset } from "../codec/charset.ts";
import { checkOption, checkText, scalarText, type CharsetLabel, type Scalar } from "../codec/options.ts";
import { isUtf8, utf8 } from "../codec/utf8.ts";
import { pairsOf, splitAs, startsAsQuery, type Pair } from "../url/query.ts";
import { applySplices, moveSplice, type Span, type Splice } from "../url/spans.ts";
import { formQuery, type Url } from "../url/url.ts";
import { appendPair, removePairs, replaceValue, withLineEndsOf } from "./edit.ts";
import { readField, type Field } from "./field.ts";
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

/** Data and functions, not a class, so that a bundler drops the edits that a program does not make. */
export interface Params {
  readonly url: Url;
  readonly query: Span | undefined;
  readonly pairs: readonly Pair[];
  readonly plusAsSpace: boolean;
  /** The charset that the caller named. */
  readonly named: Charset | undefined;
  /** With no charset, in a guessed one. */
  readonly read: (span: Span, charset?: Charset) => Field;
}

export function paramsOf(url: Url, query: Span | undefined, options: ReadOptions, charsets: Catalog): Params {
  const { text } = url;
  const plusAsSpace = query !== url.query || formQuery(url) !== undefined;
  const named = namedCharset(options.charset, charsets);
  const guess: CharsetPicker =
    charsets.formPicker?.(text, query ?? url.path, options) ??
    ((start, end) => (isUtf8(text.slice(start, end)) ? utf8 : undefined));
  return {
    url,
    query,
    pairs: query ? [...pairsOf(text, query)] : [],
    plusAsSpace,
    named,
    read: (span, given) => readField(text, span, plusAsSpace, given ? () => given : guess),
  };
}

/** A caller who names a legacy charset knows better than the guesser, but a name may still be UTF-8. */
export function pairsMatching({ pairs, named, read }: Params, test: (name: string) => boolean): Pair[] {
  const readings = named && named !== utf8 ? [named, utf8] : [undefined];
  return pairs.filter(({ name }) => readings.some((charset) => test(read(name, charset).decoded)));
}

export function pairsNamed(params: Params, name: string, occurrence?: number): Pair[] {
  const pairs = pairsMatching(params, (other) => other === name);
  if (occurrence === undefined) return pairs;
  const pair = pairs[occurrence];
  if (pair) return [pair];
  throw new RangeError(
    `No occurrence ${occurrence} of ${JSON.stringify(name)}: the query has ${pairs.length}`,
  );
}

export function removing({ url, query }: Params, pairs: readonly Pair[]): Splice[] {
  const starts = new Set(pairs.map(({ start }) => start));
  const splices = query ? removePairs(url, query, ({ start }) => starts.has(start)) : [];
  return Array.from(splices, (splice) => moveSplice(splice, url.locate));
}

/** Leaves one parameter with that name: the first, or a new one at the end. */
export function setting(
  params: Params,
  [name, value]: readonly [string, string],
  encode: (text: string) => string,
  occurrence?: number,
): Splice[] {
  const { url, query } = params;
  const escape = (text: string): string => encode(withLineEndsOf(url.scheme, text));
  const [pair, ...others] = pairsNamed(params, name, occurrence);
  const splice = pair
    ? replaceValue(pair, escape(value))
    : appendPair(url, query, `${escape(name)}=${escape(value)}`);
  return [moveSplice(splice, url.locate), ...removing(params, others)];
}

const textOf = (url: string | URL): string => (url instanceof URL ? url.href : url);

function checkedParams(
  input: string | URL,
  name: string,
  options: RemoveParamOptions,
  charsets: Catalog,
): Params {
  checkText(textOf(input), "url");
  checkText(name, "name");
  checkReadOptions(options);
  const { charset, occurrence } = options;
  checkOption(occurrence, "occurrence", "number");
  // A caller with no guesser refuses "auto" too.
  if (charset !== undefined && !charsets.formPicker) charsets.find(charset);
  const url = splitAs(textOf(input), startsAsQuery);
  return paramsOf(url, url.query, options, charsets);
}

/** The public `getParam`, with the charsets that the caller has. */
export function getParamWith(
  url: string | URL,
  name: string,
  options: GetParamOptions,
  charsets: Catalog,
): string | undefined {
  const params = checkedParams(url, name, options, charsets);
  const [pair] = pairsNamed(params, name);
  return pair && params.read(pair.value, params.named).decoded;
}

/** The public `setParam`, with the charsets and the encoder that the caller has. */
export function setParamWith(
  url: string | URL,
  name: string,
  value: Scalar,
  options: SetParamOptions,
  charsets: Catalog,
  encoderFor: (params: Params) => (text: string) => string,
): string {
  const params = checkedParams(url, name, options, charsets);
  const splices = setting(params, [name, scalarText(value, "value")], encoderFor(params), options.occurrence);
  return applySplices(textOf(url), splices);
}

/** The public `removeParam`, with the charsets that the caller has. */
export function removeParamWith(
  url: string | URL,
  name: string,
  options: RemoveParamOptions,
  charsets: Catalog,
): string {
  const params = checkedParams(url, name, options, charsets);
  return applySplices(textOf(url), removing(params, pairsNamed(params, name, options.occurrence)));
}
