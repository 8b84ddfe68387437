import type { Charsets } from "../charsets/catalog.ts";
import { decodeWith } from "../codec/decode.ts";
import { encodeWith } from "../codec/encode.ts";
import { errorOf } from "../codec/errors.ts";
import type { DecodeOptions, EncodeOptions } from "../codec/options.ts";
import { readableWith, type ReadableOptions } from "../readable/readable.ts";
import { startsAsAddress } from "../url/spaces.ts";

/** One of the three conversions, with its options. */
export type Job =
  | { readonly kind: "encode"; readonly options: EncodeOptions }
  | { readonly kind: "decode"; readonly options: DecodeOptions }
  | { readonly kind: "readable"; readonly options: ReadableOptions };

/** What `query --get` does with one name: each line becomes the values of that name, or is dropped. */
export interface Selection {
  readonly kind: "select";
  readonly name: string;
  readonly charset: string | undefined;
}

/** A whole pair, or else half of one, escaped once or more. */
const ESCAPED_SURROGATE = /%(?:25)*u[dD][89abAB]\w\w%(?:25)*u[dD][c-fC-F]\w\w|(%(?:25)*u[dD][89a-fA-F]\w\w)/g;

/** `unescape` can give half of a surrogate pair, which UTF-8 would turn into U+FFFD without a word. */
function decodeForUtf8(text: string, options: DecodeOptions, charsets: Charsets): string {
  const decoded = decodeWith(text, options, charsets);
  if (options.mode !== "escape" || decoded.isWellFormed()) return decoded;
  for (const { index, 1: half } of text.matchAll(ESCAPED_SURROGATE)) {
    if (half) throw errorOf({ code: "lone-surrogate", index, length: half.length }, text);
  }
  throw errorOf({ code: "lone-surrogate", index: 0, length: text.length }, text);
}

/** Among all the cells or strings of a document, `C++` and `4.5%` were never encoded. */
export const leavesValue = ({ kind, options }: Job, value: string): boolean =>
  kind === "decode" &&
  options.mode === undefined &&
  !options.plusAsSpace &&
  !/%(?:[\da-f]{2}|u[\da-f]{4})/i.test(value) &&
  !startsAsAddress(value);

/** What a job does to one line that is to be written as UTF-8. */
export function convertText({ kind, options }: Job, text: string, charsets: Charsets): string {
  if (kind === "encode") return encodeWith(text, options, charsets);
  return kind === "decode" ? decodeForUtf8(text, options, charsets) : readableWith(text, options, charsets);
}
