// bad-escape, truncated and invalid-bytes: escapes that cannot be decoded.
//
// A % with no two hex digits after it is one of three things. After a number it is a percent sign, and only then
// is its fix safe. Where the text ends, it is the start of an escape that was cut off, and has no fix. Anywhere
// else it is a stray, and its fix is a guess. A placeholder's % is left to `checks.ts`.
import type { Charsets } from "../../charsets/catalog.ts";
import { isCutOffUtf8, utf8 } from "../../codec/utf8.ts";
import { piecesIn, readField, type EscapedValue, type Field } from "../../query/field.ts";
import { cutAt, isByteFault, unescapeAscii } from "../../url/escapes.ts";
import { slice, type Span } from "../../url/spans.ts";
import type { Draft } from "../draft.ts";
import { isEscapeOutput } from "./old-encodings.ts";

/** `50`, `2.5` or `SAVE20`, unlike the end of an ID such as `a8f3` or `2024`. */
const NUMBER_AT_END = /(?:^|[^a-z\d])(?:[a-z]{3,})?\d{1,3}(?:\.\d+)?$/i;
/** Browsers leave these and a % as they are. An encoder that escapes them escapes a % too. */
const ESCAPED_DELIMITER = /%(?:2[356BCF]|3[ABDF]|40)/i;
const WORD_LENGTH = 32;

/** Whether the % at `index` follows a number. The last digit of an escape is none. */
function isPercentage(raw: string, index: number): boolean {
  const before = raw.slice(Math.max(0, index - WORD_LENGTH), index);
  return NUMBER_AT_END.test(unescapeAscii(before.replace(/%[89a-f][\da-f]/gi, "\x80")));
}

function draftForStrays(field: Field, { start, end }: Span): Draft {
  const evidence = end - start === 1 && isPercentage(field.raw, start - field.start) ? "certain" : "probable";
  const repair = [{ start, end, text: "%25".repeat(end - start) }];
  return { diagnosis: { code: "bad-escape" }, start, end, evidence, repair };
}

function draftForCut(field: Field, { charset = utf8 }: EscapedValue, start: number, end: number): Draft {
  const before = { start: 0, end: start - field.start };
  const survived = readField(field.raw, before, field.plusAsSpace, () => charset).decoded;
  return { diagnosis: { code: "truncated", details: { survived } }, start, end };
}

/** Where the cut ends, if the % at `index` was the start of an escape; otherwise -1. */
function cutInsideEscape(raw: string, value: Span, index: number, endsUrl: boolean): number {
  const cut = cutAt(raw, index);
  if (cut < 0 || raw[index - 1] === "%") return -1;
  const before = raw.slice(value.start, index);
  const hasDigit = cut > index + 1;
  if (!hasDigit && isPercentage(raw, index) && !ESCAPED_DELIMITER.test(before)) return -1;
  if (endsUrl && /^(?:\.{3}|…|%E2%80%A6)?$/i.test(raw.slice(cut))) return cut;
  // A value inside the URL may have been cut to a length, if an encoder wrote it: `%E6%9D%B1%`, `a%20b%2`.
  return (hasDigit ? /%[\da-f]{2}/i : /%[89a-f][\da-f]$/i).test(before) ? cut : -1;
}

function checkValue(field: Field, value: EscapedValue, endsUrl: boolean): Draft[] {
  const strayRuns: { start: number; end: number }[] = [];
  let badBytes: (Span & { fault: string }) | undefined;
  for (const piece of piecesIn(field, value)) {
    const cut =
      piece.fault === "bad-escape" && value.end - piece.start < 16
        ? cutInsideEscape(field.raw, value, piece.start, endsUrl)
        : -1;
    const fault = cut < 0 ? piece.fault : "truncated";
    const start = field.start + piece.start;
    const end = field.start + Math.max(piece.end, cut);
    if (fault === "bad-escape") {
      const run = strayRuns.at(-1);
      if (run?.end === start) run.end = end;
      else strayRuns.push({ start, end });
    } else if (isByteFault(fault)) {
      // The first fault names the finding: binary data may well end in what looks like half a character.
      badBytes = { fault: badBytes?.fault ?? fault, start: badBytes?.start ?? start, end };
    }
  }
  const drafts = strayRuns.map((run) => draftForStrays(field, run));
  if (!badBytes || isEscapeOutput(field, value)) return drafts;
  const { fault, start, end } = badBytes;
  return drafts.concat(
    fault === "truncated" || (!value.charset && isCutOffUtf8(slice(field.raw, value)))
      ? draftForCut(field, value, start, end)
      : { diagnosis: { code: "invalid-bytes" }, start, end },
  );
}

/** A value that is text in no charset may still be cut-off text in a legacy one. */
function withCutOffCharset(field: Field, value: EscapedValue, charsets: Charsets): EscapedValue {
  const written = slice(field.raw, value);
  if (value.charset || isCutOffUtf8(written)) return value;
  return { ...value, charset: charsets.tables().cutOffCharset(written) };
}

export function findBrokenEscapes(field: Field, endsUrl: boolean, charsets: Charsets): Draft[] {
  return field.values.flatMap((value) =>
    checkValue(field, withCutOffCharset(field, value, charsets), endsUrl),
  );
}
