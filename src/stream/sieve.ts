// Most lines of a log have no parameter of the name that is wanted, and a search of their bytes shows which.
import { matchesAny } from "../secrets/names.ts";
import type { QueryPlan } from "./query.ts";

/** What each of a few ASCII characters in a row may be. */
export type Sign = readonly RegExp[];

export interface Sieve {
  /** Only a line with one of these can have the name. */
  readonly signs: readonly Sign[];
  /** Whether the other lines are copied or dropped. */
  readonly keepsOthers: boolean;
}

const oneOf = (chars: string): RegExp => new RegExp(`[${chars.replace(/[\\^]/g, "\\$&")}]`, "i");
const spelled = (text: string): RegExp[] => Array.from(text, oneOf);

/** The reader needs this line for those after it. */
const COLUMNS_SIGN: Sign = spelled("#Fields:");

/** Any of these letters as an escape: `%71`, cmd's `%^71`, `\x71`, `\u0071`, `%2571` or `%2525…`. */
function escapeSigns(letters: string): Sign[] {
  const codes = Array.from(letters + letters.toUpperCase(), (char) => char.charCodeAt(0).toString(16));
  const [high, low] = [codes.map(([digit]) => digit).join(""), codes.map(([, digit]) => digit).join("")];
  const digits = [oneOf(high), oneOf(low)];
  return [
    [oneOf("%^"), ...digits],
    [...spelled("\\x"), ...digits],
    [...spelled("\\u00"), ...digits],
    [...spelled("%25"), oneOf(`2${high}`), oneOf(`5${low}`)],
  ];
}

/** No syntax escapes a letter or a digit by itself, so a name's longest run of them stays together. */
function longestRun(glob: string): { letters: string; sign: Sign } | undefined {
  const [run] = [...glob.toLowerCase().matchAll(/([a-z\d]+)([*?]?)/g)].sort(
    (left, right) => right[0].length - left[0].length,
  );
  const [, letters, wildcard] = run ?? [];
  return letters ? { letters, sign: spelled(letters).concat(wildcard ? [] : /[^a-z\d]/i) } : undefined;
}

/** None where the plan could find or change something in any line. */
export function sieveFor({ get, edits, redact, output }: QueryPlan): Sieve | undefined {
  const removed = edits.flatMap((edit) =>
    edit.kind === "remove" || edit.kind === "remove-matching" ? [edit.name] : [],
  );
  if (removed.length < edits.length || (output !== "line" && get.length === 0)) return undefined;
  // A password before a host has that name without a sign of it.
  if (matchesAny(redact)("password")) return undefined;
  // Indented JSON has a secret's `name` on one line and its `value` on the next.
  const members = redact.length > 0 ? ["name", "value"] : [];
  const names = output === "line" ? [...removed, ...redact, ...members] : get;
  const runs = names.flatMap((name) => longestRun(name) ?? []);
  if (runs.length < names.length) return undefined;
  const escapes = escapeSigns(runs.map(({ letters }) => letters).join(""));
  return {
    signs: [COLUMNS_SIGN, ...escapes, ...runs.map(({ sign }) => sign)],
    keepsOthers: output === "line",
  };
}

/** The same search in text, for the records that no kernel sees. */
export const patternOf = ({ signs }: Sieve): RegExp =>
  new RegExp(signs.map((sign) => sign.map(({ source }) => source).join("")).join("|"), "i");
