// What is wrong with one link of a file: in itself, in how the file spells it, and in where it leads.
import type { Charsets } from "../charsets/catalog.ts";
import { PAYLOAD } from "../inspect/carriers/carriers.ts";
import { REPAIR_ORDER } from "../inspect/codes.ts";
import { inspectWith } from "../inspect/inspect.ts";
import { isPlainLink } from "../inspect/plain.ts";
import type { Finding, RepairOptions } from "../inspect/types.ts";
import { splitUrl } from "../url/url.ts";
import { follow, isLocal, type Doubt } from "./targets/follow.ts";
import type { Origin } from "./targets/page.ts";
import { TARGET_CODES, type TargetFinding } from "./targets/types.ts";
import type { FileLink, OpenEnd, SyntaxFault } from "../document/format.ts";

const SYNTAX_CODES: readonly SyntaxFault["code"][] = [
  "bare-ampersand",
  "space-in-destination",
  "missing-definition",
];

export type SyntaxFinding = SyntaxFault & Pick<Finding, "severity" | "safe">;

export type LinkFinding = Finding | SyntaxFinding | TargetFinding;

export const CHECK_CODES = [
  ...REPAIR_ORDER,
  ...SYNTAX_CODES,
  ...TARGET_CODES,
] as readonly LinkFinding["code"][];

/** Whether it is one that the link would have by itself, in any file or none. */
export const isOwnFinding = (finding: LinkFinding): finding is Finding =>
  (REPAIR_ORDER as readonly string[]).includes(finding.code);

export interface Link extends FileLink {
  /** With the file's escaping undone. */
  readonly url: string;
  /** The codes that are neither reported nor fixed. */
  readonly ignore: readonly string[];
}

export interface Context {
  readonly options: RepairOptions;
  readonly charsets: Charsets;
  /** Given if local links are followed. */
  readonly origin?: Origin;
}

/** Why a link to a local file was not followed. */
export type Unfollowed = "needs-local" | Doubt;

function withoutFix(finding: Finding): Finding {
  const unfixed = { ...finding, safe: false };
  delete unfixed.fix;
  return unfixed;
}

function ownFindings(url: string, link: Link, { options, charsets }: Context): Finding[] {
  if (isPlainLink(url, charsets)) return [];
  const { findings } = inspectWith(url, options, charsets);
  if (PAYLOAD.test(url)) return findings.filter(({ code }) => code === "hash-in-path");
  return findings.map((finding) => {
    // Another site may well expect those bytes.
    if (finding.code === "legacy-charset" && splitUrl(url).authority) return { ...finding, severity: "note" };
    // The words are the author's, and are never dropped.
    if (finding.code === "joined-text") return withoutFix(finding);
    const damaged = url.slice(finding.index, finding.index + finding.length);
    return link.isInText || (link.isData && damaged.includes("\\")) ? { ...finding, safe: false } : finding;
  });
}

const TAKEN_IN: readonly string[] = ["joined-text", "trailing-punctuation"];

/** A link with an open end may have taken in the Japanese that follows it, which no space parts from it. */
function findingsOfOpen(url: string, link: Link, openEnd: OpenEnd, context: Context): Finding[] {
  const sentence = openEnd.sentenceIn(url);
  const own = ownFindings(url.slice(0, sentence), link, context);
  const index =
    own.find(
      (each) =>
        TAKEN_IN.includes(each.code) &&
        each.severity !== "note" &&
        /^[^%]*[^\0-\x7f][^%]*$/.test(url.slice(each.index)),
    )?.index ?? sentence;
  if (index === undefined) return own;
  const [head, rest] = [url.slice(0, index), url.slice(index)];
  const joined = {
    code: "joined-text",
    severity: "warning",
    safe: false,
    index,
    length: rest.length,
  } as const;
  const marks = openEnd.marksAround(head, rest);
  const fix = marks && {
    index: 0,
    length: url.length,
    fix: marks.join(head) + rest,
    marks: [{ index, length: rest.length }],
  };
  return [...(index === sentence ? own : ownFindings(head, link, context)), { ...joined, ...fix }];
}

/** The disk has shown that the path and the anchor are right, however odd they look. */
function findingsOfReached(url: string, link: Link, context: Context): Finding[] {
  const parts = splitUrl(url);
  if (!parts.query) return [];
  const { start, end } = parts.locate(parts.query);
  return ownFindings(url, link, context).filter(
    ({ index, safe, fix }) => index >= start && index < end && (safe || fix === undefined),
  );
}

/** `url` is the link, or what some steps of repair have made of it. */
export function judge(
  url: string,
  link: Link,
  context: Context,
): { findings: LinkFinding[]; unfollowed?: Unfollowed } {
  if (link.isWord) return { findings: [] };
  const fault = link.faultOf?.(url);
  const page = context.origin?.page;
  const site = page?.place?.site;
  if (
    fault?.code === "missing-definition" &&
    (page?.isPartial || site?.generator.sharesDefinitions?.test(site.config))
  )
    return { findings: [], unfollowed: "generated" };
  if (fault) return { findings: [{ ...fault, severity: "warning", safe: false }] };
  if (link.openEnd) return { findings: findingsOfOpen(url, link, link.openEnd, context) };
  if (!link.isToFile || !isLocal(url)) return { findings: ownFindings(url, link, context) };
  const isRawHtml = link.isRawHtml ?? page?.language === "html";
  const outcome = context.origin ? follow(url, isRawHtml, context.origin, context.charsets) : "needs-local";
  if (outcome === "in-source")
    return { findings: findingsOfReached(url, link, context), unfollowed: "generated" };
  if (outcome === "reached") return { findings: findingsOfReached(url, link, context) };
  const own = ownFindings(url, link, context);
  if (typeof outcome === "string") return { findings: own, unfollowed: outcome };
  // What comes before the fault was reached, and a target that is found leaves nothing to guess.
  const kept = own.filter(
    ({ index, length, safe }) => index + length > outcome.index && (safe || outcome.fix === undefined),
  );
  return { findings: link.ignore.includes(outcome.code) ? kept : [...kept, outcome] };
}
