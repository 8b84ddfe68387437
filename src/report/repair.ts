// A repair of the inspected text, as it is offered.
import { isProblem } from "../inspect/gravity.ts";
import { repairBy } from "../inspect/repair.ts";
import type { Finding } from "../inspect/types.ts";
import { entriesOf, type Entry } from "./findings.ts";
import { maskFixed, type Masked } from "./mask.ts";
import { inspectItem, type Report } from "./report.ts";

export interface RepairOffer extends Masked {
  readonly isGuess: boolean;
  /** The steps that the list of findings lacks, because other damage hides them. */
  readonly hiddenSteps: readonly Entry[];
  readonly problemsLeft: number;
}

/** None if there is no step to take. */
export function repairOf(report: Report, withGuesses: boolean): RepairOffer | undefined {
  const { url, options, charsets, item, findings } = report;
  const findingsOf = (text: string): Finding[] => inspectItem(text, item, options, charsets).findings;
  const { text, fixed, remaining } = repairBy(findingsOf, url, withGuesses);
  if (fixed.length === 0) return undefined;
  const listed = new Set(findings.filter(isProblem).map(({ code }) => code));
  const hidden = fixed.filter(({ code }) => !listed.has(code));
  return {
    ...maskFixed(text, report, report.hidesSecrets),
    isGuess: fixed.some(({ safe }) => !safe),
    hiddenSteps: entriesOf(hidden, report),
    problemsLeft: remaining.filter(isProblem).length,
  };
}
