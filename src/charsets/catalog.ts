// Every charset, as a value to pass in. The tables outweigh all other code, so each program supplies them in
// its own way: the library imports them, the command loads them on first use, and the page fetches them.
import type * as Legacy from "./legacy.ts";
import {
  firstFault,
  picksByValue,
  type Catalog,
  type Charset,
  type Reading,
  type Round,
} from "../codec/charset.ts";
import type { Fault } from "../codec/errors.ts";
import { checkOption } from "../codec/options.ts";
import { isCutOffUtf8, isUtf8Label, utf8 } from "../codec/utf8.ts";
import type { Span } from "../url/spans.ts";
import { formPicker } from "./form-picker.ts";
import { firstFitting, guessingPicker, unescapePicking, type CharsetPicker } from "./picker.ts";

export type Tables = typeof Legacy;

export interface Charsets extends Catalog {
  /** Never called for UTF-8 work. */
  readonly tables: () => Tables;
}

export function createCharsets(tables: () => Tables): Charsets {
  const unescape = (round: Round, reading: Reading, pick: CharsetPicker): string | Fault =>
    unescapePicking(round, pick, (value) => blamedCharset(value, reading.charset, charsets));
  const charsets: Charsets = {
    tables,
    find: (label) => (isUtf8Label(label) ? utf8 : tables().findCharset(label)),
    unescapeByValue: (round, reading) => unescape(round, reading, pickerOf(round.text, reading, charsets)),
    formUnescaper(form, reading) {
      const pick = pickerOf(form, reading, charsets, { start: 0, end: form.length });
      return (round, offset) => unescape(round, reading, (start, end) => pick(offset + start, offset + end));
    },
    formPicker(text, form, { charset, hint }) {
      const list = charset && picksByValue(charset) ? charset : undefined;
      return pickerOf(text, { charset: list, hint, isCautious: !charset }, charsets, form);
    },
    couldBeIn: (value, charset) => tables().couldBeIn(value, charset),
    candidatesFor: (text, options) => tables().candidatesFor(text, options),
  };
  return charsets;
}

/** The one charset that a label names; none for `"auto"`, a list or no label. */
export function namedCharset(label: string | undefined, catalog: Catalog): Charset | undefined {
  checkOption(label, "charset", "string");
  return label === undefined || picksByValue(label) ? undefined : catalog.find(label);
}

export const listedCharsets = (label: string | undefined, catalog: Catalog): Charset[] | undefined =>
  label?.includes(",") ? label.split(",").map((each) => catalog.find(each)) : undefined;

/** For a value that got no charset, the one whose fault is worth telling: a cut is not the first byte's fault. */
export function blamedCharset(value: string, label: string | undefined, charsets: Charsets): Charset {
  const listed = listedCharsets(label, charsets);
  if (!listed) return (!isCutOffUtf8(value) && charsets.tables().cutOffCharset(value)) || utf8;
  const withFault = (code: string): Charset | undefined =>
    listed.find((charset) => firstFault(value, charset).fault === code);
  return firstFitting(value, listed) ?? withFault("truncated") ?? withFault("invalid-bytes") ?? utf8;
}

/** Which charset each value of a text has: the named one, a list's, or a guess, in which a `form`'s values agree. */
export function pickerOf(text: string, reading: Reading, charsets: Charsets, form?: Span): CharsetPicker {
  const named = namedCharset(reading.charset, charsets);
  if (named) return () => named;
  const listed = listedCharsets(reading.charset, charsets);
  // A list asks for no guess, so in a form, where a stray % is no error, a look-alike stays as written.
  const isCautious = reading.isCautious || form !== undefined;
  if (listed) return (start, end) => firstFitting(text.slice(start, end), listed, isCautious);
  const pick = guessingPicker(text, reading, charsets.tables);
  return form ? formPicker(text, form, pick, charsets.tables) : pick;
}
