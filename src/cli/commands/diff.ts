import { mapBoth, SIDES, type Both } from "../../inspect/diff/types.ts";
import { isProblem } from "../../inspect/gravity.ts";
import { checkInspectable } from "../../inspect/inspect.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { USAGE } from "../../messages/command/usage.ts";
import { DIFFERENCES } from "../../messages/differences.ts";
import { differenceRows, diffOf, type DifferenceRow, type DiffReport } from "../../report/diff.ts";
import { reportOn, type Report } from "../../report/report.ts";
import type { Invocation } from "../arguments.ts";
import { UsageFailure } from "../failure.ts";
import { findingLines, reportSettingsOf, withinPartLimit } from "../findings.ts";
import { eachInput } from "../inputs.ts";
import { currentLanguage, localized } from "../language.ts";
import { print, STDOUT } from "../system.ts";
import { columns, forOutput, paint, shorten, underline } from "../terminal.ts";

/** The report is for people, who have --json for the rest. */
const MAX_DIFFERENCES = 100;
const NAME_LENGTH = 40;

const quote = (name: string): string => shorten(name, NAME_LENGTH);

function differenceLines({ difference: { kind }, title, place, isMild, excerpts }: DifferenceRow): string[] {
  const words = localized(DIFFERENCES);
  const aside = kind === "spelling" ? `  ${paint(STDOUT, "dim", `(${words.kinds[kind]})`)}` : "";
  const rows = mapBoth(excerpts, (excerpt, index) => {
    const [text = "", carets = ""] = underline(STDOUT, excerpt.text, [excerpt], isMild ? "yellow" : "red");
    return [
      [words.sides[SIDES[index]], text],
      ["", carets],
    ];
  }).flat();
  return ["", `${paint(STDOUT, "bold", place.join(" > "))}: ${title}${aside}`, ...columns(rows, "  ")];
}

function problemLines(report: Report, index: 0 | 1): string[] {
  const lines = findingLines(report.findings.filter(isProblem), report).slice(1);
  const heading = paint(STDOUT, "bold", `${localized(DIFFERENCES).urls[SIDES[index]]}:`);
  return lines.length > 0 ? ["", heading, ...lines.map((line) => line && `  ${line}`)] : [];
}

function reportLines(diff: DiffReport): string[] {
  const { verdict, caveat, nested, differences, sides } = diff;
  const words = localized(DIFFERENCES);
  const unlisted = differences.length - MAX_DIFFERENCES;
  return [
    words.verdicts[verdict],
    ...(nested ? [words.comparedNested(quote(nested.name), nested.side)] : []),
    ...(caveat ? [words.caveats[caveat]] : []),
    ...differenceRows(diff, MAX_DIFFERENCES, currentLanguage(), quote).flatMap(differenceLines),
    ...(unlisted > 0 ? ["", localized(FINDING_NOTICES).more(unlisted)] : []),
    ...mapBoth(sides, problemLines).flat(),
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
  const settings = reportSettingsOf(invocation);
  const diff = diffOf(mapBoth(await readUrls(invocation), (url) => reportOn(url, settings)));
  if (!diff.isMatch) process.exitCode = 1;
  const lines = invocation.has("json") ? [forOutput(JSON.stringify(diff.differences))] : reportLines(diff);
  print(`${lines.join("\n")}\n`);
}
