// What the commands that inspect have in common: their settings, and how they print findings.
import { isOwnFinding, type LinkFinding } from "../check/link-findings.ts";
import { readingBesideUtf8 } from "../inspect/hints.ts";
import type { Finding } from "../inspect/types.ts";
import { FINDING_NOTICES } from "../messages/command/findings.ts";
import { NOTICES } from "../messages/command/notices.ts";
import { titleOfFileFinding } from "../messages/command/targets.ts";
import { SEVERITY_NAMES } from "../messages/findings/names.ts";
import type { ReadOptions } from "../query/parsed-url.ts";
import { describeFinding } from "../report/describe.ts";
import { afterFix, beforeFix, entriesOf, type Entry, type MarkedText } from "../report/findings.ts";
import type { Masked } from "../report/mask.ts";
import type { ReportSettings } from "../report/report.ts";
import { slice } from "../url/spans.ts";
import type { Invocation } from "./arguments.ts";
import { CHARSETS } from "./charsets.ts";
import { Failure } from "./failure.ts";
import { currentLanguage, localized } from "./language.ts";
import { hidesSecrets } from "./passwords.ts";
import { STDOUT } from "./system.ts";
import { paint, shorten, showControls, underline, type Style } from "./terminal.ts";

const SEVERITY_STYLES: Readonly<Record<Finding["severity"], Style>> = {
  error: "red",
  warning: "yellow",
  note: "cyan",
};

export const readOptionsOf = (invocation: Invocation): ReadOptions => ({
  hint: invocation.last("hint"),
  charset: invocation.last("charset"),
});

/** JSON is for programs, and is never masked. */
export const reportSettingsOf = (invocation: Invocation): ReportSettings => ({
  options: readOptionsOf(invocation),
  charsets: CHARSETS,
  hidesSecrets: hidesSecrets(invocation) && !invocation.has("json"),
});

/** A notice, if a URL that passes for UTF-8 is more likely in a legacy charset. */
export function doubtOfUtf8(url: string, { hint }: ReadOptions): string | undefined {
  const reading = readingBesideUtf8(url, hint, CHARSETS);
  return reading && localized(NOTICES).alsoLegacy(reading.charset, shorten(showControls(reading.text), 40));
}

/** Each part and its findings take up to a kilobyte, and a heap may be as small as 512 MB. */
const MAX_PARTS = 300_000;

export function withinPartLimit(url: string): string {
  const count = url.length > MAX_PARTS ? (url.match(/[/&\\]|%(?:25)*(?:2F|26)/gi)?.length ?? 0) : 0;
  if (count > MAX_PARTS) throw new Failure(localized(FINDING_NOTICES).tooManyParts(MAX_PARTS));
  return url;
}

/** `Stray % sign [bad-escape]` */
export function titleOf(finding: LinkFinding): string {
  const lang = currentLanguage();
  const title = isOwnFinding(finding)
    ? describeFinding(finding, { lang }).title
    : titleOfFileFinding(finding, lang);
  return `${showControls(title)} [${finding.code}]`;
}

/** The title, after the severity. */
export const headingOf = (descriptor: number, finding: LinkFinding): string =>
  `${paint(descriptor, SEVERITY_STYLES[finding.severity], localized(SEVERITY_NAMES)[finding.severity])}: ${titleOf(finding)}`;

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
