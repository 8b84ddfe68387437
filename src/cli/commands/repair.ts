import { isOnlyUnescaped, isProblem } from "../../inspect/gravity.ts";
import { isText } from "../../inspect/inspect.ts";
import { groupFindings, linksToRepair, repairWith } from "../../inspect/repair.ts";
import { withoutSecrets, type Masked } from "../../inspect/secrets.ts";
import type { Finding, Repair } from "../../inspect/types.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { findLinks, opensJson } from "../../text/links.ts";
import type { ItemKind } from "../../text/types.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { Failure } from "../failure.ts";
import { headingOf, readOptionsOf, titleOf, withinPartLimit } from "../findings.ts";
import { eachInput } from "../inputs.ts";
import { localized } from "../language.ts";
import { masked } from "../passwords.ts";
import { notify } from "../status.ts";
import { STDERR } from "../system.ts";
import { forOutput, paint, shorten } from "../terminal.ts";

const LABEL_LENGTH = 100;

/** A line for each kind of step, and for each kind of problem that is left. */
function reportLines({ fixed, remaining }: Repair, input: Masked, isUnsafe: boolean): string[] {
  const notices = localized(FINDING_NOTICES);
  const times = ({ length }: readonly Finding[]): string => (length > 1 ? notices.times(length) : "");
  const steps = groupFindings(fixed, "all").map((kind) => {
    const label = kind.every(({ safe }) => safe) ? notices.fixed : notices.guessed;
    return `${paint(STDERR, "green", label)}: ${titleOf(withoutSecrets(kind[0], input))}${times(kind)}`;
  });
  const problems = groupFindings(remaining.filter(isProblem), "all").map((kind) => {
    const wouldHelp = !isUnsafe && kind.some(({ fix }) => fix !== undefined);
    const advice = isText({ findings: kind }) ? notices.tryExtract : wouldHelp ? notices.tryUnsafe : "";
    return `${headingOf(STDERR, withoutSecrets(kind[0], input))}${times(kind)} ${advice}`.trimEnd();
  });
  return steps.concat(problems);
}

export async function run(invocation: Invocation): Promise<void> {
  const options = { ...readOptionsOf(invocation), unsafe: invocation.has("unsafe") };
  let hasNamedEncode = false;
  const repair = (url: string, kind?: ItemKind): string => {
    const result = repairWith(withinPartLimit(url), options, CHARSETS, kind);
    if (result.remaining.some(isProblem)) process.exitCode = 1;
    if (invocation.has("json")) return forOutput(JSON.stringify(result));
    const input = masked(url, invocation);
    const lines = reportLines(result, input, options.unsafe);
    if (!hasNamedEncode && isOnlyUnescaped(result.remaining)) {
      lines.push(localized(FINDING_NOTICES).onlyUnescaped);
      hasNamedEncode = true;
    }
    if (lines.length > 0) notify([shorten(input.shown, LABEL_LENGTH), ...lines].join("\n  "));
    return forOutput(result.text, invocation.has("whole") ? "\n" : "");
  };
  const extracts = invocation.has("extract");
  let isInJson = false;
  let hasLinks = false;
  await eachInput(invocation, {
    onFile: () => (isInJson = false),
    dropsEmptyLine: () => extracts,
    convert(text) {
      const kind = isInJson && findLinks(withinPartLimit(text)).length > 0 ? "text" : undefined;
      isInJson ||= opensJson(text);
      if (!extracts) return repair(text, kind);
      const links = linksToRepair(withinPartLimit(text), options, CHARSETS, kind);
      hasLinks ||= links.length > 0;
      return links.map((link) => repair(link, "url"));
    },
  });
  if (extracts && !hasLinks) throw new Failure(localized(FINDING_NOTICES).noLinks);
}
