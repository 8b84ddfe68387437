// Every charset, as a value to pass in. The tables outweigh all other code, so each program supplies them in
// its own way: the library imports them, the command loads them on first use, and the page fetches them.
import type * as Legacy from "./legacy.ts";
import { isAutoLabel, type Catalog, type Charset } from "../codec/charset.ts";
import { checkOption } from "../codec/options.ts";
import { isUtf8Label, utf8 } from "../codec/utf8.ts";
import type { Span } from "../url/spans.ts";
import { formPicker } from "./form-picker.ts";
import { charsetPicker, unescapeGuessing, type CharsetPicker } from "./picker.ts";

export type Tables = typeof Legacy;

export interface Charsets extends Catalog {
  /** Never called for UTF-8 work. */
  readonly tables: () => Tables;
}

export function createCharsets(tables: () => Tables): Charsets {
  return {
    tables,
    find: (label) => (isUtf8Label(label) ? utf8 : tables().findCharset(label)),
    unescapeGuessing: (round, hint) => unescapeGuessing(round, charsetPicker(round.text, hint, tables)),
    formUnescaper(form, hint) {
      const pick = formPicker(form, { start: 0, end: form.length }, hint, tables);
      return (round, offset) => unescapeGuessing(round, (start, end) => pick(offset + start, offset + end));
    },
    formPicker: (text, form, hint) => formPicker(text, form, hint, tables),
    couldBeIn: (value, charset) => tables().couldBeIn(value, charset),
    candidatesFor: (text, options) => tables().candidatesFor(text, options),
  };
}

/** The charset that a label names; none for `"auto"` or no label. */
export function namedCharset(label: string | undefined, catalog: Catalog): Charset | undefined {
  checkOption(label, "charset", "string");
  return label === undefined || isAutoLabel(label) ? undefined : catalog.find(label);
}

export interface Reading {
  /** A label, or none or `"auto"` to guess. */
  readonly charset?: string | undefined;
  readonly hint?: string | undefined;
}

/** Which charset each value of a text has: the named one, or else a guess, in which a `form`'s values agree. */
export function pickerOf(
  text: string,
  { charset, hint }: Reading,
  charsets: Charsets,
  form?: Span,
): CharsetPicker {
  const named = namedCharset(charset, charsets);
  if (named) return () => named;
  return form ? formPicker(text, form, hint, charsets.tables) : charsetPicker(text, hint, charsets.tables);
}
