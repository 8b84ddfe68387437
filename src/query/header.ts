// The parameters of a Cookie or a Content-Disposition header: parted by `;`, and with a `+` that is itself.
import { namedCharset, pickerOf, type Charsets } from "../charsets/catalog.ts";
import type { Charset } from "../codec/charset.ts";
import { encodeWith } from "../codec/encode.ts";
import { UTF8_ONLY } from "../codec/utf8.ts";
import { base64Bytes } from "../url/base64.ts";
import { escapeByte, isByteFault } from "../url/escapes.ts";
import type { Span } from "../url/spans.ts";
import type { Edit } from "../escaping/escaping.ts";
import { piecesIn, readField } from "./field.ts";
import { compareText, type QueryPair } from "./form.ts";
import { sortingEdits, type ParamList } from "./params.ts";
import { charsetIfKnown, type ReadOptions } from "./parsed-url.ts";

export type HeaderKind = "cookie" | "set-cookie" | "disposition";

export interface HeaderParam extends Span {
  /** As written, with the `*` of `filename*`. */
  readonly name: string;
  /** As written, with any quotes. Empty for a word alone, such as `attachment` or `Secure`. */
  readonly written: Span;
  readonly hasEquals: boolean;
  readonly decoded: string;
  /** The one that `filename*` names, or a legacy one that was guessed. */
  readonly charset: Charset | undefined;
  /** Whether all its bytes could be decoded. */
  readonly isWhole: boolean;
}

