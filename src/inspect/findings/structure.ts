// A URL that was put together by joining strings, so that a ?, a # or an & divides it in the wrong place.
import type { Param, ParsedPart, ParsedUrl } from "../../query/parsed-url.ts";
import { isAbsoluteUrl } from "../../syntax/shapes.ts";
import { slice, spliceMatches } from "../../syntax/spans.ts";
import { PASSWORD_NAME } from "../../text/mask.ts";
import { undoWrapping } from "../carriers/surroundings.ts";
import { repairing, repairingValue, type Draft } from "./draft.ts";

const FREE_TEXT_NAME = /^(?:q|s|query|search|keywords?|text|title|subject|body|message)$/i;

/** Whether a parameter contains what someone typed, which may be anything. */
export const isFreeText = ({ name }: ParsedPart): boolean => FREE_TEXT_NAME.test(name?.decoded ?? "");

const PAIR = String.raw`[\w.%[\]-]{1,128}=`;
const MARK_BEFORE_PAIR = new RegExp(String.raw`\?(?=${PAIR})`, "g");
/** A path or a file's name, which has a right to a query of its own. */
const TAKES_QUERY = /^[^?]*(?:\/|\.(?:php|html?|aspx?|jsp|cgi|do|js|json|xml)\?)/i;

/** The contributor tables of countless READMEs add a size to GitHub's avatars so, and the images load. */
const AVATAR_SIZE = /^v=\d\?s=\d+$/;

function secondMarksIn({ start, end, name, value }: Param, text: string): Draft[] {
  const raw = text.slice(start, end);
  if (!raw.includes("?") || TAKES_QUERY.test(raw) || /^(?:\?|[a-z][\w+.-]*:[^?]*\?)/i.test(value.raw))
    return [];
  const marks = spliceMatches(raw, start, MARK_BEFORE_PAIR, ({ index }) => (index === 0 ? "" : "&"));
  const drafts = name.raw === "" ? [] : repairing({ code: "second-question-mark" }, marks);
  return AVATAR_SIZE.test(raw) ? drafts.map((draft) => ({ ...draft, severity: "note" })) : drafts;
}

export const findSecondQuestionMarks = ({ query, text }: ParsedUrl): Draft[] =>
  query?.params.flatMap((param) => secondMarksIn(param, text)) ?? [];

/** The rest of a value, and then more parameters. `#a=1&b=2` and `#/route?a=1&b=2` are a fragment's own. */
const MORE_PARAMS = new RegExp(String.raw`^[^=&/?!]+&${PAIR}`);
const COLOUR = /^(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

function continuesValue({ name, value }: Param, fragment: string): boolean {
  // C#, F# and a note of music.
  if (/(?:^|\W)[A-G]$|(?:^|\W)[cf]$/.test(value.decoded.slice(-2)) && /^(?:$|[&+ ]|%20)/.test(fragment))
    return true;
  if (MORE_PARAMS.test(fragment) || PASSWORD_NAME.test(name.decoded)) return true;
  const isTag = /tag|channel|colou?r/i.test(name.decoded) && /^[^/!]/.test(fragment);
  return value.raw === "" && (isTag || COLOUR.test(fragment));
}

export function findHashInValue({ text, query, fragment }: ParsedUrl): Draft[] {
  const last = query?.params.at(-1);
  if (!fragment || !last?.hasEquals || last.end + 1 !== fragment.start) return [];
  if (!continuesValue(last, slice(text, fragment))) return [];
  const marks = PASSWORD_NAME.test(last.name.decoded) ? /#/g : /(?<==)#/g;
  const later = spliceMatches(slice(text, fragment), fragment.start, marks, () => "%23");
  const diagnosis = { code: "hash-in-value", details: { name: last.name.decoded } } as const;
  return repairing(diagnosis, [{ start: last.end, end: fragment.start, text: "%23" }, ...later]);
}

/** These are for a server or for analytics, never for a page's own router. */
const TRACKING_PARAM = /(?:^|&)(?:utm_[a-z]+|gclid|fbclid|yclid|msclkid|mc_cid)=/;

export function findQueryAfterFragment({ text, query, fragment }: ParsedUrl): Draft[] {
  if (!fragment) return [];
  const [, anchor, params = ""] = /^([^?=&/!]*)\?([\w.%[\]-]+=[^#]*)$/.exec(slice(text, fragment)) ?? [];
  if (!anchor) return [];
  const joiner = !query ? "?" : query.end > query.start ? "&" : "";
  const moved = { start: fragment.start - 1, end: fragment.end, text: `${joiner}${params}#${anchor}` };
  const severity = TRACKING_PARAM.test(params) ? "warning" : undefined;
  return repairing({ code: "query-after-fragment" }, [moved]).map((draft) => ({ ...draft, severity }));
}

/** Whether the parameters after such a URL are its own or the outer one's, only its writer knows. */
export function findUnencodedUrl({ text, query }: ParsedUrl): Draft[] {
  const param = query?.params.slice(0, -1).find(({ value }) => /^(?:[a-z]+:\/)?\/[^?]*\?./i.test(value.raw));
  const url = query && param && text.slice(param.value.start, query.end);
  if (!url?.isWellFormed() || !query || !param) return [];
  const encoded = { start: param.value.start, end: query.end, text: encodeURIComponent(url) };
  return repairing({ code: "unencoded-url", details: { name: param.name.decoded } }, [encoded]);
}

/** Quotes in a configuration file, which its reader took for part of the value. */
export function findQuotedUrl(part: ParsedPart): Draft[] {
  const { decoded } = part.value;
  if (part.kind !== "param" || isFreeText(part) || !/^["'“‘<「]\S+$/.test(decoded)) return [];
  const quotes = undoWrapping(decoded);
  const isUrl = quotes.length === 2 && isAbsoluteUrl(decoded.slice(quotes[0]?.end, quotes[1]?.start));
  return isUrl ? repairingValue({ code: "quoted-url" }, part.value, quotes) : [];
}
