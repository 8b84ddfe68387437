// The public functions that need charsets, each bound to all of them.
import * as tables from "./charsets/legacy.ts";
import { createCharsets } from "./charsets/catalog.ts";
import { decodeWith } from "./codec/decode.ts";
import { encodeWith } from "./codec/encode.ts";
import type { Candidate } from "./codec/errors.ts";
import {
  checkOption,
  checkOptions,
  checkText,
  NO_OPTIONS,
  type DecodeOptions,
  type EncodeOptions,
  type Scalar,
} from "./codec/options.ts";
import { compareUrls } from "./inspect/diff/diff.ts";
import type { Difference, DiffOptions } from "./inspect/diff/types.ts";
import { inspectWith } from "./inspect/inspect.ts";
import { repairWith } from "./inspect/repair.ts";
import type { Inspection, InspectOptions, Repair, RepairOptions } from "./inspect/types.ts";
import { buildQueryWith, type BuildQueryOptions, type QueryObject, type QueryParams } from "./query/build.ts";
import { parseQueryWith, type ParseQueryOptions, type QueryPair } from "./query/form.ts";
import {
  getParamWith,
  removeParamWith,
  type GetParamOptions,
  setParamWith,
  type RemoveParamOptions,
  type SetParamOptions,
} from "./query/params.ts";
import { charsetToWrite } from "./query/param-list.ts";
import { normalizeWith, type NormalizeOptions } from "./query/normalize.ts";
import { readableWith, type ReadableOptions } from "./readable/readable.ts";
import { lineStream, type ByteStream, type LinesOptions } from "./stream/web-streams.ts";

const CHARSETS = /* @__PURE__ */ createCharsets(() => tables);

export interface GuessOptions {
  /** A language tag such as `"ja"`. It breaks near ties and never overrules clear evidence. */
  hint?: string | undefined;
}

/**
 * Percent-encodes text.
 * @throws {UrlCodecError} at the first character that cannot be encoded.
 */
export function encode(text: string, options: EncodeOptions = NO_OPTIONS): string {
  // For a short value, even reading the defaults would add a fifth to the time.
  if (options === NO_OPTIONS && typeof text === "string") {
    try {
      return encodeURIComponent(text);
    } catch {
      // The codec says where.
    }
  }
  return encodeWith(text, options, CHARSETS);
}

/**
 * Decodes percent-encoded text. A `+` is a space in a query or a lone value, and stays elsewhere.
 * @throws {UrlCodecError} at the first escape that cannot be decoded, unless `lenient` is set.
 */
export function decode(text: string, options: DecodeOptions = NO_OPTIONS): string {
  if (options === NO_OPTIONS && typeof text === "string" && !text.includes("+")) {
    try {
      return decodeURIComponent(text);
    } catch {
      // The codec says where and why.
    }
  }
  return decodeWith(text, options, CHARSETS);
}

/** Lists the charsets in which all of the text's escapes are valid, the likeliest first. */
export function guessCharset(text: string, options: GuessOptions = NO_OPTIONS): Candidate[] {
  checkText(text);
  checkOptions(options);
  checkOption(options.hint, "hint", "string");
  return tables.guessCharset(text, { hint: options.hint });
}

/**
 * Makes the URLs in any text readable: logs, CSV, JSON, Markdown. It reads `%XX`, `%uXXXX` and `\xHH`,
 * guesses legacy charsets, and never fails. Controls and invisible characters stay escaped.
 */
export function readable(text: string, options: ReadableOptions = NO_OPTIONS): string {
  return readableWith(text, options, CHARSETS);
}

/**
 * Takes a URL, a relative reference, a bare query or a single value apart, and says what is wrong with it.
 * @throws {UrlCodecError} `too-large` past 2 MiB. No other text is refused.
 */
export function inspect(text: string, options: InspectOptions = NO_OPTIONS): Inspection {
  return inspectWith(text, options, CHARSETS);
}