/** IIS logs the space after each `;` as `+`, and CloudFront as `%20`. */
const PARAM =
  /(?:[\s;]|(?<=;)(?:\+|%20))*(?:([^=;]+)(?:(=\s*)("[^"\\]*(?:\\.[^"\\]*)*"(?=\s*(?:;|$))|[^;]*))?|=[^;]*)?/dg;
/** `UTF-8'ja'…`: https://www.rfc-editor.org/rfc/rfc8187#section-3.2 */
const EXTENDED_VALUE = /^([\w-]+)'[\w-]*'/;

const isQuoted = (written: string): boolean => /^".*"$/s.test(written);

/** `=?UTF-8?B?…?=`, as mail names an attachment: https://www.rfc-editor.org/rfc/rfc2047#section-2 */
const ENCODED_WORD = /=\?([\w-]+)\?([bq])\?([^?\s]*)\?=(?:\s+(?==\?))?/gi;

function wordAsEscapes(word: string, _charset: string, encoding: string, data: string): string {
  const bytes = /b/i.test(encoding)
    ? base64Bytes(data)
    : unescape(data.replaceAll("%", "%25").replaceAll("_", " ").replaceAll("=", "%"));
  return bytes?.replace(/[^]/g, (byte) => escapeByte(byte.charCodeAt(0))) ?? word;
}

type Value = Pick<HeaderParam, "decoded" | "charset" | "isWhole">;

function decodeValue(name: string, written: string, options: ReadOptions, charsets: Charsets): Value {
  const content = isQuoted(written) ? written.slice(1, -1).replace(/\\(["\\])/g, "$1") : written;
  const [prefix = "", declared] = (name.endsWith("*") && EXTENDED_VALUE.exec(content)) || [];
  const [word] = content.matchAll(ENCODED_WORD);
  const text = content.slice(prefix.length).replace(ENCODED_WORD, wordAsEscapes);
  const named = charsetIfKnown(declared ?? word?.[1], charsets) ?? namedCharset(options.charset, charsets);
  const pick = pickerOf(text, { charset: named?.name, hint: options.hint }, charsets);
  const field = readField(text, { start: 0, end: text.length }, false, pick);
  const isWhole = field.values.every(
    (value) => ![...piecesIn(field, value)].some(({ fault }) => isByteFault(fault)),
  );
  return { decoded: field.decoded, charset: named ?? field.values[0]?.charset, isWhole };
}

export function headerParams(text: string, options: ReadOptions, charsets: Charsets): HeaderParam[] {
  return [...text.matchAll(PARAM)].flatMap(({ 1: rawName, 2: equals, 3: rawValue = "", indices }) => {
    const name = rawName?.trimEnd();
    if (!name) return [];
    const value = rawValue.trimEnd();
    const start = indices?.[1]?.[0] ?? 0;
    const valueStart = indices?.[3]?.[0] ?? start + name.length;
    const end = valueStart + value.length;
    const written = { start: valueStart, end };
    return [
      { start, end, name, written, hasEquals: !!equals, ...decodeValue(name, value, options, charsets) },
    ];
  });
}

const escapeStrictly = (text: string): string => encodeWith(text, { mode: "rfc3986" }, UTF8_ONLY);

/** An ASCII name for old clients, and the real one for the rest: https://www.rfc-editor.org/rfc/rfc6266#appendix-D */
export function fileNameParams(name: string): string {
  const fallback = name.replace(/[^ -~]|["\\]|%(?=[\da-f]{2})/giu, "_");
  return `filename="${fallback}"${fallback === name ? "" : `; filename*=UTF-8''${escapeStrictly(name)}`}`;
}

export const isFileName = ({ name }: HeaderParam): boolean => /^filename\*?$/i.test(name);

/** Each of these goes with the separator before it, or at the start with the one after it. */
function removingEdits(params: readonly HeaderParam[], isRemoved: (param: HeaderParam) => boolean): Edit[] {
  const firstKept = params.findIndex((param) => !isRemoved(param));
  return params.flatMap((param, i) => {
    if (!isRemoved(param)) return [];
    return firstKept < 0 || i < firstKept
      ? [{ start: param.start, end: params[i + 1]?.start ?? param.end, text: "" }]
      : [{ start: params[i - 1]?.end ?? 0, end: param.end, text: "" }];
  });
}

/** Puts new text in the place of the first of some parameters, and removes the others. */
export function replacingEdits(
  params: readonly HeaderParam[],
  replaced: readonly HeaderParam[],
  text: string,
): Edit[] {
  const [first, ...others] = replaced;
  const removed = new Set(others);
  const edits = removingEdits(params, (param) => removed.has(param));
  return first ? [{ start: first.start, end: first.end, text }, ...edits] : edits;
}

export class HeaderParams implements ParamList {
  readonly #text: string;
  readonly #kind: HeaderKind;
  readonly #params: readonly HeaderParam[];
  readonly #pairs: readonly HeaderParam[];

  constructor(text: string, kind: HeaderKind, options: ReadOptions, charsets: Charsets) {
    this.#text = text;
    this.#kind = kind;
    this.#params = headerParams(text, options, charsets);
    this.#pairs = this.#params.filter(({ hasEquals }) => hasEquals);
  }

  get size(): number {
    return this.#pairs.length;
  }

  all(): QueryPair[] {
    return this.#pairs.map(({ name, decoded }) => [name, decoded]);
  }

  /** `filename*` answers for `filename`, as it does in browsers. */
  get(name: string): QueryPair[] {
    const named = this.#pairs.filter((param) => this.#isNamed(param, (other) => other === name));
    const extended = named.filter((param) => this.#kind === "disposition" && param.name.endsWith("*"));
    return (extended.length > 0 ? extended : named).map(({ decoded }) => [name, decoded]);
  }

  set(name: string, value: string): Edit[] {
    const isFile = this.#kind === "disposition" && /^filename\*?$/.test(name);
    const text = isFile ? fileNameParams(value) : `${escapeStrictly(name)}=${escapeStrictly(value)}`;
    const named = this.#pairs.filter((param) => (isFile ? isFileName(param) : param.name === name));
    if (named.length > 0) return replacingEdits(this.#params, isFile ? named : named.slice(0, 1), text);
    const end = this.#params.at(-1)?.end ?? 0;
    return [{ start: end, end, text: end > 0 ? `; ${text}` : text }];
  }

  removeMatching(test: (name: string) => boolean): Edit[] {
    return removingEdits(this.#params, (param) => param.hasEquals && this.#isNamed(param, test));
  }

  /** In Set-Cookie the first pair is the cookie, and the rest its attributes, so order is left alone there. */
  sort(): Edit[] {
    const hasAttributes = this.#params.some(({ name }) =>
      /^(?:path|domain|expires|max-age|samesite)$/i.test(name),
    );
    if (hasAttributes) return [];
    return sortingEdits(
      this.#text,
      this.#pairs,
      this.#pairs.toSorted((left, right) => compareText(left.name, right.name)),
    );
  }

  #isNamed({ name }: HeaderParam, test: (name: string) => boolean): boolean {
    return test(name) || (this.#kind === "disposition" && test(name.toLowerCase().replace(/\*$/, "")));
  }
}
