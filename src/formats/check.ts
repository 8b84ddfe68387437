// Inspects and repairs the links of a whole file.
import type { Charsets } from "../charsets/catalog.ts";
import { PAYLOAD } from "../inspect/carriers/carriers.ts";
import { REPAIR_ORDER } from "../inspect/codes.ts";
import { inspectWith } from "../inspect/inspect.ts";
import { applyFixes, groupFindings, repairBy } from "../inspect/repair.ts";
import type { Finding, RepairOptions } from "../inspect/types.ts";
import { applySplices, type Splice } from "../syntax/spans.ts";
import { isTemplate } from "../syntax/templates.ts";
import { splitUrl } from "../syntax/url.ts";
import { locatorIn, meaningOf } from "../text/escaping.ts";
import { FormatError, type FileLink, type Format } from "./format.ts";

/** The one fault that lies in how the file spells a link, and not in the link. */
const BARE_AMPERSAND = {
  code: "bare-ampersand",
  severity: "error",
  safe: true,
  length: 1,
  fix: "&amp;",
} as const;

export type LinkFinding = Finding | (typeof BARE_AMPERSAND & { readonly index: number });

export const CHECK_CODES = [...REPAIR_ORDER, BARE_AMPERSAND.code] as readonly LinkFinding["code"][];

export interface CheckOptions extends RepairOptions {
  /** These are neither reported nor fixed. */
  readonly ignore: readonly LinkFinding["code"][];
}

interface Link extends FileLink {
  readonly url: string;
}

/** In UTF-16 units. Each segment and parameter takes up to a kilobyte to inspect. */
const MAX_LINK_LENGTH = 250_000;
/** Of one kind in one link. Each report repeats the link. */
const MAX_REPORTS = 20;
/** In one file. All are kept until it is written, and a heap may be as small as 512 MB. */
const MAX_FIXES = 200_000;

function* linksOf(text: string, format: Format): Generator<Link> {
  for (const passage of format.links(text)) {
    const url = meaningOf(text, passage);
    // Of markup or code in a link, only a # that cuts it short is a fault.
    const isPayload = PAYLOAD.test(url) && (url.length > MAX_LINK_LENGTH || !/^data:[^]*#/i.test(url));
    // What a site generator or a server fills in first cannot be judged.
    if (!url.trim() || isPayload || isTemplate(url)) continue;
    if (url.length > MAX_LINK_LENGTH) throw new FormatError({ code: "long-link" }, passage.start);
    yield { ...passage, url };
  }
}

/** `url` is the link, or what some steps of repair have made of it. */
function findingsOf(url: string, link: Link, options: CheckOptions, charsets: Charsets): Finding[] {
  const { findings } = inspectWith(url, options, charsets);
  if (PAYLOAD.test(url)) return findings.filter(({ code }) => code === "hash-in-path");
  return findings.map((finding) => {
    // Another site may well expect those bytes.
    if (finding.code === "legacy-charset" && splitUrl(url).authority) return { ...finding, severity: "note" };
    const damaged = url.slice(finding.index, finding.index + finding.length);
    return link.isInText || (link.isData && damaged.includes("\\")) ? { ...finding, safe: false } : finding;
  });
}

const bareAmpersandsOf = ({ bareAmpersands = [] }: Link, { ignore }: CheckOptions): readonly Splice[] =>
  ignore.includes(BARE_AMPERSAND.code) ? [] : bareAmpersands;

function syntaxFindings(text: string, link: Link, options: CheckOptions): LinkFinding[] {
  return bareAmpersandsOf(link, options)
    .slice(0, MAX_REPORTS)
    .map(({ start }) => ({ ...BARE_AMPERSAND, index: meaningOf(text, { ...link, end: start }).length }));
}

export interface LinkReport {
  /** With the file's escaping undone. */
  readonly url: string;
  /** In order, each with the index at which it starts in the file. */
  readonly findings: readonly (readonly [finding: LinkFinding, start: number])[];
}

/** One report for each link, in order. Throws a `FormatError` where the text is not in its syntax. */
export function* checkLinks(
  text: string,
  format: Format,
  options: CheckOptions,
  charsets: Charsets,
): Generator<LinkReport> {
  for (const link of linksOf(text, format)) {
    const all = findingsOf(link.url, link, options, charsets);
    const locate = locatorIn(text, link);
    const findings = groupFindings(all, "all")
      .filter(([{ code }]) => !options.ignore.includes(code))
      .flatMap<LinkFinding>((kind) => kind.slice(0, kind[0].severity === "note" ? 1 : MAX_REPORTS))
      .concat(syntaxFindings(text, link, options))
      .sort((left, right) => left.index - right.index)
      .map((finding) => [finding, locate({ start: finding.index, end: finding.index + 1 }).start] as const);
    yield { url: link.url, findings };
  }
}

/** A repaired link, written in the file's escaping. */
export interface LinkFix extends Splice {
  /** One finding of each kind that it repairs, which is `safe` if all of that kind were. */
  readonly kinds: readonly LinkFinding[];
}

function fixOf(text: string, link: Link, options: CheckOptions, charsets: Charsets): LinkFix | undefined {
  const inspect = (url: string): Finding[] => findingsOf(url, link, options, charsets);
  let { text: url, fixed: steps } = repairBy(inspect, link.url, options.unsafe ?? false);
  // Each step builds on those before it, so the repair ends at one that is ignored.
  const ignored = steps.findIndex(({ code }) => options.ignore.includes(code));
  if (ignored >= 0) {
    steps = steps.slice(0, ignored);
    url = steps.reduce((repaired, step) => applyFixes(repaired, [step]), link.url);
  }
  const bareAmpersands = bareAmpersandsOf(link, options);
  if (url === link.url && bareAmpersands.length === 0) return undefined;
  const written = link.escaping.rewrite(applySplices(text, bareAmpersands, link), url);
  if (written === undefined) return undefined;
  const kinds = syntaxFindings(text, link, options)
    .slice(0, 1)
    .concat(groupFindings(steps, "all").map((kind) => kind.find(({ safe }) => !safe) ?? kind[0]));
  return { start: link.start, end: link.end, text: written, kinds };
}

/** The fixes whose new text, once all are applied, is still read as one whole link. */
function stillLinks(text: string, format: Format, fixes: readonly LinkFix[]): LinkFix[] {
  let shift = 0;
  const byNewStart = new Map<number, LinkFix>();
  for (const fix of fixes) {
    byNewStart.set(fix.start + shift, fix);
    shift += fix.text.length - (fix.end - fix.start);
  }
  const kept: LinkFix[] = [];
  for (const { start, end } of format.links(applySplices(text, fixes))) {
    const fix = byNewStart.get(start);
    if (fix?.text.length === end - start) kept.push(fix);
  }
  return kept;
}

/** The fixes that the file can take, in order. `canWrite` says whether its charset has a text's characters. */
export function fixLinks(
  text: string,
  format: Format,
  options: CheckOptions,
  charsets: Charsets,
  canWrite: (text: string) => boolean,
): LinkFix[] {
  let fixes: LinkFix[] = [];
  for (const link of linksOf(text, format)) {
    const fix = fixOf(text, link, options, charsets);
    if (fix && canWrite(fix.text)) fixes.push(fix);
    if (fixes.length > MAX_FIXES) throw new FormatError({ code: "many-fixes" }, link.start);
  }
  for (let count = 0; count !== fixes.length; fixes = stillLinks(text, format, fixes)) count = fixes.length;
  return fixes;
}
