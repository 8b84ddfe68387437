import { compareUrls, isMild, type Comparison } from "../../inspect/diff/diff.ts";
import type { Difference } from "../../inspect/diff/types.ts";
import { checkInspectable } from "../../inspect/inspect.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { USAGE } from "../../messages/command/usage.ts";
import { DIFFERENCES } from "../../messages/differences.ts";
import { PART_NAMES } from "../../messages/findings/names.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { UsageFailure } from "../failure.ts";
import { withinPartLimit } from "../findings.ts";
import { eachInput } from "../inputs.ts";
import { localized } from "../language.ts";
import { print, STDOUT } from "../system.ts";
import { columns, forOutput, paint, shorten, underline } from "../terminal.ts";

type Urls = readonly [left: string, right: string];

/** The report is for people, who have --json for the rest. */
const MAX_DIFFERENCES = 100;
const NAME_LENGTH = 40;

function differenceLines(difference: Difference, urls: Urls): string[] {
  const { kind, reason, part, name, within = [] } = difference;
  const words = localized(DIFFERENCES);
  const partName = part === "url" ? "URL" : localized(PART_NAMES)[part];
  const place = [...within, name === undefined ? partName : `${partName} ${name}`];
  const style = isMild(difference) ? "yellow" : "red";
  const title = reason === "other" ? words.kinds[kind] : words.reasons[reason];
  const aside = kind === "spelling" ? `  ${paint(STDOUT, "dim", `(${words.kinds[kind]})`)}` : "";
  const rows = (["left", "right"] as const).flatMap((side, index) => {
    const { start, end } = difference[side];
    const [text = "", carets = ""] = underline(STDOUT, urls[index] ?? "", start, end - start, style);
    return [
      [words.sides[side], text],
      ["", carets],
    ];
  });
  const heading = paint(STDOUT, "bold", place.map((step) => shorten(step, NAME_LENGTH)).join(" > "));
  return ["", `${heading}: ${title}${aside}`, ...columns(rows, "  ")];
}

function reportLines({ verdict, differences, nested }: Comparison, urls: Urls): string[] {
  const words = localized(DIFFERENCES);
  const unlisted = differences.length - MAX_DIFFERENCES;
  return [
    words.verdicts[verdict],
    ...(nested ? [words.comparedNested(shorten(nested.name, NAME_LENGTH), nested.side)] : []),
    ...differences.slice(0, MAX_DIFFERENCES).flatMap((difference) => differenceLines(difference, urls)),
    ...(unlisted > 0 ? ["", localized(FINDING_NOTICES).more(unlisted)] : []),
  ];
}

/** Two arguments, or the two lines of the input that are not empty. */
async function readUrls(invocation: Invocation): Promise<Urls> {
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
  const urls = await readUrls(invocation);
  const comparison = compareUrls(...urls, { hint: invocation.last("hint") }, CHARSETS);
  if (comparison.verdict !== "identical") process.exitCode = 1;
  const lines = invocation.has("json")
    ? [forOutput(JSON.stringify(comparison.differences))]
    : reportLines(comparison, urls);
  print(`${lines.join("\n")}\n`);
}
