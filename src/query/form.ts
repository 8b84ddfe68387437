// Reads a query or a form body as data: https://url.spec.whatwg.org/#application/x-www-form-urlencoded
import { picksByValue, type Catalog, type Round } from "../codec/charset.ts";
import { unescapeText } from "../codec/unescape.ts";
import { checkWellFormed, errorOf, type Fault } from "../codec/errors.ts";
import { type CharsetLabel, checkChoice, checkOption } from "../codec/options.ts";
import { escapeByte, isByteFault } from "../url/escapes.ts";
import { splitBody } from "../url/query.ts";
import { slice, TextBuilder } from "../url/spans.ts";
import { formQuery, splitUrl, type Url } from "../url/url.ts";
import { withSpaces } from "./field.ts";
import { checkReadOptions } from "./parsed-url.ts";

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
  if (label && picksByValue(label) && catalog.formUnescaper)
    return catalog.formUnescaper(form, { charset: label, hint });
  const charset = catalog.find(label ?? "utf-8");
  return (round) => unescapeText(round, charset);
}

/** The first name tells, as a body may have any raw character in a value, and `og:title` or `a/b` for a name. */
function isUrl(text: string): boolean {
  const [name = ""] = text.split("=", 1);
  if (name === text) return /[/?#:]/.test(name);
  return /^\s*\.*\/|^[^:]*:.*\/|#|\?./.test(name) || (/[/;]/.test(name) && /^[^&]*\?/.test(text));
}

function splitForm(text: string): Url {
  // A `location.search` keeps the white space that a URL would lose.
  if (text[0] === "?") return splitBody(text.replace(/#.*/s, ""));
  return isUrl(text) ? splitUrl(text) : splitBody(text);
}

function readPairs(
  form: string,
  plusAsSpace: boolean,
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

  const pairs: QueryPair[] = [];
  // A server splits before it knows a charset, so unlike in `pairsOf` no shift hides an & or an =.
  for (const { 1: rawName = "", 2: rawValue = "", index } of form.matchAll(/(?=[^&])([^&=]*)=?([^&]*)/g)) {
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
  checkReadOptions(options);
  const { hint, lenient, arrays } = options;
  checkOption(lenient, "lenient", "boolean");
  checkChoice(arrays, "arrays", ["comma"]);

  if (isText && !lenient) checkWellFormed(input);
  const text = isText ? input : escapeBytes(input);
  const url = given instanceof URL ? splitUrl(text) : isText ? splitForm(text) : splitBody(text);
  const { query } = url;
  if (!query) return [];
  const form = slice(url.text, query);
  const result = readPairs(form, formQuery(url) !== undefined, options, catalog);
  if (Array.isArray(result)) return result;
  const { code, length } = result;
  const { start: index } = url.locate({ start: query.start + result.index, end: query.end });
  const candidates = () => (isByteFault(code) ? catalog.candidatesFor?.(form, { hint }) : undefined);
  const error = errorOf({ code, index, length }, text, candidates);
  if (isText) throw error;
  // The message quotes the escapes, and the span counts bytes.
  const start = byteOffset(input, index);
  const message = error.message.replace(`index ${index}`, `byte ${start}`);
  throw Object.assign(error, { message, index: start, length: byteOffset(input, index + length) - start });
}
