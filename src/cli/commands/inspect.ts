import { foundLink } from "../../document/links.ts";
import { wholeUrl } from "../../document/text/line.ts";
import type { Item } from "../../document/text/types.ts";
import { isText } from "../../inspect/inspect.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { CONTENT_NAMES, PART_MARKS, UNREAD_DATA } from "../../messages/contents.ts";
import { ITEM_NAMES, PART_NAMES } from "../../messages/findings/names.ts";
import { countParts, rowsOf, shownContentsOf, type Row, type ShownContent } from "../../report/parts.ts";
import {
  conclusionOf,
  destinationOf,
  itemsIn,
  reportOn,
  unreadIn,
  type Report,
} from "../../report/report.ts";
import type { Invocation } from "../arguments.ts";
import { findingLines, headingOf, reportSettingsOf, withinPartLimit } from "../findings.ts";
import { eachDocument } from "../documents.ts";
import { eachInput, reportOf } from "../inputs.ts";
import { itemReports, namedSyntax, readerFor } from "../links.ts";
import { localized } from "../language.ts";
import { STDOUT } from "../system.ts";
import { columns, paint, shorten, showControls } from "../terminal.ts";

const LINK_LENGTH = 10_000;
/** The report is for people, who have --json for the rest. */
const MAX_ROWS = 1000;
const MAX_LINKS = 100;
const MAX_READINGS = 5;
const MAX_READING_LINES = 200;

/** Quotes show where a text starts and ends, if it is empty or has space around it. */
const delimited = (text: string): string => showControls(/^\s|\s$|^$/.test(text) ? `"${text}"` : text);

function partRow({ shown, isWord, mark }: Row, indent: string): string[] {
  const { kind, name, value, raw, charset } = shown;
  const texts = (isWord ? [name] : [name, value]).filter((text) => text !== undefined);
  const decoded = texts.map(delimited).join(" = ");
  const spelling = charset ?? (kind === "host" && raw !== value ? showControls(raw) : undefined);
  const aside = [spelling, mark && localized(PART_MARKS)[mark]].filter(Boolean).join(", ");
  return [
    indent + localized(PART_NAMES)[kind],
    aside ? `${decoded}  ${paint(STDOUT, "dim", `(${aside})`)}` : decoded,
  ];
}

function readingRows({ kind, rows, shown }: ShownContent): string[][] {
  const { kinds, labels } = localized(CONTENT_NAMES);
  const lines = rows.flatMap(({ label }, at) =>
    `${label ? `${labels[label]}: ` : ""}${shown[at]}`.split(/\r?\n/),
  );
  // The bar keeps a value's lines from passing for the report's own.
  const listed = lines.slice(0, MAX_READING_LINES).map((line) => `| ${showControls(line)}`);
  const unlisted = lines.length - listed.length;
  const rest = unlisted > 0 ? [localized(FINDING_NOTICES).moreLines(unlisted)] : [];
  return [paint(STDOUT, "dim", kinds[kind]), ...listed, ...rest].map((line) => ["", line]);
}

function partLines(report: Report): string[] {
  const notices = localized(FINDING_NOTICES);
  const table: string[][] = [];
  let listed = 0;
  const addLevel = (indent: string, owner?: Row): void => {
    for (const row of rowsOf(report, owner)) {
      if (listed++ >= MAX_ROWS) return;
      table.push(
        partRow(row, indent),
        ...shownContentsOf(row, report).slice(0, MAX_READINGS).flatMap(readingRows),
      );
      addLevel(`${indent}  `, row);
    }
  };
  addLevel("");
  const destination = destinationOf(report);
  if (destination) table.push([notices.destination, showControls(destination.shown)]);
  const unlisted = countParts(report.shownParts) - MAX_ROWS;
  return columns(table).concat(unlisted > 0 ? notices.moreParts(unlisted) : []);
}

/** Nothing is called sound while `isPasteSound` is false: the fault may be in a command's body. */
function inspectionLines(report: Report, isPasteSound: boolean = true): string[] {
  const notices = localized(FINDING_NOTICES);
  const conclusion = {
    "sound-url": isPasteSound ? ["", notices.noFindings] : [],
    "sound-header": isPasteSound ? ["", notices.noFindingsInHeader] : [],
    "only-unescaped": ["", notices.onlyUnescaped],
    unchecked: [],
    findings: [],
  }[conclusionOf(report)];
  return partLines(report).concat(findingLines(report.findings, report), conclusion);
}

/** A link, a body or a header in a text. */
type ItemReport = readonly [Item, Report];

function itemLines([{ kind, field }, report]: ItemReport, isPasteSound?: boolean): string[] {
  const label = localized(ITEM_NAMES)[kind] + (field ? ` (${showControls(field)})` : "");
  return [
    "",
    `${paint(STDOUT, "bold", label)}: ${shorten(report.shown, LINK_LENGTH)}`,
    ...inspectionLines(report, isPasteSound).map((line) => line && `  ${line}`),
  ];
}

function reportLines(whole: Report, items: readonly ItemReport[]): string[] {
  if (items.length === 0) return inspectionLines(whole);
  const unlisted = items.length - MAX_LINKS;
  const unread = unreadIn(items.map(([item]) => item));
  const isSound = !unread && items.every(([, { findings }]) => findings.length === 0);
  return [
    ...whole.findings.map((finding) => headingOf(STDOUT, finding)),
    ...items.slice(0, MAX_LINKS).flatMap((item) => itemLines(item, isSound)),
    ...(unlisted > 0 ? ["", localized(FINDING_NOTICES).more(unlisted)] : []),
    ...(unread ? ["", localized(UNREAD_DATA)(unread)] : []),
  ];
}

/** What the library's `inspect` gives, and for a text also its `links`. */
function jsonOf(whole: Report, items: readonly ItemReport[]): object {
  const links = items.map(([item, { parts, findings }]) => ({
    ...foundLink(item),
    kind: item.kind,
    parts,
    findings,
  }));
  return { parts: whole.parts, findings: whole.findings, ...(isText(whole) && { links }) };
}

export function run(invocation: Invocation): Promise<void> {
  const settings = reportSettingsOf(invocation);
  const inspect = (input: string | Item): Report => {
    const report = reportOn(input, settings);
    if (report.findings.some(({ severity }) => severity === "error")) process.exitCode = 1;
    return report;
  };
  const convert = (text: string): string => {
    const whole = inspect(withinPartLimit(text));
    const items = itemsIn(whole).map((item): ItemReport => [item, inspect(item)]);
    return reportOf(invocation, { toJSON: () => jsonOf(whole, items) }, () => reportLines(whole, items));
  };
  const describeItem = (item: Item): string[] => {
    withinPartLimit(item.text);
    const report = inspect(item);
    return [reportOf(invocation, jsonOf(report, []), () => itemLines([item, report]).slice(1))];
  };
  const named = namedSyntax(invocation);
  if (invocation.has("whole") || (invocation.texts.length > 0 && !named))
    return eachInput(invocation, { convert });
  return eachDocument(invocation, named, (input) => {
    const reader = readerFor(input, invocation);
    if (reader) return itemReports(reader, describeItem);
    return {
      convert: input.choice.syntax === "url" ? (line: string) => describeItem(wholeUrl(line)) : convert,
    };
  });
}
