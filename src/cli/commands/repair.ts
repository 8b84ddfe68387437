import { namedCharset } from "../../charsets/catalog.ts";
import { utf8 } from "../../codec/utf8.ts";
import { isOnlyUnescaped, isProblem } from "../../inspect/gravity.ts";
import { isText } from "../../inspect/inspect.ts";
import { groupFindings, linksToRepair, repairWith } from "../../inspect/repair.ts";
import { withoutSecrets, type Masked } from "../../report/mask.ts";
import type { Finding, Repair } from "../../inspect/types.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { NOTICES } from "../../messages/command/notices.ts";
import type { ReadOptions } from "../../query/parsed-url.ts";
import { NON_ASCII_ESCAPE } from "../../url/escapes.ts";
import { findLinks, opensJson } from "../../document/text/links.ts";
import type { ItemKind } from "../../document/text/types.ts";
import { conflict, type Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { Failure } from "../failure.ts";
import { doubtOfUtf8, headingOf, readOptionsOf, titleOf, withinPartLimit } from "../findings.ts";
import { eachInput, eachUrl } from "../inputs.ts";
import { localized } from "../language.ts";
import { masked } from "../passwords.ts";
import { complain, notifyOnce } from "../status.ts";
import { STDERR } from "../system.ts";
import { forOutput, paint, shorten } from "../terminal.ts";

const LABEL_LENGTH = 100;

/** A line for each kind of step, and for each kind of problem that is left. */
function reportLines(
  { fixed, remaining }: Repair,
  input: Masked,
  isUnsafe: boolean,
): { steps: string[]; problems: string[] } {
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
  return { steps, problems };
}

/** With -c, that charset is no damage, and so stays. */
function adviceOnCharset(url: string, options: ReadOptions): string | undefined {
  const charset = namedCharset(options.charset, CHARSETS);
  if (!charset) return doubtOfUtf8(url, options);
  return charset !== utf8 && NON_ASCII_ESCAPE.test(url)
    ? localized(NOTICES).charsetKept(charset.name)
    : undefined;
}

export async function run(invocation: Invocation): Promise<void> {
  const options = { ...readOptionsOf(invocation), unsafe: invocation.has("unsafe") };
  const tellOfNormalize = notifyOnce();
  let hasNamedEncode = false;
  const repair = (url: string, kind?: ItemKind): string => {
    const result = repairWith(withinPartLimit(url), options, CHARSETS, kind);
    if (result.remaining.some(isProblem)) process.exitCode = 1;
    if (invocation.has("json")) return JSON.stringify(result);
    const input = masked(url, invocation);
    const { steps, problems } = reportLines(result, input, options.unsafe);
    if (!hasNamedEncode && isOnlyUnescaped(result.remaining)) {
      problems.push(localized(FINDING_NOTICES).onlyUnescaped);
      hasNamedEncode = true;
    }
    const lines = invocation.has("quiet") ? problems : [...steps, ...problems];
    if (lines.length > 0) complain([shorten(input.shown, LABEL_LENGTH), ...lines].join("\n  "));
    tellOfNormalize(() => adviceOnCharset(result.text, options));
    return result.text;
  };
  const syntax = invocation.syntax(["text", "json"]);
  if (syntax && syntax !== "text") {
    const other = (["whole", "extract", "json"] as const).find((flag) => invocation.has(flag));
    if (other) throw conflict(`--${other}`, `--syntax ${syntax}`);
    return eachUrl(invocation, repair);
  }
  const shown = (url: string, kind?: ItemKind): string =>
    forOutput(repair(url, kind), invocation.has("whole") ? "\n" : "");
  const extracts = invocation.has("extract");
  let isInJson = false;
  let hasLinks = false;
  await eachInput(invocation, {
    onFile: () => (isInJson = false),
    dropsEmptyLine: () => extracts,
    convert(text) {
      const kind = isInJson && findLinks(withinPartLimit(text)).length > 0 ? "text" : undefined;
      isInJson ||= opensJson(text);
      if (!extracts) return shown(text, kind);
      const links = linksToRepair(withinPartLimit(text), options, CHARSETS, kind);
      hasLinks ||= links.length > 0;
      return links.map((link) => shown(link, "url"));
    },
  });
  if (extracts && !hasLinks) throw new Failure(localized(FINDING_NOTICES).noLinks);
}
