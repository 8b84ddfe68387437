import { namedCharset } from "../../charsets/catalog.ts";
import { utf8 } from "../../codec/utf8.ts";
import { isOnlyUnescaped, isProblem } from "../../inspect/gravity.ts";
import { isText } from "../../inspect/inspect.ts";
import { linksToRepair, repairWith } from "../../inspect/repair.ts";
import { entriesOf } from "../../report/findings.ts";
import type { Masked } from "../../report/mask.ts";
import type { Finding, Repair } from "../../inspect/types.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { NOTICES } from "../../messages/command/notices.ts";
import type { ReadOptions } from "../../query/parsed-url.ts";
import { NON_ASCII_ESCAPE } from "../../url/escapes.ts";
import { recordReaderOf } from "../../document/formats.ts";
import { isNestedUrl } from "../../url/shapes.ts";
import type { ItemKind } from "../../document/text/types.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { Failure } from "../failure.ts";
import { doubtOfUtf8, headingOf, readOptionsOf, titleOf, withinPartLimit } from "../findings.ts";
import { eachInput } from "../inputs.ts";
import { eachDocument, valueWork, type FileWork, type Input, type Work } from "../documents.ts";
import { itemReports, namedSyntax } from "../links.ts";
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
  const steps = entriesOf(fixed, input).map(({ first, places }) => {
    const label = places.every(({ safe }) => safe) ? notices.fixed : notices.guessed;
    return `${paint(STDERR, "green", label)}: ${titleOf(first)}${times(places)}`;
  });
  const problems = entriesOf(remaining.filter(isProblem), input).map(({ first, places, isRepairable }) => {
    const unsafeAdvice = isRepairable && !isUnsafe ? notices.tryUnsafe : "";
    const advice = isText({ findings: places }) ? notices.tryExtract : unsafeAdvice;
    return `${headingOf(STDERR, first)}${times(places)} ${advice}`.trimEnd();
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
    notifyOnce("charset", () => adviceOnCharset(result.text, options));
    return result.text;
  };
  const shown = (url: string, kind?: ItemKind): string =>
    forOutput(repair(url, kind), invocation.has("whole") ? "\n" : "");
  const extracts = invocation.has("extract");
  let hasLinks = false;
  const extracted = (links: readonly string[]): string[] => {
    hasLinks ||= links.length > 0;
    return links.map((link) => shown(link, "url"));
  };
  const linesAs = (kind?: ItemKind): FileWork => ({
    dropsEmptyLine: () => extracts,
    convert: (text) =>
      extracts ? extracted(linksToRepair(withinPartLimit(text), options, CHARSETS, kind)) : shown(text, kind),
  });
  const repairValue = (value: string): string =>
    invocation.has("column") || isNestedUrl(value) ? repair(value) : value;
  const workFor = ({ choice }: Input): Work => {
    const lines = linesAs(choice.syntax === "url" ? "url" : undefined);
    if (!extracts && !invocation.has("json")) return valueWork(choice, invocation, repairValue) ?? lines;
    const reader = recordReaderOf(choice, invocation.all("column"));
    return reader ? itemReports(reader, ({ kind, text }) => extracted(kind === "url" ? [text] : [])) : lines;
  };
  await (invocation.has("whole")
    ? eachInput(invocation, linesAs())
    : eachDocument(invocation, namedSyntax(invocation), workFor));
  if (extracts && !hasLinks) throw new Failure(localized(FINDING_NOTICES).noLinks);
}
