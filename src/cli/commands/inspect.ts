import { contentsOf, type Content } from "../../inspect/contents.ts";
import { isOnlyUnescaped } from "../../inspect/gravity.ts";
import { inspectWith, isText } from "../../inspect/inspect.ts";
import type { Masked } from "../../inspect/secrets.ts";
import type { Finding, Inspection, Part } from "../../inspect/types.ts";
import { unwrap } from "../../inspect/unwrap.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { CONTENT_NAMES } from "../../messages/contents.ts";
import { ITEM_NAMES, PART_NAMES } from "../../messages/findings/names.ts";
import { findItems, foundLink, loneHeader, type FoundLink } from "../../document/text/links.ts";
import { maskItem } from "../../secrets/mask.ts";
import { readText } from "../../document/text/reader.ts";
import type { Item, ItemKind } from "../../document/text/types.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { findingLines } from "../finding-report.ts";
import { headingOf, readOptionsOf, withinPartLimit } from "../findings.ts";
import { eachReport } from "../inputs.ts";
import { localized } from "../language.ts";
import { masked } from "../passwords.ts";
import { STDOUT } from "../system.ts";
import { columns, paint, shorten, showControls } from "../terminal.ts";

const LINK_LENGTH = 10_000;
/** The report is for people, who have --json for the rest. */
const MAX_ROWS = 1000;
const MAX_LINKS = 100;
const MAX_CONTENTS = 5;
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

function contentRows({ kind, rows }: Content, invocation: Invocation): string[][] {
  const { kinds, labels } = localized(CONTENT_NAMES);
  const lines = rows.flatMap(({ label, text }) =>
    (label ? `${labels[label]}: ${text}` : text).split(/\r?\n/),
  );
  // The bar keeps a value's lines from passing for the report's own. Base64 can hide a password.
  const shown = lines
    .slice(0, MAX_CONTENT_LINES)
    .map((line) => `| ${showControls(masked(line, invocation).shown)}`);
  const unlisted = lines.length - shown.length;
  const rest = unlisted > 0 ? [localized(FINDING_NOTICES).moreLines(unlisted)] : [];
  return [paint(STDOUT, "dim", kinds[kind]), ...shown, ...rest].map((line) => ["", line]);
}

function partLines(parts: readonly Part[], url: string, invocation: Invocation): string[] {
  const rows: string[][] = [];
  let count = 0;
  const add = (siblings: readonly Part[], indent: string): void => {
    for (const part of siblings) {
      if (count++ < MAX_ROWS) {
        const contents = contentsOf(part, siblings, CHARSETS).slice(0, MAX_CONTENTS);
        rows.push(partRow(part, indent), ...contents.flatMap((content) => contentRows(content, invocation)));
      }
      add(part.parts ?? [], `${indent}  `);
    }
  };
  add(parts, "");
  const destination = unwrap(url);
  if (destination !== url)
    rows.push([localized(FINDING_NOTICES).destination, showControls(masked(destination, invocation).shown)]);
  return columns(rows).concat(count > MAX_ROWS ? localized(FINDING_NOTICES).moreParts(count - MAX_ROWS) : []);
}

/** What was checked, or what is left to do for a strict parser. Nothing is checked in a cookie. */
function conclusionOn(findings: readonly Finding[], kind: ItemKind | undefined): string[] {
  const notices = localized(FINDING_NOTICES);
  if (isOnlyUnescaped(findings)) return ["", notices.onlyUnescaped];
  if (findings.length > 0 || kind === "cookie") return [];
  return ["", kind === "disposition" ? notices.noFindingsInHeader : notices.noFindings];
}

function inspectionLines(
  { parts, findings }: Inspection,
  text: Masked,
  invocation: Invocation,
  kind?: ItemKind,
): string[] {
  const { url, shown } = text;
  // Taken from the masked text, so that no password can be in them.
  const shownParts =
    shown === url ? parts : inspectWith(shown, readOptionsOf(invocation), CHARSETS, kind).parts;
  return partLines(shownParts, url, invocation).concat(
    findingLines(findings, text),
    conclusionOn(findings, kind ?? loneHeader(url, readText(url))?.kind),
  );
}

/** A link, a body or a header in a text, with its own parts and findings. */
type InspectedItem = FoundLink & Inspection & { kind: ItemKind };
type Report = Inspection & { links?: InspectedItem[] };

function itemLines(inspection: Inspection, item: Item, invocation: Invocation): string[] {
  const { kind, field, text: url } = item;
  const label = localized(ITEM_NAMES)[kind] + (field ? ` (${showControls(field)})` : "");
  const shown = invocation.has("show-passwords") ? url : maskItem(item);
  return [
    "",
    `${paint(STDOUT, "bold", label)}: ${shorten(shown, LINK_LENGTH)}`,
    ...inspectionLines(inspection, { url, shown }, invocation, kind).map((line) => line && `  ${line}`),
  ];
}

function reportLines(report: Report, text: string, invocation: Invocation): string[] {
  const { findings, links = [] } = report;
  if (links.length === 0) return inspectionLines(report, masked(text, invocation), invocation);
  const unlisted = links.length - MAX_LINKS;
  return [
    ...findings.map((finding) => headingOf(STDOUT, finding)),
    ...findItems(text)
      .slice(0, MAX_LINKS)
      .flatMap((item, position) => (links[position] ? itemLines(links[position], item, invocation) : [])),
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
    (report, text) => reportLines(report, text, invocation),
  );
}
