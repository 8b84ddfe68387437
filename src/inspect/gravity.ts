// What a list of findings amounts to, for the page and the command alike.
import type { Finding, FindingCode } from "./types.ts";

export const isProblem = ({ severity }: Finding): boolean => severity !== "note";

/** Links that work often have these warnings, and encoding hides none of them. */
const TOLERATED: readonly FindingCode[] = [
  "legacy-charset",
  "double-encoded",
  "plus-ambiguous",
  "second-question-mark",
];

export const isDamage = (finding: Finding): boolean =>
  isProblem(finding) && !TOLERATED.includes(finding.code);

/** Whether browsers take the URL and only a strict parser refuses it, as `java.net.URI` does a space. */
export const isOnlyUnescaped = (findings: readonly Finding[]): boolean =>
  !findings.some(isProblem) && findings.some(({ code }) => code === "unescaped");
