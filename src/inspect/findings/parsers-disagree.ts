// parsers-disagree: what servers read in different ways. The tests hold the recordings.
import type { ParsedUrl } from "../../query/parsed-url.ts";
import type { Disagreement, QueryParser } from "../types.ts";
import type { Draft } from "../draft.ts";

const DISSENTERS: Readonly<Record<Disagreement, QueryParser>> = {
  duplicate: "php.parse_str",
  "letter-case": "dotnet.ParseQueryString",
  semicolon: "go.ParseQuery",
  renamed: "php.parse_str",
  brackets: "php.parse_str",
  dropped: "php.parse_str",
  "plus-in-path": "s3",
};

/** PHP reads keys for as long as one pair of brackets follows another, and an empty key appends. */
const APPENDS = /^[^[]+(?:\[[^\]]+\]){0,64}\[\s?\]/;

/** How PHP treats a name, if not as it is. */
function phpReason(name: string): Disagreement | undefined {
  if (/^ *(?:\[|$)/.test(name)) return "dropped";
  const bracket = name.indexOf("[");
  const isArray = bracket > 0 && name.includes("]", bracket);
  if (/[. []/.test(isArray ? name.slice(0, bracket) : name)) return "renamed";
  return isArray ? "brackets" : undefined;
}

function disagreement(reason: Disagreement, name: string, start: number, end: number): Draft {
  const details = { reason, name, parsers: [DISSENTERS[reason]] };
  return { diagnosis: { code: "parsers-disagree", details }, start, end };
}

/** One note covers the path. */
export function findPlusInPath({ parts, scheme }: ParsedUrl): Draft[] {
  const segment = parts.find(({ kind, value }) => kind === "segment" && value.raw.includes("+"))?.value;
  if (!segment || !/^(?:https?)?$/.test(scheme)) return [];
  const start = segment.start + segment.raw.indexOf("+");
  return [disagreement("plus-in-path", segment.decoded, start, start + 1)];
}

export function findDisagreements({ text, query, scheme }: ParsedUrl): Draft[] {
  // No server parses these.
  if (!query || ["mailto", "data", "javascript"].includes(scheme)) return [];
  const drafts: Draft[] = [];
  const counts = new Map<string, number>();
  const foldedNames = new Set<string>();
  let hasBrackets = false;

  for (const param of query.params) {
    const name = param.name.decoded;
    const note = (reason: Disagreement, end: number) =>
      drafts.push(disagreement(reason, name, param.start, end));
    if (text.slice(param.start, param.end).includes(";")) note("semicolon", param.end);

    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    // PHP collects the values of a[] and a[][x], so none is lost.
    if (count === 2 && phpReason(name) !== "dropped" && !APPENDS.test(name)) note("duplicate", param.end);
    if (count > 1) continue;

    const folded = name.toLowerCase();
    if (foldedNames.has(folded)) note("letter-case", param.name.end);
    foldedNames.add(folded);

    // Without an =, "app.js?1.2.3" is no name to anyone. One note on brackets covers the query.
    const reason = param.hasEquals ? phpReason(name) : undefined;
    if (reason && name && !(reason === "brackets" && hasBrackets)) note(reason, param.name.end);
    hasBrackets ||= reason === "brackets";
  }
  return drafts;
}
