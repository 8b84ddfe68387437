// Applies fixes, from the outside in, until none is left.
import type { Charsets } from "../charsets/catalog.ts";
import { checkOption, checkOptions } from "../codec/options.ts";
import { applySplices, type Splice } from "../url/spans.ts";
import { findLinks } from "../document/links.ts";
import type { ItemKind } from "../document/text/types.ts";
import { REPAIR_ORDER } from "./codes.ts";
import { inspectWith, isText } from "./inspect.ts";
import type { Finding, Repair, RepairOptions } from "./types.ts";

/** Each round inspects the whole text. Real damage takes a handful. */
const MAX_ROUNDS = 40;

/** A check of files has codes of its own, for links that miss their targets. They are not here, and so come first. */
const ORDER: readonly string[] = REPAIR_ORDER;

/** A finding of any kind: a check of files adds its own. */
type Fixable = Pick<Finding, "severity" | "safe" | "index" | "length" | "fix" | "marks"> & {
  readonly code: string;
};

const textAt = (text: string, { index, length }: Pick<Finding, "index" | "length">): string =>
  text.slice(index, index + length);

/** Of findings in order, those with a fix that overlaps no earlier one. */
function disjoint<F extends Fixable>(findings: readonly F[]): F[] {
  let end = 0;
  return findings.filter(({ index, length, fix }) => {
    if (fix === undefined || index < end) return false;
    end = index + length;
    return true;
  });
}

/** Takes findings of this URL, in order. One that overlaps an earlier one is left for the next inspection. */
export function applyFixes(url: string, findings: readonly Fixable[]): string {
  const spliceOf = ({ index, length, fix = "" }: Fixable): Splice => ({
    start: index,
    end: index + length,
    text: fix,
  });
  return applySplices(url, disjoint(findings).map(spliceOf));
}

/** A fix, blanked but for the escapes that it wrote for raw characters, or that were `settled` before it. */
function settledBy(fix: string, old: string, settled: string): string {
  // Escaping makes a text longer. A shorter one only uncovers escapes, as `&percnt;20` does `%20`.
  const isWritten = (escape: string): boolean =>
    fix.length > old.length &&
    old.includes(unescape(escape)) &&
    fix.split(escape).length > old.split(escape).length;
  const isSettled = (escape: string): boolean => settled.includes(escape) || isWritten(escape);
  const kept = new Set([...new Set(fix.match(/%[0-7][\dA-F]/g))].filter(isSettled));
  return fix.replace(/%[0-7][\dA-F]|[^%]+|%/g, (piece) =>
    kept.has(piece) ? piece : " ".repeat(piece.length),
  );
}

/** A character that one step escaped is text, so no later step may take that escape off, unless it knows the target. */
const undoes = (step: Fixable, settled: string): boolean =>
  ORDER.includes(step.code) &&
  (step.fix?.length ?? 0) < step.length &&
  (step.marks ?? [step]).some((mark) => textAt(settled, mark).trim());

/** Fixes of different kinds are never applied together, as each was judged without the other. */
function nextSteps<F extends Fixable>(findings: readonly F[], unsafe: boolean): F[] {
  const due = findings.filter(
    ({ severity, safe, fix }) => severity !== "note" && fix !== undefined && (safe || unsafe),
  );
  const [outermost] = [...new Set(due.map(({ code }) => code))].sort(
    (a, b) => ORDER.indexOf(a) - ORDER.indexOf(b),
  );
  return disjoint(due.filter(({ code }) => code === outermost));
}

function shifted<F extends Fixable>(finding: F, shift: number): F {
  const marks = finding.marks?.map(({ index, length }) => ({ index: index + shift, length }));
  return { ...finding, index: finding.index + shift, ...(marks && { marks }) };
}

/** Repairs by the findings that `findingsOf` gives at each step. Steps that contradict each other repair nothing. */
export function repairBy<F extends Fixable>(
  findingsOf: (text: string) => F[],
  input: string,
  unsafe: boolean,
): { text: string; fixed: F[]; remaining: F[] } {
  const findings = findingsOf(input);
  const fixed: F[] = [];
  let [text, remaining, settled] = [input, findings, " ".repeat(input.length)];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const steps = nextSteps(remaining, unsafe);
    if (steps.length === 0) return { text, fixed, remaining };
    if (steps.some((step) => undoes(step, settled))) break;
    let shift = 0;
    for (const step of steps) {
      fixed.push(shifted(step, shift));
      shift += (step.fix?.length ?? 0) - step.length;
    }
    const blanked = (step: F): F => ({
      ...step,
      fix: settledBy(step.fix ?? "", textAt(text, step), textAt(settled, step)),
    });
    settled = applyFixes(settled, steps.map(blanked));
    text = applyFixes(text, steps);
    remaining = findingsOf(text);
  }
  // Half a repair would be changed again by the next.
  return { text: input, fixed: [], remaining: findings };
}

/** The public `repair`, with the charsets that the caller has. */
export function repairWith(
  input: string,
  options: RepairOptions,
  charsets: Charsets,
  kind?: ItemKind,
): Repair {
  checkOptions(options);
  checkOption(options.unsafe, "unsafe", "boolean");
  return repairBy(
    (text) => inspectWith(text, options, charsets, kind).findings,
    input,
    options.unsafe ?? false,
  );
}

/** The links of a text. A lone link comes as it is, since what is around it may be its damage. */
export function linksToRepair(
  text: string,
  options: RepairOptions,
  charsets: Charsets,
  kind?: ItemKind,
): string[] {
  const links = findLinks(text).map(({ url }) => url);
  if (links.length > 1 || isText(inspectWith(text, options, charsets, kind))) return links;
  const { text: repaired } = repairWith(text, { ...options, unsafe: true }, charsets);
  if (findLinks(repaired)[0]?.start !== repaired.search(/\S/)) return links;
  // The reader has joined a link that mail broke over lines, and each link is printed on one.
  return /[\r\n]/.test(text.trim()) ? links : [text.trim()];
}

/** Findings in order, with the notes of one kind together at the place of the first. `all` joins the others too. */
export function groupFindings<F extends Fixable & { readonly details?: object | undefined }>(
  findings: readonly F[],
  which: "notes" | "all" = "notes",
): [F, ...F[]][] {
  const groups = new Map<unknown, [F, ...F[]]>();
  for (const finding of findings) {
    const { code, details } = finding;
    // One explanation stands for a group, so it must be true of each: a + in a time, or in an address.
    const kind = JSON.stringify([code, details], ["reason", "within", "charset", "layers"]);
    const key = which === "all" || finding.severity === "note" ? `${finding.severity} ${kind}` : finding;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()];
}
