// legacy-charset and percent-u: text that is escaped in a way that servers no longer expect.
import type { Charsets } from "../../charsets/catalog.ts";
import { utf8 } from "../../codec/utf8.ts";
import { piecesIn, type EscapedValue, type Field } from "../../query/field.ts";
import { NON_ASCII_ESCAPE } from "../../url/escapes.ts";
import { byStart, spliceMatches, type Splice } from "../../url/spans.ts";
import { repairing, withoutRepair, type Draft } from "../draft.ts";

const PERCENT_U = /%u[\da-fA-F]{4}/;
const PERCENT_U_RUN = /(?:%u[\da-fA-F]{4}){1,1024}(?:%u[dD][c-fC-F][\da-fA-F]{2})?/g;
const HIGH_BYTE = new RegExp(NON_ASCII_ESCAPE, "gi");

/** Beside `%u6F22`, JavaScript's `escape` writes é as `%E9`: such bytes are part of the same fault. */
export function isEscapeOutput({ raw }: Field, { start, end, charset }: EscapedValue): boolean {
  return charset !== utf8 && !charset?.shifts && PERCENT_U.test(raw.slice(start, end));
}

export function findPercentU(field: Field): Draft[] {
  if (!PERCENT_U.test(field.raw)) return [];
  const units = spliceMatches(field.raw, field.start, PERCENT_U_RUN, ([run]) => unescape(run));
  const latin1 = field.values
    .filter((value) => isEscapeOutput(field, value))
    .flatMap(({ start, end }) =>
      spliceMatches(field.raw.slice(start, end), field.start + start, HIGH_BYTE, ([byte]) => unescape(byte)),
    );
  const decoded = units.concat(latin1).sort(byStart);
  const escaped = decoded.map((splice) => ({
    ...splice,
    text: encodeURIComponent(splice.text.toWellFormed()),
  }));
  const drafts = repairing({ code: "percent-u" }, escaped);
  // Half of a surrogate pair has no UTF-8.
  return decoded.every(({ text }) => text.isWellFormed()) ? drafts : drafts.map(withoutRepair);
}

export function findLegacyCharset(field: Field): Draft[] {
  const repair: Splice[] = [];
  let charset: string | undefined;
  for (const value of field.values) {
    if (!value.charset || value.charset === utf8 || isEscapeOutput(field, value)) continue;
    const pieces = [...piecesIn(field, value)];
    if (pieces.some(({ fault }) => fault && fault !== "bad-escape")) continue;
    charset ??= value.charset.name;
    for (const { start, end, text, fault } of pieces) {
      const isAsciiEscape = end - start === 3 && text < "\x80";
      if (fault || isAsciiEscape || !text.isWellFormed()) continue;
      repair.push({ start: field.start + start, end: field.start + end, text: encodeURIComponent(text) });
    }
  }
  return charset ? repairing({ code: "legacy-charset", details: { charset } }, repair) : [];
}

/** With `ie=Shift_JIS`, the label and all the values that it speaks for change in one step. */
export function withCharsetLabels(drafts: Draft[], text: string, charsets: Charsets): Draft[] {
  const isLegacy = ({ diagnosis }: Draft): boolean => diagnosis.code === "legacy-charset";
  const first = drafts.find(isLegacy);
  if (!first) return drafts;
  const labels = [...charsets.tables().charsetLabels(text)].filter(({ charset }) => charset !== utf8);
  if (labels.length === 0) return drafts;
  const repair = drafts
    .filter(isLegacy)
    .flatMap((draft) => draft.repair ?? [])
    .concat(labels.map(({ start, end }) => ({ start, end, text: utf8.name })));
  return drafts.filter((draft) => !isLegacy(draft)).concat(repairing(first.diagnosis, repair.sort(byStart)));
}
