// What a program wrote in place of the text, or of the value, that it should have written.
import type { Field } from "../../query/field.ts";
import type { ParsedPart } from "../../query/parsed-url.ts";
import { isVisibleNonAscii } from "../../url/characters.ts";
import { spliceMatches } from "../../url/spans.ts";
import { markingValue, repairingValue, type Draft } from "../draft.ts";

export const findReplacementCharacters = (field: Field): Draft[] =>
  markingValue({ code: "replacement-character" }, field, /\ufffd+/g);

/** A form in a legacy charset sends `&#10003;` for a character that the charset lacks. */
export function findFormReferences(field: Field): Draft[] {
  const references = spliceMatches(field.decoded, 0, /&#(\d{3,7});/g, ([, digits]) =>
    Number(digits) <= 0x10ffff ? String.fromCodePoint(Number(digits)) : "",
  );
  const visible = references.filter(({ text }) => isVisibleNonAscii(text) && text !== "\ufffd");
  return repairingValue({ code: "form-reference" }, field, visible);
}

const STRINGIFIED_OBJECT = /\[object [A-Z]\w{1,63}\]/g;
/** Python prints bytes as `b'…'`. */
const BYTES_LITERAL = /^b'(?=[^']+'$)/;
/** In a parameter, quotes are as likely a phrase to search for. */
const STRING_LITERAL = /^(["'])(?=[^"'\s]+\1$)/;

export function findStringifiedValue(part: ParsedPart): Draft[] {
  const { kind, value } = part;
  if (!["param", "segment", "host"].includes(kind)) return [];
  const diagnosis = { code: "stringified-value" } as const;
  const opener =
    BYTES_LITERAL.exec(value.decoded) ?? (kind === "segment" && STRING_LITERAL.exec(value.decoded));
  if (opener) {
    const { length } = value.decoded;
    const quotes = [
      { start: 0, end: opener[0].length, text: "" },
      { start: length - 1, end: length, text: "" },
    ];
    return repairingValue(diagnosis, value, quotes, "lone");
  }
  if (!/^(?:undefined|NaN)$/.test(value.raw)) return markingValue(diagnosis, value, STRINGIFIED_OBJECT);
  // A manual has a page on undefined, and people search for it. No host has that name.
  return [{ diagnosis, start: value.start, end: value.end, evidence: kind === "host" ? "probable" : "lone" }];
}
