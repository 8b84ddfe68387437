// The public inspect: the carriers around a URL, and then the URL under them.
import type { Charsets } from "../charsets/catalog.ts";
import { errorOf } from "../codec/errors.ts";
import { checkText } from "../codec/options.ts";
import { checkReadOptions } from "../query/parsed-url.ts";
import { splitUrlOrQuery } from "../url/query.ts";
import { applySplices, byStart, joinAdjacent, spliceMatches } from "../url/spans.ts";
import { trimmedSpan } from "../url/url.ts";
import { findLinks, isTextWithLinks, loneHeader } from "../document/links.ts";
import { isHeader, type ItemKind } from "../document/text/types.ts";
import { carriersOf, seenThrough, type Carried } from "./carriers/carriers.ts";
import { isWindowsPath } from "./carriers/typing.ts";
import { SEVERITIES } from "./codes.ts";
import { findAuthorityFault } from "./findings/authority.ts";
import { findDotenvComments } from "./findings/structure.ts";
import { relocated, repairing, type Draft } from "./draft.ts";
import { examineHeader } from "./headers.ts";
import { examine, type Examined } from "./nesting.ts";
import type { Finding, Inspection, InspectOptions, Severity } from "./types.ts";

/** In UTF-16 units. */
export const MAX_INSPECT_LENGTH: number = 2 * 1024 * 1024;

export function checkInspectable(text: string): void {
  checkText(text);
  const length = text.length - MAX_INSPECT_LENGTH;
  if (length > 0) throw errorOf({ code: "too-large", index: MAX_INSPECT_LENGTH, length }, text);
}

const isRefusal = ({ diagnosis, severity }: Draft): boolean =>
  !severity && (diagnosis.code === "bad-host" || diagnosis.code === "bad-port");

/** Why a browser refuses the text as it is, if it does. */
function refusalOf(text: string): Draft | undefined {
  const url = splitUrlOrQuery(text);
  const refusal = findAuthorityFault(url, false).find(isRefusal);
  return refusal && relocated(refusal, url.locate);
}

/** The carriers, and what is wrong under them and clear of their damage. */
function underCarriers(text: string, carriers: readonly Carried[], core: Draft[]): Draft[] {
  // Escaping the damage would hide it, and what browsers refuse is judged on the text as given.
  const clear = core.filter((draft) => draft.diagnosis.code !== "unescaped" && !isRefusal(draft));
  const [outermost, ...inner] = carriers.reduceRight(
    (drafts, carried) => [carried.draft].concat(carried.draft.repair ? seenThrough(carried, drafts) : []),
    clear,
  );
  const refusal = refusalOf(text);
  if (!outermost || !refusal) return outermost ? [outermost].concat(inner) : [];
  // A browser refuses the text. If undoing the carriers cures that, the outermost becomes the error.
  return (
    core.some(isRefusal) ? [outermost, refusal] : [{ ...outermost, severity: "error" as const }]
  ).concat(inner);
}

/** Browsers ignore these, and other programs do not. */
function findLineBreaks(text: string): Draft[] {
  const { start, end } = trimmedSpan(text);
  const breaks = spliceMatches(text.slice(start, end), start, /[\t\n\r]+/g, () => "");
  return breaks.length > 0 && !/[\t\n\r]/.test(splitUrlOrQuery(text).text)
    ? repairing({ code: "line-break" }, breaks)
    : [];
}

function findingOf(text: string, draft: Draft): Finding {
  const { diagnosis, start, end, repair, evidence } = draft;
  const { code, details } = diagnosis;
  const severity: Severity = evidence === "lone" ? "note" : (draft.severity ?? SEVERITIES[code]);
  const safe = repair !== undefined && evidence === "certain";
  const finding = { code, severity, safe, index: start, length: end - start } as Finding;
  if (details) finding.details = details;
  if (repair) finding.fix = applySplices(text, repair, draft);
  const marks = joinAdjacent(repair ?? []);
  if (marks.length > 1)
    finding.marks = marks.map((mark) => ({ index: mark.start, length: mark.end - mark.start }));
  return finding;
}

function examineText(text: string, options: InspectOptions, charsets: Charsets, kind?: ItemKind): Examined {
  if (kind && isHeader(kind)) return examineHeader(text, 0, kind, options, charsets);
  const header = kind ? undefined : loneHeader(text);
  if (header) return examineHeader(header.text, header.start, header.kind, options, charsets);

  const { parts, drafts } = examine(text, options, charsets);
  const { carriers, notes } = carriersOf(text);
  const core = carriers.at(-1)?.undone ?? text;
  // Quotes and escapes around one link are its damage, but around two they are a container's.
  const mayBeText = (): boolean => core === text || findLinks(text).length > 1;
  const hasLinks = (): boolean =>
    (mayBeText() && isTextWithLinks(text)) || (core !== text && isTextWithLinks(core));
  if (!kind && hasLinks()) {
    const severity = refusalOf(text) && "error";
    const notOne: Draft = { diagnosis: { code: "not-one-url" }, ...trimmedSpan(text), severity };
    return { parts, drafts: [notOne].concat(findDotenvComments(text)) };
  }
  if (carriers.length === 0) return { parts, drafts: drafts.concat(notes, findLineBreaks(text)) };
  const inCore = examine(core, options, charsets).drafts.concat(notes);
  // A drive is no scheme.
  return { parts: isWindowsPath(text.trim()) ? [] : parts, drafts: underCarriers(text, carriers, inCore) };
}

/** Whether the text was no URL, so that what is in it should be inspected instead. */
export const isText = ({ findings }: { readonly findings: readonly Finding[] }): boolean =>
  findings[0]?.code === "not-one-url";

/** The public `inspect`, with the charsets that the caller has. `kind` is what the reader found the text to be. */
export function inspectWith(
  text: string,
  options: InspectOptions,
  charsets: Charsets,
  kind?: ItemKind,
): Inspection {
  checkInspectable(text);
  checkReadOptions(options);
  const { parts, drafts } = examineText(text, options, charsets, kind);
  return { parts, findings: drafts.sort(byStart).map((draft) => findingOf(text, draft)) };
}
