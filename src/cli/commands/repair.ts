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
import { readerOf } from "../../document/choose.ts";
import { recordReaderOf } from "../../document/formats.ts";
import { eachValue } from "../../stream/record-filter.ts";
import { isNestedUrl } from "../../url/shapes.ts";
import type { ItemKind } from "../../document/text/types.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { Failure } from "../failure.ts";
import { doubtOfUtf8, headingOf, readOptionsOf, titleOf, withinPartLimit } from "../findings.ts";
import { eachInput } from "../inputs.ts";
import { eachDocument, type FileWork, type Input, type Work } from "../documents.ts";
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
  invocation.refuseTogether([
    ["whole", "column"],
    ["whole", "bom"],
    ["whole", "syntax"],
  ]);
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
  const workFor = ({ choice }: Input): Work => {
    const columns = invocation.all("column");
    const lists = extracts || invocation.has("json");
    const hasValues = choice.syntax === "csv" || choice.syntax === "json";
    const reader = lists ? recordReaderOf(choice, columns) : hasValues && readerOf(choice, columns);
    if (!reader) return linesAs(choice.syntax === "url" ? "url" : undefined);
    if (lists) return itemReports(reader, ({ kind, text }) => extracted(kind === "url" ? [text] : []));
    return {
      reader,
      convert: eachValue((value) => (columns.length > 0 || isNestedUrl(value) ? repair(value) : value)),
    };
  };
  await (invocation.has("whole")
    ? eachInput(invocation, linesAs())
    : eachDocument(invocation, namedSyntax(invocation), workFor));
  if (extracts && !hasLinks) throw new Failure(localized(FINDING_NOTICES).noLinks);
}
