// The parameters of a Cookie, Set-Cookie or Content-Disposition header: parted by `;`, and with a `+` that is itself.
import { namedCharset, pickerOf, type Charsets } from "../charsets/catalog.ts";
import type { Charset } from "../codec/charset.ts";
import { encodeValue } from "../codec/value.ts";
import { base64Bytes } from "../url/base64.ts";
import { escapeByte, isByteFault } from "../url/escapes.ts";
import { slice, type Span } from "../url/spans.ts";
import type { Edit } from "../escaping/escaping.ts";
import { compareText } from "./build.ts";
import { fileNameParams } from "./disposition.ts";
import { piecesIn, readField } from "./field.ts";
import type { QueryPair } from "./form.ts";
import { sortingEdits, type ParamList } from "./param-list.ts";
import { charsetIfKnown, type ReadOptions } from "./parsed-url.ts";

export type HeaderKind = "cookie" | "set-cookie" | "disposition";

export interface HeaderParam extends Span {
  /** As written, with the `*` of `filename*`. */
  readonly name: string;
  /** As written, with any quotes. Empty for a word alone, such as `attachment` or `Secure`. */
  readonly written: Span;
  readonly hasEquals: boolean;
  /** For `filename*0*`, that of all the sections. */
  readonly decoded: string;
  /** The one that `filename*` names, or a legacy one that was guessed. */
  readonly charset: Charset | undefined;
  /** Whether all its bytes could be decoded. */
  readonly isWhole: boolean;
  /** Its place in a value that is split into sections, if they are all there. */
  readonly section: "first" | "later" | undefined;
}

