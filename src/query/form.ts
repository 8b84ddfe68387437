// A query or a form body as data: https://url.spec.whatwg.org/#application/x-www-form-urlencoded
import { picksByValue, type Catalog, type Round } from "../codec/charset.ts";
import { unescapeText } from "../codec/decode.ts";
import { encodeWith } from "../codec/encode.ts";
import { UrlCodecError, type Fault } from "../codec/errors.ts";
import {
  type CharsetLabel,
  checkOption,
  checkOptions,
  checkText,
  type EncodeOptions,
} from "../codec/options.ts";
import { utf8 } from "../codec/utf8.ts";
import { escapeByte, isByteFault } from "../url/escapes.ts";
import { TextBuilder } from "../url/spans.ts";

export type QueryPair = [name: string, value: string];

export interface ParseQueryOptions {
  /** A WHATWG label such as `"shift_jis"`, or `"auto"` to guess the form's. Default UTF-8. */
  charset?: CharsetLabel | "auto" | undefined;
  /** A language tag such as `"ja"`, which breaks near ties when a charset is guessed. */
  hint?: string | undefined;
  /** Leaves what cannot be decoded as written, and reads `%uXXXX`. */
  lenient?: boolean | undefined;
}

type Scalar = string | number | bigint | boolean | undefined;
/** An array repeats its name, and `undefined` is left out. */
export type QueryValue = Scalar | readonly Scalar[];
export type QueryParams =
  Iterable<readonly [name: string, value: QueryValue]> | { readonly [name: string]: QueryValue };

/** An object of an interface type, which has no index signature. */
export type QueryObject<T> = object & { readonly [Name in keyof T]: QueryValue };

/** The other modes leave `&` or `+` as it is. */
const QUERY_MODES = ["component", "form", "rfc3986", "all"] as const;

export interface BuildQueryOptions extends Pick<EncodeOptions, "charset" | "unmappable"> {
  /** Default `"component"`. `"form"` writes what a browser's form sends. */
  mode?: (typeof QUERY_MODES)[number] | undefined;
  /** Orders by encoded name, then value. With `"rfc3986"` that is the canonical query of SigV4 and OAuth 1.0. */
  sort?: boolean | undefined;
}

/** Bytes that mean the same raw as escaped, and that only a charset can read. ESC starts an ISO-2022-JP shift. */
const isCharsetByte = (byte: number): boolean => byte >= 0x80 || byte === 0x1b;

function escapeBytes(bytes: Uint8Array): string {
  const output = new TextBuilder();
  for (const byte of bytes) output.add(isCharsetByte(byte) ? escapeByte(byte) : String.fromCharCode(byte));
  return output.finish("");
}

/** From an index of `escapeBytes(bytes)` to one of the bytes. */
function byteOffset(bytes: Uint8Array, index: number): number {
  let offset = 0;
  for (let passed = 0; passed < index; offset++) passed += isCharsetByte(bytes[offset] ?? 0) ? 3 : 1;
  return offset;
}

function unescaperFor(
  form: string,
  { charset: label, hint }: ParseQueryOptions,
  catalog: Catalog,
): (round: Round, start: number) => string | Fault {
  if (label !== undefined && picksByValue(label) && catalog.formUnescaper)
    return catalog.formUnescaper(form, { charset: label, hint });
  const charset = label === undefined ? utf8 : catalog.find(label);
  return (round) => unescapeText(round, charset);
}

