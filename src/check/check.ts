// Inspects and repairs the links of a whole file.
import { PAYLOAD } from "../inspect/carriers/carriers.ts";
import { applyFixes, groupFindings, repairBy } from "../inspect/repair.ts";
import { positionsIn } from "../url/characters.ts";
import { applySplices, locatorFrom, slice, type Span, type Splice } from "../url/spans.ts";
import { isTemplate } from "../url/templates.ts";
import { locatorIn, meaningOf } from "../escaping/escaping.ts";
import { FormatError, type FileLink, type Format } from "../document/format.ts";
import {
  CHECK_CODES,
  judge,
  type Context,
  type Link,
  type LinkFinding,
  type Unfollowed,
} from "./link-findings.ts";

export interface CheckedFile extends Context {
  readonly text: string;
  readonly format: Format;
  /** Given if the text has been parsed already. */
  readonly links?: readonly FileLink[] | undefined;
  /** These codes are neither reported nor fixed. */
  readonly ignore: readonly string[];
  readonly isIgnoredUrl: (url: string) => boolean;
}

/** In UTF-16 units. Each segment and parameter takes up to a kilobyte to inspect. */
const MAX_LINK_LENGTH = 250_000;
/** Of one kind in one link. Each report repeats the link. */
const MAX_REPORTS = 20;
/** In one file. All are kept until it is written, and a heap may be as small as 512 MB. */
const MAX_FIXES = 200_000;

