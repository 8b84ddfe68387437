// Runs every check on one URL of the nesting.
import type { Charsets } from "../../charsets/catalog.ts";
import { isUtf8Field, type Field } from "../../query/field.ts";
import type { ParsedPart, ParsedUrl } from "../../query/parsed-url.ts";
import { applySplices, byStart, clearOf, type Span } from "../../url/spans.ts";
import { placeholdersIn } from "../../url/templates.ts";
import { segmentRedirects } from "../redirects.ts";
import type { FindingCode } from "../types.ts";
import { findAuthorityFault, findMistypedHost } from "./authority.ts";
import { findBrokenEscapes } from "./broken-escapes.ts";
import { findDoubleEncoding } from "./double-encoded.ts";
import { findEllipsis, findJoinedText, findTrailingLineEnd, findWrittenLineEnd } from "./endings.ts";
import { asGuess, withoutRepair, type Draft } from "../draft.ts";
import { findDecomposed, findInvisible } from "./invisible.ts";
import { findMojibake } from "./mojibake.ts";
import { findLegacyCharset, findPercentU, withCharsetLabels } from "./old-encodings.ts";
import { findDisagreements } from "./parsers-disagree.ts";
import { findMisreadPlus } from "./plus.ts";
import { findSplitValues } from "./split-value.ts";
import { findFormReferences, findReplacementCharacters, findStringifiedValue } from "./stand-ins.ts";
import {
  findBackslashes,
  findHashInPath,
  findHashInValue,
  findMissingQuestionMark,
  findQueryAfterFragment,
  findQuotedUrl,
  findSecondQuestionMarks,
  findUnencodedUrl,
} from "./structure.ts";
import { findUnescaped } from "./unescaped.ts";

/** Of what a field says. Those of a nested URL are made at its own level. */
const TEXT_CHECKS = [findReplacementCharacters, findFormReferences, findInvisible, findDecomposed];
/** Of a whole segment or parameter. */
const PART_CHECKS = [findQuotedUrl, findStringifiedValue, findTrailingLineEnd];
/** Of how the query is divided and read. */
const QUERY_CHECKS = [
  findSecondQuestionMarks,
  findHashInValue,
  findQueryAfterFragment,
  findUnencodedUrl,
  findSplitValues,
  findMisreadPlus,
  findDisagreements,
];
/** Of the host and the path, and of how the URL ends. Prose that starts with a URL, and code, are spared these. */
const ADDRESS_CHECKS = [
  findMistypedHost,
  findBackslashes,
  findHashInPath,
  findMissingQuestionMark,
  findWrittenLineEnd,
  findJoinedText,
  findEllipsis,
];

/** A `data:` URL's payload may be any bytes, in the charset that it names itself. */
const FOR_DATA: readonly FindingCode[] = ["bad-escape", "percent-u", "unescaped", "hash-in-path"];
/** A value that starts with a URL may go on as prose, in which a % is just a percent sign. */
const NOT_FOR_PROSE: readonly FindingCode[] = ["bad-escape", "truncated", "bad-host", "bad-port"];

/** By code, the findings that explain it where they overlap it, and whose fix must come first. */
const CAUSES: readonly [effect: FindingCode, causes: readonly FindingCode[]][] = [
  ["plus-ambiguous", ["split-value"]],
  ["backslash", ["trailing-line-end"]],
  ["query-after-fragment", ["hash-in-path"]],
  [
    "unescaped",
    ["hash-in-value", "hash-in-path", "quoted-url", "backslash", "trailing-line-end", "joined-text"],
  ],
  ["unescaped", ["truncated", "mojibake", "replacement-character", "stringified-value", "invisible"]],
];

function withoutEffects(drafts: Draft[]): Draft[] {
  if (drafts.length < 2) return drafts;
  return CAUSES.reduce((kept, [effect, codes]) => {
    const causes = kept.filter(
      ({ diagnosis, evidence }) => codes.includes(diagnosis.code) && evidence !== "lone",
    );
    const isEffect = ({ diagnosis }: Draft): boolean => diagnosis.code === effect;
    if (causes.length === 0) return kept;
    return kept
      .filter((draft) => !isEffect(draft))
      .concat(clearOf(causes, kept.filter(isEffect)))
      .sort(byStart);
  }, drafts.sort(byStart));
}

/** A placeholder is no part of the URL yet, so it has no other finding. One in the host is reported as the host. */
function withPlaceholders(drafts: Draft[], { text, authority }: ParsedUrl): Draft[] {
  const placeholders = placeholdersIn(text);
  if (placeholders.length === 0) return drafts;
  const isOnHost = ({ diagnosis }: Draft): boolean => diagnosis.code === "placeholder";
  const address = authority ? [{ start: authority.host.start, end: authority.end }] : [];
  const others = drafts.filter((draft) => !isOnHost(draft));
  const own = clearOf(address, placeholders).map((span): Draft => ({
    diagnosis: { code: "placeholder" },
    ...span,
  }));
  return clearOf(placeholders, others).concat(drafts.filter(isOnHost), own);
}