function readPairs(form: string, options: ParseQueryOptions, catalog: Catalog): QueryPair[] | Fault {
  const { lenient = false } = options;
  const unescape = unescaperFor(form, options, catalog);
  const read = (text: string, start: number): string | Fault => {
    const spaced = text.replaceAll("+", " ");
    const round = { text, spaced, staysEscaped: "", skipsFaults: lenient, readsPercentU: lenient };
    const result = unescape(round, start);
    return typeof result === "string" ? result : { ...result, index: start + result.index };
  };
  if (!lenient && !form.isWellFormed())
    return { code: "lone-surrogate", index: form.search(/\p{Cs}/u), length: 1 };

  const pairs: QueryPair[] = [];
  // A server splits before it knows a charset, so unlike in `pairsOf` no shift hides an & or an =.
  for (const { 1: rawName = "", 2: rawValue = "", index } of form.matchAll(
    /(?!^\?)(?=[^&])([^&=]*)=?([^&]*)/g,
  )) {
    const name = read(rawName, index);
    if (typeof name !== "string") return name;
    const value = read(rawValue, index + rawName.length + 1);
    if (typeof value !== "string") return value;
    pairs.push([name, value]);
  }
  return pairs;
}

/** The public `parseQuery`, with the charsets that the caller has. */
export function parseQueryWith(
  input: string | Uint8Array,
  options: ParseQueryOptions,
  catalog: Catalog,
): QueryPair[] {
  const isText = typeof input === "string";
  if (!isText && !(ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1))
    throw new TypeError("input must be a string or a Uint8Array");
  checkOptions(options);
  const { charset, hint, lenient } = options;
  checkOption(charset, "charset", "string");
  checkOption(hint, "hint", "string");
  checkOption(lenient, "lenient", "boolean");

  const form = isText ? input : escapeBytes(input);
  const result = readPairs(form, options, catalog);
  if (Array.isArray(result)) return result;
  const { code, index, length } = result;
  const candidates = () => (isByteFault(code) ? catalog.candidatesFor?.(form, { hint }) : undefined);
  const error = new UrlCodecError(result, form, candidates);
  if (isText) throw error;
  // The message quotes the escapes, and the span counts bytes.
  const start = byteOffset(input, index);
  const message = error.message.replace(`index ${index}`, `byte ${start}`);
  throw Object.assign(error, { message, index: start, length: byteOffset(input, index + length) - start });
}

function* flatPairs(params: QueryParams): Generator<QueryPair> {
  const isIterable = typeof params === "object" && params !== null && Symbol.iterator in params;
  if (!isIterable && Object.prototype.toString.call(params) !== "[object Object]")
    throw new TypeError("params must be pairs or an object");
  for (const pair of isIterable ? params : Object.entries(params)) {
    if (!Array.isArray(pair) || pair.length !== 2) throw new TypeError("A pair must be [name, value]");
    const [name, values] = pair;
    checkText(name, "name");
    for (const value of [values].flat()) {
      if (value === undefined) continue;
      if (!["string", "number", "bigint", "boolean"].includes(typeof value))
        throw new TypeError(
          `${JSON.stringify(name)} must be a string, a number, a boolean or an array of them`,
        );
      yield [name, String(value)];
    }
  }
}

/** By UTF-16 unit, which for encoded text is by byte. */
export const compareText = (left: string, right: string): number =>
  left < right ? -1 : Number(left > right);

/** Takes encoded pairs. */
export function joinPairs(pairs: QueryPair[], sort: boolean): string {
  if (sort) pairs.sort((left, right) => compareText(left[0], right[0]) || compareText(left[1], right[1]));
  return pairs.map((pair) => pair.join("=")).join("&");
}

/** The public `buildQuery`, with the charsets that the caller has. */
export function buildQueryWith(params: QueryParams, options: BuildQueryOptions, catalog: Catalog): string {
  checkOptions(options);
  const { mode = "component", charset, unmappable, sort = false } = options;
  checkOption(sort, "sort", "boolean");
  if (!QUERY_MODES.includes(mode))
    throw new RangeError(`A query cannot be built in mode "${mode}": use one of ${QUERY_MODES.join(", ")}`);
  const encode = (text: string): string => encodeWith(text, { mode, charset, unmappable }, catalog);
  // A wrong option throws even if there are no pairs.
  encode("");
  return joinPairs(
    Array.from(flatPairs(params), ([name, value]) => [encode(name), encode(value)]),
    sort,
  );
}