/** With its codes, and as MDX writes it too. In backticks it is only spoken of. */
const IGNORE_COMMENT = /(?<!`)(?:<!--|\{\/\*)\s*urlcodec-ignore(?![\w-])([^<>{}\r\n]*?)(?:-->|\*\/\})/g;

/** The codes that comments silence at an index. Takes indexes in order. */
function silencedIn(text: string): (index: number) => readonly string[] {
  const comments = text.includes("urlcodec-ignore") ? [...text.matchAll(IGNORE_COMMENT)] : [];
  if (comments.length === 0) return () => [];
  const [lineOfComment, lineOfLink] = [positionsIn(text), positionsIn(text)];
  const byLine = new Map<number, string[]>();
  for (const { index, 1: words = "" } of comments) {
    // Other words are the reason for it.
    const written = words.toLowerCase().split(/[^\w-]+/);
    const named = CHECK_CODES.filter((code) => written.includes(code));
    const isBlanket = named.length === 0 && !/^[\s:]*[a-z]+(?:-[a-z]+)+\s*$/.test(words);
    const { line } = lineOfComment(index);
    for (const each of [line, line + 1])
      byLine.set(each, [...new Set([...(byLine.get(each) ?? []), ...(isBlanket ? CHECK_CODES : named)])]);
  }
  return (index) => byLine.get(lineOfLink(index).line) ?? [];
}

function* linksOf({ text, format, links, ignore, isIgnoredUrl }: CheckedFile): Generator<Link> {
  const silencedAt = silencedIn(text);
  for (const passage of links ?? format.links(text)) {
    const url = meaningOf(text, passage);
    // Of markup or code in a link, only a # that cuts it short is a fault.
    const isPayload = PAYLOAD.test(url) && (url.length > MAX_LINK_LENGTH || !/^data:[^]*#/i.test(url));
    // What a site generator or a server fills in first cannot be judged.
    if (!url.trim() || isPayload || isTemplate(url) || isIgnoredUrl(url)) continue;
    if (url.length > MAX_LINK_LENGTH) throw new FormatError({ code: "long-link" }, passage.start);
    // V8 is slow to add members to a copy, so the new ones come first.
    yield { url, ignore: ignore.concat(silencedAt(passage.start)), ...passage };
  }
}

const BARE_AMPERSAND = {
  code: "bare-ampersand",
  severity: "error",
  safe: true,
  length: 1,
  fix: "&amp;",
} as const;

const bareAmpersandsOf = ({ bareAmpersands = [], ignore }: Link): readonly Splice[] =>
  ignore.includes(BARE_AMPERSAND.code) ? [] : bareAmpersands;

const ampersandFindings = (text: string, link: Link): LinkFinding[] =>
  bareAmpersandsOf(link)
    .slice(0, MAX_REPORTS)
    .map(({ start }) => ({ ...BARE_AMPERSAND, index: meaningOf(text, { ...link, end: start }).length }));

export interface LinkReport {
  readonly link: Link;
  /** In order, each with the index at which it starts in the file. */
  readonly findings: readonly (readonly [finding: LinkFinding, start: number])[];
  readonly unfollowed: Unfollowed | undefined;
}

/** One report for each link, in order. Throws a `FormatError` where the text is not in its syntax. */
export function* checkLinks(file: CheckedFile): Generator<LinkReport> {
  for (const link of linksOf(file)) {
    const { findings: all, unfollowed } = judge(link.url, link, file);
    const shown = groupFindings(all, "all")
      .filter(([{ code }]) => !link.ignore.includes(code))
      .flatMap((kind) => kind.slice(0, kind[0].severity === "note" ? 1 : MAX_REPORTS))
      .concat(ampersandFindings(file.text, link))
      .sort((left, right) => left.index - right.index);
    const locate = shown.length > 0 ? locatorIn(file.text, link) : undefined;
    const findings = locate
      ? shown.map((each) => [each, locate({ start: each.index, end: each.index + 1 }).start] as const)
      : [];
    yield { link, findings, unfollowed };
  }
}

/** A repaired link, written in the file's escaping. */
export interface LinkFix extends Splice {
  /** One finding of each kind that it repairs, which is `safe` if all of that kind were. */
  readonly kinds: readonly LinkFinding[];
  /** Where the link is in the new text. None if that is a word of XML. */
  readonly link: Span | undefined;
}

/** Where a link runs on into the sentence, and the marks that would part the two. */
interface Joint {
  readonly finding: LinkFinding;
  readonly index: number;
  readonly marks: readonly [open: string, close: string];
}

function jointIn(url: string, link: Link, file: CheckedFile): Joint | undefined {
  if (!link.openEnd || !file.options.unsafe || link.ignore.includes("joined-text")) return undefined;
  const finding = judge(url, link, file).findings.find(({ code }) => code === "joined-text");
  const index = finding && "marks" in finding ? finding.marks?.[0]?.index : undefined;
  if (!finding || !index) return undefined;
  const marks = link.openEnd.marksAround(url.slice(0, index), url.slice(index));
  return marks && { finding, index, marks };
}

/** The fix, with its text up to the joint set apart as the link. */
const withParting = (
  fix: Omit<LinkFix, "link">,
  { finding, index, marks: [open, close] }: Joint,
): LinkFix => ({
  ...fix,
  text: open + fix.text.slice(0, index) + close + fix.text.slice(index),
  kinds: [finding, ...fix.kinds],
  link: { start: open.length, end: open.length + index },
});

/** Also parts a bare link from the words that are joined to it, among which there may be more links. */
function* fixesOf(file: CheckedFile, link: Link, depth: number = 0): Generator<LinkFix> {
  const joint = depth < MAX_REPORTS ? jointIn(link.url, link, file) : undefined;
  if (!joint) {
    const fix = fixOf(file, link);
    // The repair may uncover a joint, as when `&quot;` becomes a quote.
    const uncovered = fix && jointIn(fix.text, link, file);
    if (fix) yield uncovered ? withParting(fix, uncovered) : fix;
    return;
  }
  const length = joint.index;
  const head = { ...link, url: link.url.slice(0, length), end: link.start + length };
  const fix = fixOf(file, head) ?? { start: head.start, end: head.end, text: head.url, kinds: [] };
  yield withParting(fix, { ...joint, index: fix.text.length });
  const rest = link.url.slice(length);
  const [next] = file.format.links(rest);
  if (next?.openEnd)
    yield* fixesOf(file, { ...link, ...locatorFrom(head.end)(next), url: slice(rest, next) }, depth + 1);
}

function fixOf(file: CheckedFile, link: Link): LinkFix | undefined {
  const unsafe = file.options.unsafe ?? false;
  const findingsOf = (url: string): LinkFinding[] =>
    judge(url, link, file).findings.filter(({ code }) => code !== "joined-text");
  let { text: url, fixed: steps } = repairBy(findingsOf, link.url, unsafe);
  // Each step builds on those before it, so the repair ends at one that is ignored.
  const ignored = steps.findIndex(({ code }) => link.ignore.includes(code));
  if (ignored >= 0) {
    steps = steps.slice(0, ignored);
    url = steps.reduce((repaired, step) => applyFixes(repaired, [step]), link.url);
  }
  const bareAmpersands = bareAmpersandsOf(link);
  if (url === link.url && bareAmpersands.length === 0) return undefined;
  const text = link.escaping.rewrite(applySplices(file.text, bareAmpersands, link), url);
  if (text === undefined) return undefined;
  const kinds = ampersandFindings(file.text, link)
    .slice(0, 1)
    .concat(groupFindings(steps, "all").map((kind) => kind.find(({ safe }) => !safe) ?? kind[0]));
  return {
    start: link.start,
    end: link.end,
    text,
    kinds,
    link: link.isWord ? undefined : { start: 0, end: text.length },
  };
}

/** The fixes whose new text, once all are applied, is still read as one whole link. */
function stillLinks({ text, format }: CheckedFile, fixes: readonly LinkFix[]): LinkFix[] {
  const lengthAt = new Map<number, number>();
  for (const { start, end } of format.links(applySplices(text, fixes))) lengthAt.set(start, end - start);
  let shift = 0;
  return fixes.filter(({ start, end, text: written, link }) => {
    const length = link && lengthAt.get(start + shift + link.start);
    shift += written.length - (end - start);
    return !link || length === link.end - link.start;
  });
}

/**
 * The fixes that the file can take, in order, and the number of its links. `canWrite` says whether its charset has
 * a text's characters.
 */
export function fixLinks(
  file: CheckedFile,
  canWrite: (text: string) => boolean,
): { fixes: LinkFix[]; links: number } {
  let fixes: LinkFix[] = [];
  let links = 0;
  for (const link of linksOf(file)) {
    const own = [...fixesOf(file, link)].filter(({ text }) => canWrite(text));
    if (!link.isWord) links += Math.max(1, own.length);
    fixes.push(...own);
    if (fixes.length > MAX_FIXES) throw new FormatError({ code: "many-fixes" }, link.start);
  }
  while (fixes.length > 0) {
    const kept = stillLinks(file, fixes);
    if (kept.length === fixes.length) break;
    fixes = kept;
  }
  return { fixes, links };
}
