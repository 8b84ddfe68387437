// split-value: an & that was meant as data.
//
// What follows it has no `=`, but so has a flag. It is confirmed by a space beside the & or in the "name" after
// it, by capitals on both sides as in AT&T, or by non-ASCII text on both sides.
import { queriesOf, type Param, type ParsedUrl } from "../../query/parsed-url.ts";
import { NON_ASCII } from "../../url/characters.ts";
import { spliceMatches } from "../../url/spans.ts";
import { repairing, type Draft } from "../draft.ts";

function continues(before: Param, param: Param): boolean {
  const left = before.hasEquals ? before.value : before.name;
  const right = param.name.decoded;
  if (param.start !== before.end + 1 || !left.decoded || !right.trim()) return false;
  if (param.hasEquals) return left.decoded.endsWith(" ") && right.startsWith(" ");
  return (
    right.trimEnd().includes(" ") ||
    /(?:%20| )$/.test(left.raw) ||
    (/(?:^|[^\w])[A-Z]{1,2}$/.test(left.decoded.slice(-3)) && /^[A-Z]$/.test(right)) ||
    (NON_ASCII.test(left.decoded.slice(-1)) && NON_ASCII.test(right.charAt(0)))
  );
}

function joined({ text, scheme }: ParsedUrl, first: Param, last: Param): Draft[] {
  const { start } = first.value;
  const raw = text.slice(start, last.end).trimEnd();
  // A writer who spells a space in another way means a + as itself.
  const plusIsData = scheme === "mailto" || /%20| /.test(raw);
  const splices = spliceMatches(raw, start, /%(?![\da-f]{2})|[^%\w!'()*.~\p{Cs}-]+/giu, ([run]) =>
    encodeURIComponent(plusIsData ? run : run.replaceAll("+", " ")),
  );
  return repairing({ code: "split-value", details: { name: first.name.decoded } }, splices);
}

export function findSplitValues(url: ParsedUrl): Draft[] {
  const drafts: Draft[] = [];
  for (const { params } of queriesOf(url)) {
    const values: { first: Param; last: Param }[] = [];
    for (const param of params) {
      const value = values.at(-1);
      if (value && continues(value.last, param)) value.last = param;
      else if (param.hasEquals) values.push({ first: param, last: param });
    }
    for (const { first, last } of values) if (first !== last) drafts.push(...joined(url, first, last));
  }
  return drafts;
}
