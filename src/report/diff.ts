// How two reports differ. The real texts are compared, and the masked ones are shown.
import { compareUrls, isMild, REDIRECT_URI, type Comparison, type Excerpt } from "../inspect/diff/diff.ts";
import { mapBoth, SIDES, type Both, type Difference, type Side } from "../inspect/diff/types.ts";
import { isDamage } from "../inspect/gravity.ts";
import { DIFFERENCES, type Caveat, type ShownVerdict } from "../messages/differences.ts";
import { PART_NAMES } from "../messages/findings/names.ts";
import type { Language } from "../messages/language.ts";
import { slice } from "../url/spans.ts";
import { maskUrl, shownExcerpt, shownName, type Masked } from "./mask.ts";
import type { Report } from "./report.ts";

export interface DiffReport {
  readonly sides: Both<Report>;
  readonly verdict: ShownVerdict;
  readonly caveat: Caveat | undefined;
  /** Two equal inputs match however damaged, but a parameter that a server may not read does not. */
  readonly isMatch: boolean;
  /** A URL in a parameter, which was compared in place of the URL around it. */
  readonly nested: (Masked & { readonly name: string; readonly side: Side }) | undefined;
  readonly differences: readonly Difference[];
  readonly excerpts: readonly (Both<Excerpt> | undefined)[];
}

/** What RFC 3986 allows in no path or query. */
const REFUSED = /[^\w%!$&'()*+,./:;=?@~-]/;

function caveatOn({ verdict, nested, differences }: Comparison, sides: Both<Report>): Caveat | undefined {
  if (nested?.isRepeated) return "repeated";
  const isInRedirect = ({ within = [] }: Difference): boolean =>
    [nested?.name ?? "", ...within].some((name) => REDIRECT_URI.test(name));
  if (differences.some(isInRedirect)) return "oauth";
  if (verdict === "different") return undefined;
  if (sides.some(({ findings }) => findings.some(isDamage))) return "damaged";
  const isRefused = ({ reason, part, left, right }: Difference): boolean =>
    (reason === "escaping" || reason === "plus-or-space") &&
    part !== "fragment" &&
    REFUSED.test(slice(sides[0].url, left) + slice(sides[1].url, right));
  return differences.some(isRefused) ? "unescaped" : undefined;
}

export function diffOf(sides: Both<Report>): DiffReport {
  const [{ url, options, charsets, hidesSecrets }, right] = sides;
  const comparison = compareUrls(url, right.url, { hint: options.hint }, charsets);
  const { verdict, nested } = comparison;
  const caveat = caveatOn(comparison, sides);
  return {
    ...comparison,
    sides,
    verdict: caveat === "oauth" || verdict === "different" ? "different" : caveat ? "doubtful" : verdict,
    caveat,
    isMatch: verdict === "identical" && !(nested && caveat),
    nested: nested && {
      ...maskUrl(nested.text, hidesSecrets),
      name: sides.reduce(shownName, nested.name),
      side: nested.side,
    },
  };
}

export interface DifferenceRow {
  readonly difference: Difference;
  readonly title: string;
  /** From the outside in: `redirect_uri`, `parameter state`. */
  readonly place: readonly string[];
  readonly isMild: boolean;
  readonly excerpts: Both<Excerpt>;
}

/** The first `count` differences. `quote` makes a parameter's name safe where it will be drawn. */
export function differenceRows(
  { differences, excerpts, sides }: DiffReport,
  count: number,
  lang: Language,
  quote: (name: string) => string,
): DifferenceRow[] {
  const { kinds, reasons } = DIFFERENCES[lang];
  const quoted = (name: string): string => quote(sides.reduce(shownName, name));
  return differences.slice(0, count).map((difference, position) => {
    const { kind, reason, part, name, within = [] } = difference;
    const partName = part === "url" ? "URL" : PART_NAMES[lang][part];
    return {
      difference,
      title: reason === "other" ? kinds[kind] : reasons[reason],
      place: [...within.map(quoted), name === undefined ? partName : `${partName} ${quoted(name)}`],
      isMild: isMild(difference),
      excerpts: mapBoth(SIDES, (side, at) =>
        shownExcerpt(excerpts[position]?.[at], difference[side], sides[at]),
      ),
    };
  });
}
