import { describeFinding } from "../../describe.ts";
import { contentsOf, type Content } from "../../inspect/contents.ts";
import { inspectWith, isText } from "../../inspect/inspect.ts";
import { groupFindings } from "../../inspect/repair.ts";
import type { Finding, Inspection, Part } from "../../inspect/types.ts";
import { unwrap } from "../../inspect/unwrap.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { CONTENT_NAMES } from "../../messages/contents.ts";
import { ITEM_NAMES, PART_NAMES } from "../../messages/findings/names.ts";
import { findItems, foundLink, type FoundLink } from "../../text/links.ts";
import type { ItemKind } from "../../text/types.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { headingOf, readOptionsOf, SEVERITY_STYLES, withinPartLimit } from "../findings.ts";
import { eachReport } from "../inputs.ts";
import { currentLanguage, localized } from "../language.ts";
import { STDOUT } from "../system.ts";
import { columns, paint, shorten, showControls, underline } from "../terminal.ts";

/** How much is shown of a fix, and of the URL on each side of it. */
const FIX_LENGTH = 10_000;
const CONTEXT_LENGTH = 200;
/** The report is for people, who have --json for the rest. */
const MAX_ROWS = 1000;
const MAX_LINKS = 100;
const MAX_OF_KIND = 5;
const MAX_CONTENT_LINES = 200;

/** Quotes show where a text starts and ends, if it is empty or has space around it. */
const delimited = (text: string): string => showControls(/^\s|\s$|^$/.test(text) ? `"${text}"` : text);

function partRow({ kind, name, value, raw, charset }: Part, indent: string): string[] {
  const decoded = name === undefined ? delimited(value) : `${delimited(name)} = ${delimited(value)}`;
  const aside = charset ?? (kind === "host" && raw !== value ? showControls(raw) : undefined);
  return [
    indent + localized(PART_NAMES)[kind],
    aside ? `${decoded}  ${paint(STDOUT, "dim", `(${aside})`)}` : decoded,
  ];
}

function contentRows({ kind, rows }: Content): string[][] {
  const { kinds, labels } = localized(CONTENT_NAMES);
  const lines = rows.flatMap(({ label, text }) =>
    (label ? `${labels[label]}: ${text}` : text).split(/\r?\n/),
  );
  // The bar keeps a value's lines from passing for the report's own.
  const shown = lines.slice(0, MAX_CONTENT_LINES).map((line) => `| ${showControls(line)}`);
  const unlisted = lines.length - shown.length;
  const rest = unlisted > 0 ? [localized(FINDING_NOTICES).moreLines(unlisted)] : [];
  return [paint(STDOUT, "dim", kinds[kind]), ...shown, ...rest].map((line) => ["", line]);
}

function partLines(parts: readonly Part[], url: string): string[] {
  const rows: string[][] = [];
  let count = 0;
  const add = (siblings: readonly Part[], indent: string): void => {
    for (const part of siblings) {
      if (count++ < MAX_ROWS) {
        const contents = contentsOf(part, siblings, CHARSETS).slice(0, MAX_OF_KIND);
        rows.push(partRow(part, indent), ...contents.flatMap(contentRows));
      }
      add(part.parts ?? [], `${indent}  `);
    }
  };
  add(parts, "");
  const destination = unwrap(url);
  if (destination !== url) rows.push([localized(FINDING_NOTICES).destination, showControls(destination)]);
  return columns(rows).concat(count > MAX_ROWS ? localized(FINDING_NOTICES).moreParts(count - MAX_ROWS) : []);
}

function fixLine({ index, length, fix = "", safe, severity }: Finding, url: string): string {
  const notices = localized(FINDING_NOTICES);
  const before = shorten(url.slice(0, index), CONTEXT_LENGTH, "end");
  const after = shorten(url.slice(index + length), CONTEXT_LENGTH);
  const label = safe || severity === "note" ? notices.fix : notices.guessedFix;
  return `${label}: ${before}${paint(STDOUT, "green", shorten(fix, FIX_LENGTH))}${after}`;
}

/** One entry: a finding, or notes of one kind. */
function entryLines(findings: readonly [Finding, ...Finding[]], url: string): string[] {
  const [first] = findings;
  const details = [
    ...findings.flatMap(({ index, length }) =>
      underline(STDOUT, url, index, length, SEVERITY_STYLES[first.severity]),
    ),
    showControls(describeFinding(first, { lang: currentLanguage() }).explanation),
    ...(first.fix === undefined ? [] : [fixLine(first, url)]),
  ];
  return ["", headingOf(STDOUT, first), ...details.map((line) => `  ${line}`)];
}

function findingLines(findings: readonly Finding[], url: string): string[] {
  const notices = localized(FINDING_NOTICES);
  if (findings.length === 0) return ["", notices.noFindings];
  return groupFindings(findings, "all").flatMap((kind) => [
    ...groupFindings(kind.slice(0, MAX_OF_KIND)).flatMap((entry) => entryLines(entry, url)),
    ...(kind.length > MAX_OF_KIND ? [`  ${notices.moreOfKind(kind.length - MAX_OF_KIND)}`] : []),
  ]);
}

/** A link, a body or a header in a text, with its own parts and findings. */
type InspectedItem = FoundLink & Inspection & { kind: ItemKind };
type Report = Inspection & { links?: InspectedItem[] };

function itemLines({ kind, field, url, parts, findings }: InspectedItem): string[] {
  const label = localized(ITEM_NAMES)[kind] + (field ? ` (${showControls(field)})` : "");
  const lines = partLines(parts, url).concat(findingLines(findings, url));
  return [
    "",
    `${paint(STDOUT, "bold", label)}: ${shorten(url, FIX_LENGTH)}`,
    ...lines.map((line) => line && `  ${line}`),
  ];
}

function reportLines({ parts, findings, links = [] }: Report, text: string): string[] {
  if (links.length === 0) return partLines(parts, text).concat(findingLines(findings, text));
  const unlisted = links.length - MAX_LINKS;
  return [
    ...findings.map((finding) => headingOf(STDOUT, finding)),
    ...links.slice(0, MAX_LINKS).flatMap(itemLines),
    ...(unlisted > 0 ? ["", localized(FINDING_NOTICES).more(unlisted)] : []),
  ];
}

export function run(invocation: Invocation): Promise<void> {
  const options = readOptionsOf(invocation);
  const inspect = (text: string, kind?: ItemKind): Inspection => {
    const inspection = inspectWith(text, options, CHARSETS, kind);
    if (inspection.findings.some(({ severity }) => severity === "error")) process.exitCode = 1;
    return inspection;
  };
  return eachReport(
    invocation,
    (text): Report => {
      const inspection = inspect(withinPartLimit(text));
      if (!isText(inspection)) return inspection;
      const links = findItems(text).map((item) => ({
        ...foundLink(item),
        kind: item.kind,
        ...inspect(item.text, item.kind),
      }));
      return { ...inspection, links };
    },
    reportLines,
  );
}
