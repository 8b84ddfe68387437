// parsers-disagree: what servers read in different ways. The tests hold the recordings.
// What sites write on purpose, such as `a[]=1`, `openid.ns=` and `wght@400;700`, gets no note.
import type { ParsedUrl } from "../../query/parsed-url.ts";
import type { Disagreement, QueryParser } from "../types.ts";
import type { Draft } from "../draft.ts";

const DISSENTERS: Readonly<Record<Disagreement, QueryParser>> = {
  duplicate: "php.parse_str",
  "letter-case": "dotnet.ParseQueryString",
  semicolon: "go.ParseQuery",
  renamed: "php.parse_str",
  dropped: "php.parse_str",
};

/** PHP reads keys for as long as one pair of brackets follows another, and an empty key appends. */
const APPENDS = /^[^[]+(?:\[[^\]]+\]){0,64}\[\s?\]/;

/** How PHP treats a name, if not as it is. */
function phpReason(name: string): Disagreement | undefined {
  if (/^ *(?:\[|$)/.test(name)) return "dropped";
  const bracket = name.indexOf("[");
  const isArray = bracket > 0 && name.includes("]", bracket);
  return /[ []/.test(isArray ? name.slice(0, bracket) : name) ? "renamed" : undefined;
}

export function findDisagreements({ text, query, scheme }: ParsedUrl): Draft[] {
  // No server parses these.
  if (!query || ["mailto", "data", "javascript"].includes(scheme)) return [];
  const drafts: Draft[] = [];
  const counts = new Map<string, number>();
  const foldedNames = new Set<string>();

  for (const param of query.params) {
    const name = param.name.decoded;
    const note = (reason: Disagreement, end: number): void => {
      const details = { reason, name, parsers: [DISSENTERS[reason]] };
      drafts.push({ diagnosis: { code: "parsers-disagree", details }, start: param.start, end });
    };
    if (/;[\w.-]{1,64}=/.test(text.slice(param.start, param.end))) note("semicolon", param.end);

    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    // PHP collects the values of a[] and a[][x], so none is lost.
    if (count === 2 && phpReason(name) !== "dropped" && !APPENDS.test(name)) note("duplicate", param.end);
    if (count > 1) continue;

    const folded = name.toLowerCase();
    if (foldedNames.has(folded)) note("letter-case", param.name.end);
    foldedNames.add(folded);

    const reason = param.hasEquals && name && phpReason(name);
    if (reason) note(reason, param.name.end);
  }
  return drafts;
}
