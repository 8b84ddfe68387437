// A URL's findings in full, as inspect and diff print them.
import { describeFinding } from "../describe.ts";
import { damagedSpans, fixedSpans } from "../inspect/marks.ts";
import { groupFindings } from "../inspect/repair.ts";
import { shownFixed, withoutSecrets, type Masked } from "../inspect/secrets.ts";
import type { Finding } from "../inspect/types.ts";
import { FINDING_NOTICES } from "../messages/command/findings.ts";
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

function fixLine(finding: Finding, masked: Masked): string {
  const notices = localized(FINDING_NOTICES);
  const fixed = shownFixed(finding, masked);
  const limit = finding.index + FIX_LENGTH;
  let [line, copied] = ["", 0];
  for (const [position, span] of fixedSpans(finding, masked.url).entries()) {
    if (span.start > limit) break;
    line += shorten(fixed.slice(copied, span.start), position === 0 ? CONTEXT_LENGTH : FIX_LENGTH, "end");
    line += paint(STDOUT, "green", shorten(slice(fixed, span), FIX_LENGTH));
    copied = span.end;
  }
  const label =
    finding.severity === "note" ? notices.offeredFix : finding.safe ? notices.fix : notices.guessedFix;
  return `${label}: ${line}${shorten(fixed.slice(copied), CONTEXT_LENGTH)}`;
}

/** One entry: a finding, or notes of one kind. */
function entryLines(findings: readonly [Finding, ...Finding[]], masked: Masked): string[] {
  const first = withoutSecrets(findings[0], masked);
  const details = [
    ...findings.flatMap((finding) =>
      underline(STDOUT, masked.shown, damagedSpans(finding), SEVERITY_STYLES[first.severity]),
    ),
    showControls(describeFinding(first, { lang: currentLanguage() }).explanation),
    ...(first.fix === undefined ? [] : [fixLine(first, masked)]),
  ];
  return ["", headingOf(STDOUT, first), ...details.map((line) => `  ${line}`)];
}

/** Each entry starts with an empty line. */
export function findingLines(findings: readonly Finding[], masked: Masked): string[] {
  const notices = localized(FINDING_NOTICES);
  return groupFindings(findings, "all").flatMap((kind) => [
    ...groupFindings(kind.slice(0, MAX_OF_KIND)).flatMap((entry) => entryLines(entry, masked)),
    ...(kind.length > MAX_OF_KIND ? [`  ${notices.moreOfKind(kind.length - MAX_OF_KIND)}`] : []),
  ]);
}
