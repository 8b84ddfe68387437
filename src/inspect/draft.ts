// What a rule writes: a finding whose spans count in one URL of the nesting, and how sure the rule is of it.
import { locatorOf, type Field } from "../query/field.ts";
import { moveSplice, spliceMatches, type Locator, type Span, type Splice } from "../url/spans.ts";
import type { Diagnosis, Severity } from "./types.ts";

/**
 * How sure a rule is, which decides what becomes of its fix.
 * - `certain`: the text cannot have been meant. The fix is safe.
 * - `probable`: signs confirm each other, or break a syntax. The fix is a guess, which `unsafe` applies.
 * - `lone`: one sign that a sound URL could also show. The finding is a note, and its fix is only offered.
 */
export type Evidence = "certain" | "probable" | "lone";

export interface Damage {
  /** A list, so that the text between the faults is never rewritten. */
  readonly repair: readonly Splice[];
  readonly evidence: Evidence;
}

export const damage = (repair: readonly Splice[], evidence: Evidence = "probable"): Damage | undefined =>
  repair.length > 0 ? { repair, evidence } : undefined;

/** A finding within one URL. */
export interface Draft extends Span {
  readonly diagnosis: Diagnosis;
  /** Where it is not the code's usual one. */
  readonly severity?: Severity | undefined;
  /** By default `probable`. */
  readonly evidence?: Evidence | undefined;
  readonly repair?: readonly Splice[] | undefined;
}

/** One draft that spans all the splices, or none if there are none. */
export function repairing(diagnosis: Diagnosis, repair: readonly Splice[], evidence?: Evidence): Draft[] {
  const [first] = repair;
  const last = repair.at(-1);
  return first && last ? [{ diagnosis, start: first.start, end: last.end, repair, evidence }] : [];
}

export const asGuess = (draft: Draft): Draft =>
  draft.evidence === "certain" ? { ...draft, evidence: "probable" } : draft;

export const withoutRepair = (draft: Draft): Draft => ({ ...draft, repair: undefined });

/** As `repairing`, for splices of the decoded value. New text is escaped where the old text was. */
export function repairingValue(
  diagnosis: Diagnosis,
  field: Field,
  splices: readonly Splice[],
  evidence?: Evidence,
): Draft[] {
  const locate = locatorOf(field);
  const repair = splices.map((splice) => {
    const { start, end } = locate(splice);
    const wasEscaped = end - start > splice.end - splice.start;
    return { start, end, text: wasEscaped ? encodeURIComponent(splice.text) : splice.text };
  });
  return repairing(diagnosis, repair, evidence);
}

/** One draft with no repair that spans the matches of a global pattern in the decoded value, if there are any. */
export function markingValue(diagnosis: Diagnosis, field: Field, pattern: RegExp): Draft[] {
  const matches = spliceMatches(field.decoded, 0, pattern, () => "");
  return repairingValue(diagnosis, field, matches).map(withoutRepair);
}

/** The same draft in the text around the one that it was made for. */
export function relocated(draft: Draft, locate: Locator, escape: (text: string) => string = String): Draft {
  const repair = draft.repair?.map((splice) => moveSplice(splice, locate, escape(splice.text)));
  const { start, end } = locate(draft);
  const { diagnosis, severity, evidence } = draft;
  return { diagnosis, start, end, severity, evidence, repair };
}
