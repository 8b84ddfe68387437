// A field is a stretch that is decoded as a whole: a segment, a host, a parameter's name or its value.
import type { CharsetPicker } from "../charsets/picker.ts";
import type { Charset } from "../codec/charset.ts";
import { unescapeText } from "../codec/unescape.ts";
import { utf8 } from "../codec/utf8.ts";
import { piecesOf, type Piece } from "../url/escapes.ts";
import {
  applySplices,
  locatorFrom,
  locatorThrough,
  slice,
  type Locator,
  type Span,
  type Splice,
} from "../url/spans.ts";
import { escapedValues } from "../url/values.ts";

/** A value that contains a `%`, within a field. Its span counts in the field's `raw`. */
export interface EscapedValue extends Span {
  /** None for cut-off UTF-8 and binary data, which stay as written. */
  readonly charset: Charset | undefined;
}

export interface Field extends Span {
  readonly raw: string;
  readonly decoded: string;
  readonly plusAsSpace: boolean;
  readonly values: readonly EscapedValue[];
}

const NO_VALUES: readonly EscapedValue[] = [];
const LENIENT = { staysEscaped: "", skipsFaults: true, readsPercentU: true };

export const withSpaces = (raw: string, plusAsSpace: boolean): string =>
  plusAsSpace && raw.includes("+") ? raw.replaceAll("+", " ") : raw;

export function readField(text: string, span: Span, plusAsSpace: boolean, pick: CharsetPicker): Field {
  const { start, end } = span;
  const raw = text.slice(start, end);
  const spaced = withSpaces(raw, plusAsSpace);
  if (!raw.includes("%")) return { start, end, raw, decoded: spaced, plusAsSpace, values: NO_VALUES };

  const values: EscapedValue[] = [];
  const splices: Splice[] = [];
  for (const value of escapedValues(raw)) {
    const charset = pick(start + value.start, start + value.end);
    const written = slice(raw, value);
    const decoded =
      charset && unescapeText({ text: written, spaced: slice(spaced, value), ...LENIENT }, charset);
    values.push({ start: value.start, end: value.end, charset });
    splices.push({
      start: value.start,
      end: value.end,
      text: typeof decoded === "string" ? decoded : written,
    });
  }
  // slice() gives back the room that push() reserves, which a million fields would feel.
  return { start, end, raw, decoded: applySplices(spaced, splices), plusAsSpace, values: values.slice() };
}

export const isUtf8Field = ({ values }: Field): boolean => values.every(({ charset }) => charset === utf8);

export const legacyCharsetOf = ({ values }: Field): Charset | undefined =>
  values.find(({ charset }) => charset && charset !== utf8)?.charset;

/** What each `%` of a value starts; one with no charset is read as UTF-8. Spans count in the field's `raw`. */
export function* piecesIn({ raw, plusAsSpace }: Field, value: EscapedValue): Generator<Piece & Span> {
  const written = slice(raw, value);
  const ascii = { spaced: withSpaces(written, plusAsSpace), staysEscaped: "" };
  for (const { start, end, text, fault } of piecesOf(written, value.charset ?? utf8, ascii)) {
    yield { start: value.start + start, end: value.start + end, text, fault };
  }
}

function* decodedPieces(field: Field): Generator<Splice> {
  for (const value of field.values) {
    if (value.charset) for (const piece of piecesIn(field, value)) if (!piece.fault) yield piece;
  }
}

/** From the field's decoded text to the text that it was read from. */
export const locatorOf = (field: Field): Locator =>
  field.values.length === 0
    ? locatorFrom(field.start)
    : locatorThrough(field.raw, () => decodedPieces(field), field.start);
