import { compareUrls, isMild, type Comparison, type Excerpt } from "../../inspect/diff/diff.ts";
import { caveatOn, shownExcerpt, shownVerdict, type Caveat } from "../../inspect/diff/report.ts";
import { mapBoth, SIDES, type Both, type Difference } from "../../inspect/diff/types.ts";
import { isProblem } from "../../inspect/gravity.ts";
import { checkInspectable, inspectWith } from "../../inspect/inspect.ts";
import { shownName, type Masked } from "../../inspect/secrets.ts";
import type { Finding } from "../../inspect/types.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { USAGE } from "../../messages/command/usage.ts";
import { DIFFERENCES } from "../../messages/differences.ts";
import { PART_NAMES } from "../../messages/findings/names.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { UsageFailure } from "../failure.ts";
import { findingLines } from "../finding-report.ts";
import { withinPartLimit } from "../findings.ts";
import { eachInput } from "../inputs.ts";
import { localized } from "../language.ts";
import { masked } from "../passwords.ts";
import { print, STDOUT } from "../system.ts";
import { columns, forOutput, paint, shorten, underline } from "../terminal.ts";

type Urls = Both<Masked & { readonly problems: readonly Finding[] }>;

/** The report is for people, who have --json for the rest. */
const MAX_DIFFERENCES = 100;
const NAME_LENGTH = 40;

const quotable = (name: string, urls: Urls): string => shorten(urls.reduce(shownName, name), NAME_LENGTH);

function differenceLines(difference: Difference, decoded: Both<Excerpt> | undefined, urls: Urls): string[] {
  const { kind, reason, part, name, within = [] } = difference;
  const words = localized(DIFFERENCES);
  const partName = part === "url" ? "URL" : localized(PART_NAMES)[part];
  const place = [
    ...within.map((outer) => quotable(outer, urls)),
    name === undefined ? partName : `${partName} ${quotable(name, urls)}`,
  ];
  const style = isMild(difference) ? "yellow" : "red";
  const title = reason === "other" ? words.kinds[kind] : words.reasons[reason];
  const aside = kind === "spelling" ? `  ${paint(STDOUT, "dim", `(${words.kinds[kind]})`)}` : "";
  const rows = mapBoth(SIDES, (side, index) => {
    const excerpt = shownExcerpt(decoded?.[index], difference[side], urls[index]);
    const [text = "", carets = ""] = underline(STDOUT, excerpt.text, [excerpt], style);
    return [
      [words.sides[side], text],
      ["", carets],
    ];
  }).flat();
  const heading = paint(STDOUT, "bold", place.join(" > "));
  return ["", `${heading}: ${title}${aside}`, ...columns(rows, "  ")];
}

function problemLines(urls: Urls): string[] {
  return mapBoth(urls, (url, index) => {
    if (url.problems.length === 0) return [];
    const heading = paint(STDOUT, "bold", `${localized(DIFFERENCES).urls[SIDES[index]]}:`);
    return [
      "",
      heading,
      ...findingLines(url.problems, url)
        .slice(1)
        .map((line) => line && `  ${line}`),
    ];
  }).flat();
}

function reportLines(comparison: Comparison, caveat: Caveat | undefined, urls: Urls): string[] {
  const { verdict, differences, excerpts, nested } = comparison;
  const words = localized(DIFFERENCES);
  const unlisted = differences.length - MAX_DIFFERENCES;
  return [
    words.verdicts[shownVerdict(verdict, caveat)],
    ...(nested ? [words.comparedNested(quotable(nested.name, urls), nested.side)] : []),
    ...(caveat ? [words.caveats[caveat]] : []),
    ...differences
      .slice(0, MAX_DIFFERENCES)
      .flatMap((difference, position) => differenceLines(difference, excerpts[position], urls)),
    ...(unlisted > 0 ? ["", localized(FINDING_NOTICES).more(unlisted)] : []),
    ...problemLines(urls),
  ];
}

/** Two arguments, or the two lines of the input that are not empty. */
async function readUrls(invocation: Invocation): Promise<Both<string>> {
  const urls: string[] = [];
  const wrongCount = (): UsageFailure => new UsageFailure(localized(USAGE).needsTwoUrls);
  await eachInput(invocation, {
    convert(url) {
      if (url === "" && invocation.texts.length === 0) return [];
      checkInspectable(url);
      if (urls.push(withinPartLimit(url)) > 2) throw wrongCount();
      return [];
    },
  });
  const [left, right] = urls;
  if (left === undefined || right === undefined) throw wrongCount();
  return [left, right];
}

export async function run(invocation: Invocation): Promise<void> {
  const options = { hint: invocation.last("hint") };
  const urls = mapBoth(await readUrls(invocation), (url) => ({
    ...masked(url, invocation),
    problems: inspectWith(url, options, CHARSETS).findings.filter(isProblem),
  }));
  const comparison = compareUrls(urls[0].url, urls[1].url, options, CHARSETS);
  const caveat = caveatOn(comparison, urls[0].problems.concat(urls[1].problems));
  // Two equal inputs are identical however damaged, but a parameter that a server may not read is no match.
  if (comparison.verdict !== "identical" || (comparison.nested && caveat)) process.exitCode = 1;
  const lines = invocation.has("json")
    ? [forOutput(JSON.stringify(comparison.differences))]
    : reportLines(comparison, caveat, urls);
  print(`${lines.join("\n")}\n`);
}
