// plus-ambiguous and plus-for-space: a + that its receiver reads as the opposite of what was meant.
//
// A web server reads a + in a query as a space, and `url/plus.ts` says where that cannot have been meant. A
// mail program reads it as itself (RFC 6068), so there a + between words is the fault.
import type { Param, ParsedUrl } from "../../query/parsed-url.ts";
import { unescapeAscii } from "../../url/escapes.ts";
import { plusSignsIn } from "../../url/plus.ts";
import { isNestedUrl } from "../../url/shapes.ts";
import { spliceMatches } from "../../url/spans.ts";
import { repairing, type Draft } from "../draft.ts";

function findLostPlus({ value: { raw, start } }: Param): Draft[] {
  const signs = plusSignsIn(raw);
  if (!signs) return [];
  // In the query of a URL that was put in unescaped, a %2B would only be a + again.
  const shape = unescapeAscii(raw);
  const escapedPlus = isNestedUrl(shape) && shape.includes("=") ? "%252B" : "%2B";
  return repairing(
    { code: "plus-ambiguous", details: { within: signs.within } },
    spliceMatches(raw, start, signs.pattern, ([run]) => escapedPlus.repeat(run.length)),
    signs.isInDoubt ? "lone" : "probable",
  );
}

/** One + may be a sum. Several, or an escape beside it, show a form's encoder, which writes a plus sign as %2B. */
function findPlusForSpace({ value: { raw, start } }: Param): Draft[] {
  if (/%20| /.test(raw) || plusSignsIn(raw)) return [];
  const spaces = spliceMatches(raw, start, /\+/g, () => "%20");
  const evidence = spaces.length > 1 || raw.includes("%") ? "probable" : "lone";
  return repairing({ code: "plus-for-space" }, spaces, evidence);
}

export const findMisreadPlus = ({ query }: ParsedUrl): Draft[] =>
  query?.params.flatMap((param) => (param.value.plusAsSpace ? findLostPlus : findPlusForSpace)(param)) ?? [];
