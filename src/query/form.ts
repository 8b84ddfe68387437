// Reads a query or a form body as data: https://url.spec.whatwg.org/#application/x-www-form-urlencoded
import { picksByValue, type Catalog, type Round } from "../codec/charset.ts";
import { unescapeText } from "../codec/decode.ts";
import { loneSurrogateIn, UrlCodecError, type Fault } from "../codec/errors.ts";
import { type CharsetLabel, checkChoice, checkOption, checkOptions } from "../codec/options.ts";
import { utf8 } from "../codec/utf8.ts";
import { escapeByte, isByteFault } from "../url/escapes.ts";
import { slice, TextBuilder } from "../url/spans.ts";
import { formQuery, splitUrl } from "../url/url.ts";
import { withSpaces } from "./field.ts";

export type QueryPair = [name: string, value: string];

export interface ParseQueryOptions {
  /** Reads `a=1,2` as `a=1&a=2`. An escaped comma stays in its value. */
  arrays?: "comma" | undefined;
  /** A WHATWG label such as `"shift_jis"`, or `"auto"` to guess the form's. Default UTF-8. */
  charset?: CharsetLabel | "auto" | undefined;
  /** A language tag such as `"ja"`, which breaks near ties when a charset is guessed. */
  hint?: string | undefined;
  /** Leaves what cannot be decoded as written, and reads `%uXXXX`. */
  lenient?: boolean | undefined;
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

/** The text of the pairs, and how an index of it counts in the input. */
interface Form {
  readonly text: string;
  readonly plusAsSpace: boolean;
  readonly locate: (index: number) => number;
}

const asBody = (text: string): Form => ({ text, plusAsSpace: true, locate: (index) => index });

/** A body may have a raw `?` or `#` in a value, and a `:` or `/` in a name, as in `og:title=Why?`. */
function formIn(input: string): Form {
  if (input.startsWith("?")) return asBody(input.replace(/#.*/s, ""));
  const firstName = input.slice(0, input.search(/[=&]|$/));
  if (!/[/?#:;]/.test(firstName)) return asBody(input);
  const url = splitUrl(input);
  const { text, authority, query = { start: 0, end: 0 } } = url;
  const isUrl =
    authority || firstName === input || /^\.*\/|#/.test(firstName) || (url.query && /[/?;]./.test(firstName));
  if (!isUrl) return asBody(input);
  return {
    text: `?${slice(text, query)}`,
    plusAsSpace: formQuery(url) !== undefined,
    locate: (index) => url.locate({ start: query.start + index - 1, end: query.end }).start,
  };
}

function readPairs(
  { text: form, plusAsSpace }: Form,
  options: ParseQueryOptions,
  catalog: Catalog,
): QueryPair[] | Fault {
  const { lenient = false, arrays } = options;
  const unescape = unescaperFor(form, options, catalog);
  const read = (text: string, start: number): string | Fault => {
    const spaced = withSpaces(text, plusAsSpace);
    const round = { text, spaced, staysEscaped: "", skipsFaults: lenient, readsPercentU: lenient };
    const result = unescape(round, start);
    return typeof result === "string" ? result : { ...result, index: start + result.index };
  };
  if (!lenient && !form.isWellFormed()) return loneSurrogateIn(form);

  const pairs: QueryPair[] = [];
  // A server splits before it knows a charset, so unlike in `pairsOf` no shift hides an & or an =.
  for (const { 1: rawName = "", 2: rawValue = "", index } of form.matchAll(
    /(?!^\?)(?=[^&])([^&=]*)=?([^&]*)/g,
  )) {
    const name = read(rawName, index);
    if (typeof name !== "string") return name;
    let start = index + rawName.length + 1;
    for (const item of arrays ? rawValue.split(",") : [rawValue]) {
      const value = read(item, start);
      if (typeof value !== "string") return value;
      pairs.push([name, value]);
      start += item.length + 1;
    }
  }
  return pairs;
}

/** The public `parseQuery`, with the charsets that the caller has. */
export function parseQueryWith(
  given: string | URL | Uint8Array,
  options: ParseQueryOptions,
  catalog: Catalog,
): QueryPair[] {
  const input = given instanceof URL ? given.href : given;
  const isText = typeof input === "string";
  if (!isText && !(ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1))
    throw new TypeError("input must be a string, a URL or a Uint8Array");
  checkOptions(options);
  const { charset, hint, lenient, arrays } = options;
  checkOption(charset, "charset", "string");
  checkOption(hint, "hint", "string");
  checkOption(lenient, "lenient", "boolean");
  checkChoice(arrays, "arrays", ["comma"]);

  const form = isText ? formIn(input) : asBody(escapeBytes(input));
  const result = readPairs(form, options, catalog);
  if (Array.isArray(result)) return result;
  const { code, index, length } = result;
  const candidates = () => (isByteFault(code) ? catalog.candidatesFor?.(form.text, { hint }) : undefined);
  if (isText) throw new UrlCodecError({ ...result, index: form.locate(index) }, input, candidates);
  // The message quotes the escapes, and the span counts bytes.
  const error = new UrlCodecError(result, form.text, candidates);
  const start = byteOffset(input, index);
  const message = error.message.replace(`index ${index}`, `byte ${start}`);
  throw Object.assign(error, { message, index: start, length: byteOffset(input, index + length) - start });
}