/** IIS logs the space after each `;` as `+`, and CloudFront as `%20`. */
const PARAM =
  /(?:[\s;]|(?<=;)(?:\+|%20))*(?:([^=;]+)(?:(=\s*)("[^"\\]*(?:\\.[^"\\]*)*"(?=\s*(?:;|$))|[^;]*))?|=[^;]*)?/dg;
/** `UTF-8'ja'…`: https://www.rfc-editor.org/rfc/rfc8187#section-3.2 */
const EXTENDED_VALUE = /^([\w-]+)'[\w-]*'/;

/** Mail splits a long value into `filename*0*`, `filename*1*`…: https://www.rfc-editor.org/rfc/rfc2231#section-3 */
const SECTION = /\*(\d+)\*?$/;

const baseName = (name: string): string => name.toLowerCase().replace(/\*(?:\d+\*?)?$/, "");

const unquoted = (written: string): string =>
  /^".*"$/s.test(written) ? written.slice(1, -1).replace(/\\(["\\])/g, "$1") : written;

/** `=?UTF-8?B?…?=`, as mail names an attachment: https://www.rfc-editor.org/rfc/rfc2047#section-2 */
const ENCODED_WORD = /=\?([\w-]+)\?([bq])\?([^?\s]*)\?=(?:\s+(?==\?))?/gi;

function wordAsEscapes(word: string, _charset: string, encoding: string, data: string): string {
  const bytes = /b/i.test(encoding)
    ? base64Bytes(data)
    : unescape(data.replaceAll("%", "%25").replaceAll("_", " ").replaceAll("=", "%"));
  return bytes?.replace(/[^]/g, (byte) => escapeByte(byte.charCodeAt(0))) ?? word;
}

type Value = Pick<HeaderParam, "decoded" | "charset" | "isWhole">;

function decodeValue(name: string, content: string, options: ReadOptions, charsets: Charsets): Value {
  const [prefix = "", declared] = (name.endsWith("*") && EXTENDED_VALUE.exec(content)) || [];
  const [word] = content.matchAll(ENCODED_WORD);
  const text = content.slice(prefix.length).replace(ENCODED_WORD, wordAsEscapes);
  const named = charsetIfKnown(declared ?? word?.[1], charsets) ?? namedCharset(options.charset, charsets);
  const pick = pickerOf(text, { charset: named?.name ?? options.charset, hint: options.hint }, charsets);
  const field = readField(text, { start: 0, end: text.length }, false, pick);
  const isWhole = field.values.every(
    (value) => ![...piecesIn(field, value)].some(({ fault }) => isByteFault(fault)),
  );
  return { decoded: field.decoded, charset: named ?? field.values[0]?.charset, isWhole };
}

type WrittenParam = Omit<HeaderParam, keyof Value | "section">;

function splitParams(text: string): WrittenParam[] {
  return [...text.matchAll(PARAM)].flatMap(({ 1: rawName, 2: equals, 3: value = "", indices }) => {
    const name = rawName?.trimEnd();
    if (!name) return [];
    const start = indices?.[1]?.[0] ?? 0;
    const valueStart = indices?.[3]?.[0] ?? start + name.length;
    const end = valueStart + value.trimEnd().length;
    return [{ start, end, name, written: { start: valueStart, end }, hasEquals: !!equals }];
  });
}

/** The sections of each value that has them, in order. With one missing or repeated, they make no value. */
function splitValues(params: readonly WrittenParam[]): WrittenParam[][] {
  const numberOf = ({ name }: WrittenParam): number => Number(SECTION.exec(name)?.[1]);
  const byName = new Map<string, WrittenParam[]>();
  for (const param of params.filter(({ name }) => SECTION.test(name))) {
    const sections = byName.get(baseName(param.name)) ?? [];
    sections.push(param);
    byName.set(baseName(param.name), sections);
  }
  return [...byName.values()]
    .map((sections) => sections.sort((left, right) => numberOf(left) - numberOf(right)))
    .filter((sections) => sections.every((section, index) => numberOf(section) === index));
}

export function headerParams(
  text: string,
  kind: HeaderKind,
  options: ReadOptions,
  charsets: Charsets,
): HeaderParam[] {
  const params = splitParams(text);
  const values = kind === "disposition" ? splitValues(params) : [];
  const byFirst = new Map(values.map((sections) => [sections[0], sections]));
  const joined = new Set(values.flat());
  const contentOf = ({ name, written }: WrittenParam): string => {
    const content = unquoted(slice(text, written));
    // Only a section that ends in * has escapes.
    return kind === "disposition" && /\*\d+$/.test(name) ? content.replaceAll("%", "%25") : content;
  };
  return params.map((param) => {
    const content = (byFirst.get(param) ?? [param]).map(contentOf).join("");
    const section = byFirst.has(param) ? "first" : joined.has(param) ? "later" : undefined;
    return { ...param, ...decodeValue(param.name, content, options, charsets), section };
  });
}

/** Of the forms of one parameter, those that count: `filename*` wins over `filename`, as it does in browsers. */
export function preferredForm(forms: readonly HeaderParam[]): HeaderParam[] {
  const whole = forms.filter(({ name, section }) => section === "first" || !SECTION.test(name));
  const extended = whole.filter(({ name }) => name.includes("*"));
  return extended.length > 0 ? extended : whole;
}

const escapeStrictly = (text: string): string => encodeValue(text, "rfc3986");

/** Nothing decodes a cookie's name or an attribute, so only what would end one is escaped. */
const escapeName = (name: string): string => name.replace(/[\p{Cc} ;=]/gu, escapeStrictly);
const escapeAttribute = (value: string): string => value.replace(/[\p{Cc};]/gu, escapeStrictly);

/** https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#multipart-form-data */
const quoteForForm = (value: string): string => `"${value.replace(/[\n\r"]/g, escapeStrictly)}"`;

export const isFormPart = ([type]: readonly HeaderParam[]): boolean => /^form-data$/i.test(type?.name ?? "");

const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite|secure|httponly|partitioned|priority)$/i;

export const isFileName = ({ name }: HeaderParam): boolean => baseName(name) === "filename";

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
  /** Whether the first pair is a cookie and the rest its attributes, as in Set-Cookie. */
  readonly #hasAttributes: boolean;

  constructor(text: string, kind: HeaderKind, options: ReadOptions, charsets: Charsets) {
    this.#text = text;
    this.#kind = kind;
    this.#params = headerParams(text, kind, options, charsets);
    this.#pairs = this.#params.filter(({ hasEquals }) => hasEquals);
    this.#hasAttributes =
      kind === "set-cookie" ||
      (kind === "cookie" && this.#params.slice(1).some(({ name }) => COOKIE_ATTRIBUTE.test(name)));
  }

  get size(): number {
    return this.#pairs.length;
  }

  all(): QueryPair[] {
    return this.#pairs
      .filter(({ section }) => section !== "later")
      .map(({ name, decoded }) => [name, decoded]);
  }

  get(name: string): QueryPair[] {
    const named = this.#named(name);
    const hasForms = this.#kind === "disposition" && !name.includes("*");
    return (hasForms ? preferredForm(named) : named).map(({ decoded }) => [name, decoded]);
  }

  set(name: string, value: string): Edit[] {
    if (this.#kind === "disposition") return this.#setDisposition(baseName(name), value);
    const named = this.#named(name);
    const [first] = named;
    const isAttribute = this.#hasAttributes && first !== this.#params[0] && COOKIE_ATTRIBUTE.test(name);
    const written = isAttribute ? escapeAttribute(value) : escapeStrictly(value);
    if (!first) return this.#append(`${escapeName(name)}=${written}`);
    // A cookie may be named like one of its attributes.
    const replaced = this.#kind === "set-cookie" && first === this.#params[0] ? [first] : named;
    return replacingEdits(this.#params, replaced, `${first.name}=${written}`);
  }

  removeMatching(test: (name: string) => boolean): Edit[] {
    const isRemoved = (param: HeaderParam): boolean => param.hasEquals && this.#isNamed(param, test);
    // Without its cookie, the first attribute would become one.
    const losesCookie = this.#kind === "set-cookie" && this.#params.slice(0, 1).some(isRemoved);
    return removingEdits(this.#params, (param) => losesCookie || isRemoved(param));
  }

  /** A cookie must stay before its attributes, whose order means nothing. */
  sort(): Edit[] {
    if (this.#hasAttributes) return [];
    return sortingEdits(
      this.#text,
      this.#pairs,
      this.#pairs.toSorted((left, right) => compareText(left.name, right.name)),
    );
  }

  #setDisposition(name: string, value: string): Edit[] {
    const inForm = isFormPart(this.#params);
    const text =
      name === "filename" && !inForm
        ? fileNameParams(value)
        : `${escapeStrictly(name)}=${inForm ? quoteForForm(value) : escapeStrictly(value)}`;
    const forms = this.#named(name);
    return forms.length > 0 ? replacingEdits(this.#params, forms, text) : this.#append(text);
  }

  #append(pair: string): Edit[] {
    const end = this.#params.at(-1)?.end ?? 0;
    return [{ start: end, end, text: end > 0 ? `; ${pair}` : pair }];
  }

  /** An attribute's name is in any letter case. */
  #named(name: string): HeaderParam[] {
    const isAttribute = (param: HeaderParam): boolean =>
      this.#kind === "set-cookie" &&
      param !== this.#params[0] &&
      param.name.toLowerCase() === name.toLowerCase();
    return this.#pairs.filter(
      (param) => isAttribute(param) || this.#isNamed(param, (other) => other === name),
    );
  }

  #isNamed({ name }: HeaderParam, test: (name: string) => boolean): boolean {
    return test(name) || (this.#kind === "disposition" && test(baseName(name)));
  }
}
