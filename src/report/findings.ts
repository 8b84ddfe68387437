// The list of a report's findings, and the characters that it marks before and after a fix.
import { isProblem } from "../inspect/gravity.ts";
import { applyFixes, groupFindings } from "../inspect/repair.ts";
import type { Finding, Severity } from "../inspect/types.ts";
import type { Span } from "../url/spans.ts";
import { maskFixed, withoutSecrets, type Masked } from "./mask.ts";

/** The findings of one kind. */
export interface Entry {
  /** The one to put into words. It quotes no secret. */
  readonly first: Finding;
  readonly places: readonly Finding[];
  readonly fixable: readonly Finding[];
  /** A note's fix is only offered, and is no part of a repair. */
  readonly isRepairable: boolean;
  readonly isGuess: boolean;
}

/** With `joins` set to `notes`, each error and each warning is an entry by itself. */
export function entriesOf(
  findings: readonly Finding[],
  masked: Masked,
  joins: "notes" | "all" = "all",
): Entry[] {
  return groupFindings(findings, joins).map((places) => {
    const fixable = places.filter(({ fix }) => fix !== undefined);
    const isRepairable = fixable.some(isProblem);
    const isGuess = isRepairable && fixable.some(({ safe }) => !safe);
    return { first: withoutSecrets(places[0], masked), places, fixable, isRepairable, isGuess };
  });
}

const RANKS: Readonly<Record<Severity, number>> = { error: 0, warning: 1, note: 2 };

/** The entries of all that was pasted, such as a command's link and its body, gravest first. */
export const rankedEntries = (reports: readonly (Masked & { findings: readonly Finding[] })[]): Entry[] =>
  reports
    .flatMap((report) => entriesOf(report.findings, report))
    .sort((a, b) => RANKS[a.first.severity] - RANKS[b.first.severity]);

export interface MarkedText {
  readonly text: string;
  readonly marks: readonly Span[];
}

const spanOf = ({ index, length }: Pick<Finding, "index" | "length">): Span => ({
  start: index,
  end: index + length,
});

const damagedSpans = (finding: Finding): Span[] => (finding.marks ?? [finding]).map(spanOf);

/** The next place of `sound` that does not start inside a new escape, as `2` would in `%2B2`. */
function findSound(fix: string, sound: string, from: number): number {
  let at = fix.indexOf(sound, from);
  while (at >= 0 && fix.slice(Math.max(from, at - 2), at).includes("%")) at = fix.indexOf(sound, at + 1);
  return at;
}

/** What took the place of the damaged characters, in the URL with this one fix applied. */
function fixedSpans(finding: Finding, url: string): Span[] {
  const { index, length, fix = "" } = finding;
  const damaged = damagedSpans(finding);
  const spans: Span[] = [];
  let start = (damaged[0]?.start ?? index) - index;
  // The sound text between two marks is in the fix too, and parts the replacements there.
  for (const [position, mark] of damaged.entries()) {
    const next = damaged[position + 1];
    const sound = url.slice(mark.end, next?.start ?? index + length);
    const end = next ? findSound(fix, sound, start) : fix.length - sound.length;
    if (end < start) return [spanOf({ index, length: fix.length })];
    spans.push({ start: index + start, end: index + end });
    start = end + sound.length;
  }
  return spans;
}

export const beforeFix = (finding: Finding, { shown }: Masked): MarkedText => ({
  text: shown,
  marks: damagedSpans(finding),
});

export function afterFix(finding: Finding, masked: Masked): MarkedText | undefined {
  if (finding.fix === undefined) return undefined;
  const { url } = masked;
  return { text: maskFixed(applyFixes(url, [finding]), masked).shown, marks: fixedSpans(finding, url) };
}