/**
 * Undoes the damage that `inspect` finds, from the outside in. Guesses are applied only with `unsafe`.
 * @throws {UrlCodecError} `too-large` if the text, or its repair, is past 2 MiB.
 */
export function repair(text: string, options: RepairOptions = NO_OPTIONS): Repair {
  return repairWith(text, options, CHARSETS);
}

/**
 * Lists how two URLs differ, down to their spelling. If one has a URL on the other's host in a parameter, or a
 * `redirect_uri`, that URL is compared in its place.
 * @throws {UrlCodecError} `too-large` if either is past 2 MiB.
 */
export function diffUrls(left: string, right: string, options: DiffOptions = NO_OPTIONS): Difference[] {
  return compareUrls(left, right, options, CHARSETS).differences;
}

/**
 * Reads a URL's query, a bare query or a form body as `URLSearchParams` does, in any charset.
 * @throws {UrlCodecError} at the first escape that cannot be decoded, unless `lenient` is set.
 */
export function parseQuery(
  input: string | URL | Uint8Array,
  options: ParseQueryOptions = NO_OPTIONS,
): QueryPair[] {
  return parseQueryWith(input, options, CHARSETS);
}

/**
 * Encodes pairs, or an object's entries, as a query with no `?`. `null` and `undefined` are left out.
 * @throws {UrlCodecError} for a name or a value that cannot be encoded.
 */
export function buildQuery<T extends QueryObject<T>>(
  params: QueryParams | T,
  options: BuildQueryOptions = NO_OPTIONS,
): string {
  return buildQueryWith(params as QueryParams, options, (text, { mode, charset, unmappable }) =>
    encode(text, { mode, charset, unmappable }),
  );
}

/**
 * Gives a URL its one spelling, by RFC 3986's sections 6.2.2 and 6.2.3, so that duplicates compare equal.
 * With `charset`, it also moves the escapes from that charset to UTF-8.
 * @throws {UrlCodecError} for bytes that are not in `charset`, or an international host that cannot exist.
 */
export function normalize(url: string, options: NormalizeOptions = NO_OPTIONS): string {
  return normalizeWith(url, options, CHARSETS);
}

/** The decoded value of the first parameter with that decoded name. What cannot be decoded stays as written. */
export function getParam(
  url: string | URL,
  name: string,
  options: GetParamOptions = NO_OPTIONS,
): string | undefined {
  return getParamWith(url, name, options, CHARSETS);
}

/**
 * Leaves one parameter with that decoded name: the first, or a new one. The rest of the URL stays as written.
 * @throws {RangeError} for an `occurrence` that is not there.
 * @throws {UrlCodecError} if the new text cannot be encoded.
 */
export function setParam(
  url: string | URL,
  name: string,
  value: Scalar,
  options: SetParamOptions = NO_OPTIONS,
): string {
  return setParamWith(url, name, value, options, CHARSETS, (params) => {
    const { name: charset } = charsetToWrite(params, options.charset);
    return (text) => encode(text, { charset });
  });
}

/**
 * Removes every parameter with that decoded name, and the `?` with the last one. The rest stays as written.
 * @throws {RangeError} for an `occurrence` that is not there.
 */
export function removeParam(
  url: string | URL,
  name: string,
  options: RemoveParamOptions = NO_OPTIONS,
): string {
  return removeParamWith(url, name, options, CHARSETS);
}

/** Encodes each line. Line ends pass through; the stream fails with a `LineError` at the first bad line. */
export function encodeLines(options: EncodeOptions & LinesOptions = NO_OPTIONS): ByteStream {
  return lineStream("encode", options, CHARSETS);
}

/** Decodes each line. Line ends pass through; the stream fails with a `LineError` at the first bad line. */
export function decodeLines(options: DecodeOptions & LinesOptions = NO_OPTIONS): ByteStream {
  return lineStream("decode", options, CHARSETS);
}

/** Applies `readable` to each line. Bytes that are not valid in the input's charset pass through. */
export function readableLines(options: ReadableOptions & LinesOptions = NO_OPTIONS): ByteStream {
  return lineStream("readable", options, CHARSETS);
}