/** A driver reads `;name=value` properties as they are, and all of a JDBC string that has no `//`. */
function undecodedSpans({ text, scheme }: ParsedUrl): Span[] {
  const start =
    scheme === "jdbc" ? 0 : /^jdbc:|sqlserver/.test(scheme) ? text.search(/[;:][\w ]{1,64}=/) : -1;
  return start < 0 || text.slice(0, start).includes("?") ? [] : [{ start, end: text.length }];
}

export interface Level {
  readonly url: ParsedUrl;
  readonly isNested: boolean;
  /** The fields whose values are checked as URLs. */
  readonly opened: ReadonlySet<Field>;
  readonly charsets: Charsets;
}

function checkEscapes(field: Field, { url, charsets }: Level): Draft[] {
  if (field.values.length === 0) return [];
  const broken = findBrokenEscapes(field, field.end === url.text.length && url.scheme !== "data", charsets);
  // Respelling what is left would hide the cut.
  if (broken.some(({ diagnosis }) => diagnosis.code === "truncated")) return broken;
  // A downloaded file often has %20 in its name, which its URL rightly writes %2520.
  const doubled = findDoubleEncoding(field, url.scheme === "file");
  return broken.concat(findLegacyCharset(field), findPercentU(field), doubled);
}

function checkText(field: Field, { opened, charsets }: Level): Draft[] {
  if (!/[^ -~]|&#/.test(field.decoded) || !isUtf8Field(field) || opened.has(field)) return [];
  // The controls and soft hyphens in mojibake are bytes of the text that was meant.
  const mojibake = findMojibake(field, charsets);
  return mojibake.length > 0 ? mojibake : TEXT_CHECKS.flatMap((check) => check(field));
}

function checkField(field: Field, level: Level): Draft[] {
  // The layer around a nested URL does its escaping for it.
  const unescaped = level.isNested ? [] : findUnescaped(field, level.url);
  return checkEscapes(field, level).concat(checkText(field, level), unescaped);
}

function checkPart(part: ParsedPart, level: Level): Draft[] {
  const { kind, start, name, value, query } = part;
  const { url } = level;
  if (query) {
    const route = checkField(url.read({ start, end: query.start }), level);
    return route.concat(query.params.flatMap((param) => checkPart(param, level)));
  }
  const drafts = (name ? checkField(name, level) : []).concat(
    checkField(value, level),
    PART_CHECKS.flatMap((check) => check(part)),
  );
  // A password may be anything: 50%2Foff is rightly written 50%252Foff.
  if (kind === "userinfo")
    return drafts.filter(({ diagnosis }) => diagnosis.code !== "double-encoded").map(asGuess);
  if (kind !== "segment") return drafts;
  const startsReference = !url.authority && start <= url.path.start + 1;
  return drafts.map((draft) => {
    // A % that becomes %25 makes no dot, and a segment may have a million of them.
    if (!draft.repair || draft.diagnosis.code === "bad-escape") return draft;
    const fixed = applySplices(url.text, draft.repair, part);
    return segmentRedirects(fixed, startsReference) ? withoutRepair(draft) : draft;
  });
}

export function checkUrl(level: Level): Draft[] {
  const { url, isNested, charsets } = level;
  const mayBeProse = isNested && url.text.includes(" ");
  const applies = ({ diagnosis: { code } }: Draft): boolean =>
    !(url.scheme === "data" && !FOR_DATA.includes(code)) &&
    !(mayBeProse && NOT_FOR_PROSE.includes(code)) &&
    !(url.named && code === "legacy-charset");
  const inParts = url.parts.flatMap((part) => checkPart(part, level));
  const inAddress =
    mayBeProse || url.scheme === "javascript" ? [] : ADDRESS_CHECKS.flatMap((check) => check(url));
  // A cut inside an escape has said what an ellipsis after it would.
  const isCut = ({ diagnosis }: Draft): boolean => diagnosis.code === "truncated";
  const drafts = findAuthorityFault(url, isNested).concat(
    inParts,
    inParts.some(isCut) ? inAddress.filter((draft) => !isCut(draft)) : inAddress,
    QUERY_CHECKS.flatMap((check) => check(url)),
  );
  const decoded = clearOf(undecodedSpans(url), drafts.filter(applies).sort(byStart));
  return withoutEffects(withCharsetLabels(withPlaceholders(decoded, url), url.text, charsets));
}
