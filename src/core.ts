// The entry for small bundles: UTF-8 only, with no tables.
import { decodeWith } from "./codec/decode.ts";
import { encodeWith } from "./codec/encode.ts";
import { NO_OPTIONS, type DecodeOptions, type EncodeOptions, type Scalar } from "./codec/options.ts";
import { checkUtf8Label, UTF8_ONLY } from "./codec/utf8.ts";
import { encodeValue } from "./codec/value.ts";
import { buildQueryWith, type BuildQueryOptions, type QueryObject, type QueryParams } from "./query/build.ts";
import { parseQueryWith, type ParseQueryOptions, type QueryPair } from "./query/form.ts";
import {
  getParamWith,
  removeParamWith,
  setParamWith,
  type GetParamOptions,
  type RemoveParamOptions,
  type SetParamOptions,
} from "./query/params.ts";

export { url, type UrlValue } from "./query/url-template.ts";
export type { GetParamOptions, RemoveParamOptions, SetParamOptions };
export { UrlCodecError, type ErrorCode } from "./codec/errors.ts";
export type { Mode } from "./codec/modes.ts";
export type { QueryObject, QueryValue } from "./query/build.ts";
export { contentDisposition, type ContentDispositionOptions } from "./query/disposition.ts";
export type { BuildQueryOptions, DecodeOptions, EncodeOptions, ParseQueryOptions, QueryPair, QueryParams };

/**
 * Percent-encodes text as UTF-8.
 * @throws {UrlCodecError} for half of a surrogate pair, or in `link` mode a host that cannot exist.
 */
export function encode(text: string, options: EncodeOptions = NO_OPTIONS): string {
  return encodeWith(text, options, UTF8_ONLY);
}

/**
 * Decodes percent-encoded UTF-8. A `+` is a space in a query or a lone value, and stays elsewhere.
 * @throws {UrlCodecError} at the first escape that cannot be decoded, unless `lenient` is set.
 */
export function decode(text: string, options: DecodeOptions = NO_OPTIONS): string {
  return decodeWith(text, options, UTF8_ONLY);
}

/**
 * Reads a URL's query, a bare query or a form body in UTF-8, as `URLSearchParams` does.
 * @throws {UrlCodecError} at the first escape that cannot be decoded, unless `lenient` is set.
 */
export function parseQuery(
  input: string | URL | Uint8Array,
  options: ParseQueryOptions = NO_OPTIONS,
): QueryPair[] {
  return parseQueryWith(input, options, UTF8_ONLY);
}

/**
 * Encodes pairs, or an object's entries, as a query in UTF-8 with no `?`. `null` and `undefined` are left out.
 * @throws {UrlCodecError} for half of a surrogate pair.
 */
export function buildQuery<T extends QueryObject<T>>(
  params: QueryParams | T,
  options: BuildQueryOptions = NO_OPTIONS,
): string {
  return buildQueryWith(params as QueryParams, options, (text, encoding) => {
    checkUtf8Label(encoding.charset);
    return encodeValue(text, encoding.mode);
  });
}

/** The decoded value of the first parameter with that decoded name. What is not UTF-8 stays as written. */
export function getParam(
  url: string | URL,
  name: string,
  options: GetParamOptions = NO_OPTIONS,
): string | undefined {
  return getParamWith(url, name, options, UTF8_ONLY);
}

/**
 * Leaves one parameter with that decoded name: the first, or a new one. The rest of the URL stays as written.
 * @throws {RangeError} for an `occurrence` that is not there.
 */
export function setParam(
  url: string | URL,
  name: string,
  value: Scalar,
  options: SetParamOptions = NO_OPTIONS,
): string {
  return setParamWith(url, name, value, options, UTF8_ONLY, () => encodeValue);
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
  return removeParamWith(url, name, options, UTF8_ONLY);
}
