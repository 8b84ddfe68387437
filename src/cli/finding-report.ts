// A URL's findings in full, as inspect and diff print them.
import type { Finding } from "../inspect/types.ts";
import { FINDING_NOTICES } from "../messages/command/findings.ts";
import { describeFinding } from "../report/describe.ts";
import { afterFix, beforeFix, entriesOf, type Entry, type MarkedText } from "../report/findings.ts";
import type { Masked } from "../report/mask.ts";
import { slice } from "../url/spans.ts";
import { headingOf, SEVERITY_STYLES } from "./findings.ts";
import { currentLanguage, localized } from "./language.ts";
import { STDOUT } from "./system.ts";
import { paint, shorten, showControls, underline } from "./terminal.ts";

/** How much is shown of a fix, and of the URL on each side of it. */
const FIX_LENGTH = 10_000;
const CONTEXT_LENGTH = 200;
/** The report is for people, who have --json for the rest. */
const MAX_OF_KIND = 5;

function fixLine(finding: Finding, { text: fixed, marks }: MarkedText): string {
  const notices = localized(FINDING_NOTICES);
  const limit = finding.index + FIX_LENGTH;
  let [line, copied] = ["", 0];
  for (const [position, span] of marks.entries()) {
    if (span.start > limit) break;
    line += shorten(fixed.slice(copied, span.start), position === 0 ? CONTEXT_LENGTH : FIX_LENGTH, "end");
    line += paint(STDOUT, "green", shorten(slice(fixed, span), FIX_LENGTH));
    copied = span.end;
  }
  const label =
    finding.severity === "note" ? notices.offeredFix : finding.safe ? notices.fix : notices.guessedFix;
  return `${label}: ${line}${shorten(fixed.slice(copied), CONTEXT_LENGTH)}`;
}

function entryLines({ first, places }: Entry, masked: Masked): string[] {
  const fixed = afterFix(first, masked);
  const details = [
    ...places
      .map((place) => beforeFix(place, masked))
      .flatMap(({ text, marks }) => underline(STDOUT, text, marks, SEVERITY_STYLES[first.severity])),
    showControls(describeFinding(first, { lang: currentLanguage() }).explanation),
    ...(fixed ? [fixLine(first, fixed)] : []),
  ];
  return ["", headingOf(STDOUT, first), ...details.map((line) => `  ${line}`)];
}

/** Each entry starts with an empty line. */
export function findingLines(findings: readonly Finding[], masked: Masked): string[] {
  const notices = localized(FINDING_NOTICES);
  return entriesOf(findings, masked).flatMap(({ places }) => [
    ...entriesOf(places.slice(0, MAX_OF_KIND), masked, "notes").flatMap((entry) => entryLines(entry, masked)),
    ...(places.length > MAX_OF_KIND ? [`  ${notices.moreOfKind(places.length - MAX_OF_KIND)}`] : []),
  ]);
}
