// Explains bad input: where, why, the flag that helps, and any other readings.
import { blamedCharset, namedCharset } from "../charsets/catalog.ts";
import { certaintyOf, fromDifference } from "../charsets/presentation.ts";
import { isAutoLabel } from "../codec/charset.ts";
import type { Candidate, ErrorCode, UrlCodecError } from "../codec/errors.ts";
import { factsOf, MEBIBYTE } from "../codec/fault-facts.ts";
import { NOTICES, type Suggestion } from "../messages/command/notices.ts";
import { FAULT_CAUSES } from "../messages/faults.ts";
import { LineError } from "../stream/line-error.ts";
import { positionAfter } from "../url/characters.ts";
import { lineAround, slice } from "../url/spans.ts";
import { valueAround } from "../url/values.ts";
import type { Invocation } from "./arguments.ts";
import { CHARSETS } from "./charsets.ts";
import type { BadInput } from "./failure.ts";
import { localized } from "./language.ts";
import { masked } from "./passwords.ts";
import { STDERR } from "./system.ts";
import { columns, paint, shorten, underline } from "./terminal.ts";

const SUGGESTIONS: Readonly<Record<ErrorCode, Suggestion>> = {
  "bad-escape": "literalPercent",
  "percent-u": "readPercentU",
  truncated: "keepCut",
  "invalid-bytes": "keepBytes",
  "lone-surrogate": "keepSurrogate",
  unmappable: "useNcr",
  "bad-host": "fixHost",
  "too-large": "splitInput",
};

const READINGS_SHOWN = 3;
const READING_LENGTH = 40;

function readingLines(candidates: readonly Candidate[]): string[] {
  if (candidates.length === 0) return [];
  const { readings, doubtful } = localized(NOTICES);
  const rows = candidates.slice(0, READINGS_SHOWN).map(({ charset, text, confidence }) => {
    const doubt = certaintyOf(confidence) === "doubtful" ? paint(STDERR, "dim", `  (${doubtful})`) : "";
    return [`-c ${charset}`, shorten(fromDifference(text, READING_LENGTH), READING_LENGTH) + doubt];
  });
  return [readings, ...columns(rows, "  ")];
}

function underlineInLine({ index, length }: UrlCodecError, text: string): string[] {
  const line = lineAround(text, index);
  const start = index - line.start;
  return underline(STDERR, slice(text, line), [{ start, end: start + length }], "red");
}

function causeOf(error: UrlCodecError, text: string, invocation: Invocation): string {
  const label = invocation.last("charset") ?? "utf-8";
  const { name: charset } =
    namedCharset(label, CHARSETS) ?? blamedCharset(valueAround(text, error.index), label, CHARSETS);
  return localized(FAULT_CAUSES)[error.code](factsOf(error, text, charset, (span) => shorten(span, 24)));
}

export function faultReport(
  { fault: error, input, source, position }: BadInput,
  invocation: Invocation,
): string {
  const notices = localized(NOTICES);
  const inLine = error instanceof LineError ? error : undefined;
  const text = inLine?.lineText ?? input;
  const isTooLarge = error.code === "too-large";
  const { line, column } =
    position ??
    positionAfter({ line: inLine?.line ?? 1, column: 1 }, text.slice(0, isTooLarge ? 0 : error.index));
  const place = notices.place(source, line, column);

  // Each reading is as long as the text, which is not worth it for a huge one.
  const candidates = (text.length <= MEBIBYTE && error.candidates) || [];
  const [cause, suggestion]: [string, Suggestion] = inLine?.isFileCharset
    ? [notices.notInFileCharset, "nameInputCharset"]
    : [causeOf(error, text, invocation), candidates.length > 0 ? "nameCharset" : SUGGESTIONS[error.code]];
  const advisesAuto = suggestion === "nameCharset" || suggestion === "keepBytes";
  const advice = advisesAuto && isAutoLabel(invocation.last("charset") ?? "") ? "guessFailed" : suggestion;
  const details = [
    ...(isTooLarge ? [] : underlineInLine(error, masked(text, invocation).shown)),
    ...readingLines(candidates),
    // The other commands have none of the flags that the suggestions name.
    ...(suggestion === "nameInputCharset" || /^(en|de)code$/.test(invocation.command ?? "")
      ? [notices.suggestions[advice]]
      : []),
  ];
  return [`${place}: ${paint(STDERR, "bold", cause)}`, ...details].join("\n  ");
}
