// A URL that was put together by joining strings, so that a ?, a #, an & or a \ divides it in the wrong place.
//
// Each of these characters is allowed where it stands, so it is one sign at most. A rule names the other signs
// that it counts, and all of them are shapes: a `name=`, a file's extension, a space beside the character.
import { isUtf8 } from "../../codec/utf8.ts";
import type { Param, ParsedPart, ParsedUrl } from "../../query/parsed-url.ts";
import { isAbsoluteUrl } from "../../url/shapes.ts";
import { applySplices, slice, spliceMatches } from "../../url/spans.ts";
import { closerOf } from "../../document/text/punctuation.ts";
import { repairing, repairingValue, type Draft, type Evidence } from "../draft.ts";
import { redirects } from "../redirects.ts";

const PAIR = String.raw`[\w.%[\]-]{1,128}=`;
const MARK_BEFORE_PAIR = new RegExp(String.raw`\?(?=${PAIR})`, "g");
const EXTENSION = /[^/.]\.[a-z][a-z\d]{1,3}$/i;
/** `C#` and `F#`: the letter of a note of music, standing alone. */
const SHARP = /(?:^|[^a-zA-Z\d%]|%[\dA-Fa-f]{2})[A-Gcf]$/;

function secondMarksIn({ start, end, name, value }: Param, text: string): Draft[] {
  const raw = text.slice(start, end);
  // A path or a URL has a right to a query of its own.
  if (!raw.includes("?") || !name.raw || /^(?:\?|[^?]*\/|[a-z][\w+.-]*:)/i.test(value.raw)) return [];
  const marks = spliceMatches(raw, start, MARK_BEFORE_PAIR, ({ index }) => (index === 0 ? "" : "&"));
  // So may a file's name. And a letter between two numbers, as in `1?x=2`, is too little to confirm the ?.
  const mayBeData = /^[\w.-]+\.[a-z]{2,4}\?/.test(value.raw) || /^\d\?[a-z]=\d+$/.test(value.raw);
  return repairing({ code: "second-question-mark" }, marks, mayBeData ? "lone" : "probable");
}

export const findSecondQuestionMarks = ({ query, text }: ParsedUrl): Draft[] =>
  query?.params.flatMap((param) => secondMarksIn(param, text)) ?? [];

const AMPERSAND_BEFORE_PAIR = new RegExp(`&(?=${PAIR})`, "g");

/** `/search&q=cat`. A second `&name=` confirms it, and so does a file's name before it. */
export function findMissingQuestionMark({ text, path, query }: ParsedUrl): Draft[] {
  if (query) return [];
  const [first, second] = spliceMatches(slice(text, path), path.start, AMPERSAND_BEFORE_PAIR, () => "?");
  const before = first && text.slice(path.start, first.start);
  if (!first || !before || /[=&]/.test(before)) return [];
  const evidence = second || EXTENSION.test(before) ? "probable" : "lone";
  return repairing({ code: "missing-question-mark" }, [first], evidence);
}

/** The rest of a value, and then more parameters. `#a=1&b=2` and `#/route?a=1&b=2` are a fragment's own. */
const MORE_PARAMS = new RegExp(String.raw`^[^=&/?!]+&${PAIR}`);
const HEX_COLOUR = /^(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

function continuesValue({ value }: Param, fragment: string, scheme: string): boolean {
  const isSharp = SHARP.test(value.raw) && /^(?:$|[&+ ]|%20)/.test(fragment);
  const isColour = value.raw === "" && HEX_COLOUR.test(fragment);
  // JDBC has no fragments.
  return isSharp || isColour || MORE_PARAMS.test(fragment) || scheme.startsWith("jdbc:");
}

export function findHashInValue({ text, scheme, query, fragment }: ParsedUrl): Draft[] {
  const last = query?.params.at(-1);
  if (!fragment || !last?.hasEquals || last.end + 1 !== fragment.start) return [];
  if (!continuesValue(last, slice(text, fragment), scheme)) return [];
  const marks = scheme.startsWith("jdbc:") ? /#/g : /(?<==)#/g;
  const later = spliceMatches(slice(text, fragment), fragment.start, marks, () => "%23");
  const diagnosis = { code: "hash-in-value", details: { name: last.name.decoded } } as const;
  return repairing(diagnosis, [{ start: last.end, end: fragment.start, text: "%23" }, ...later]);
}

/** How sure it is that the name of a file or a folder goes on after the #. `/docs#api.json` has one sign. */
function weighHashInName(path: string, rest: string): Evidence | undefined {
  const followsSpace = /(?: |%20)$/.test(path);
  const isSharp = SHARP.test(path) && /^(?:[/ _.-]|%20)./.test(rest);
  // `/#/guide.md` is a route, and in `a.html#b.json` the file's name is complete.
  if (!followsSpace && !isSharp && (/^[/!]/.test(rest) || EXTENSION.test(path))) return undefined;
  const endsInFile = EXTENSION.test(rest) && !rest.includes("=");
  const signs = [followsSpace, isSharp, endsInFile].filter(Boolean).length;
  if (signs === 0) return undefined;
  return signs > 1 || /^\d| |%20/.test(rest) ? "probable" : "lone";
}

const UP_TO_LAST_TAG = /^[^]*(?:>|%3E)/i;
const UP_TO_EXTENSION = /^[^?]*?\.\w{2,4}(?=[?#]|$)|^[^?]*/;

/** In a `data:` URL, the sign is markup that goes on after the #. */
export function findHashInPath({ text, scheme, path, query, fragment }: ParsedUrl): Draft[] {
  if (!fragment || query || path.end === path.start) return [];
  const rest = (scheme === "data" ? UP_TO_LAST_TAG : UP_TO_EXTENSION).exec(slice(text, fragment))?.[0];
  const evidence = rest && (scheme === "data" ? "probable" : weighHashInName(slice(text, path), rest));
  if (!evidence) return [];
  const repair = spliceMatches(`#${rest}`, path.end, /#/g, () => "%23");
  // A # after the name starts the real fragment, and needs no escape once this is fixed.
  const next = fragment.start + rest.length;
  return repairing({ code: "hash-in-path" }, repair, evidence).map((draft) =>
    text[next] === "#" ? { ...draft, end: next + 1 } : draft,
  );
}

/** `NAME=scheme://…`, up to its first `#`. With a name in lower case it is more likely a query. */
const CUT_VALUE = /^[ \t]*(?:export +)?[A-Z_][A-Z\d_]* ?= ?[a-zA-Z][\w+.:-]{0,40}:\/\/[^\s#]*#(?=\S)/gm;

/** dotenv and Node's --env-file end an unquoted value at any #, where a shell needs a space before it. */
export const findDotenvComments = (text: string): Draft[] =>
  Array.from(text.matchAll(CUT_VALUE), ({ 0: line, index }) => ({
    diagnosis: { code: "hash-in-dotenv" },
    start: index + line.length - 1,
    end: index + line.length,
  }));

/** A script on the page may read such parameters, so this is a note. */
export function findQueryAfterFragment({ text, query, fragment }: ParsedUrl): Draft[] {
  if (!fragment) return [];
  const [, anchor, params = ""] = /^([^?=&/!]*)\?([\w.%[\]-]+=[^#]*)$/.exec(slice(text, fragment)) ?? [];
  if (!anchor) return [];
  const joiner = !query ? "?" : query.end > query.start ? "&" : "";
  const moved = { start: fragment.start - 1, end: fragment.end, text: `${joiner}${params}#${anchor}` };
  return repairing({ code: "query-after-fragment" }, [moved]);
}

/** What follows a backslash in a pattern or a log, and starts no name: `\d+`, `\.`, `\xE7`. */
const OTHER_ESCAPE = /\\(?:[dwsbnrt](?![\w-]|\.\w)|x[\da-f]{2}|u[\da-f]{4}|\.(?!\.)|[^\w%.\\\x80-\uffff]|$)/i;
/** In Shift_JIS, `%95\` and `%95%5C` are 表. */
const SEPARATORS = /(?<!%[89a-f][\da-f])(?:\\+|%5C)/gi;
const ANY_SEPARATORS = /\\+|%5C/gi;

/** A path that was joined on Windows. An escaped backslash is one sign, as `App%5CUser` is a class of PHP's. */
export function findBackslashes({ text, path, scheme, isSpecial }: ParsedUrl): Draft[] {
  const written = slice(text, path);
  if (!/\\|%5C/i.test(written) || (scheme && !isSpecial) || OTHER_ESCAPE.test(written)) return [];
  const separators = isUtf8(written) ? ANY_SEPARATORS : SEPARATORS;
  const slashes = spliceMatches(written, path.start, separators, () => "/");
  // As a slash, an escaped one may lead to a host, or out of its folder.
  if (redirects(text, applySplices(text, slashes)) || /^[/\\]?%5C/i.test(text)) return [];
  const evidence = written.includes("\\") || EXTENSION.test(written) ? "probable" : "lone";
  return repairing({ code: "backslash" }, slashes, evidence);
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
export function findQuotedUrl({ kind, value }: ParsedPart): Draft[] {
  const [, opener = "", url = "", closer] = /^(["'“‘<「])(\S+)(\S)$/.exec(value.decoded) ?? [];
  if (kind !== "param" || closer !== (closerOf(opener) ?? opener) || !isAbsoluteUrl(url)) return [];
  const quotes = [0, url.length + 1].map((start) => ({ start, end: start + 1, text: "" }));
  return repairingValue({ code: "quoted-url" }, value, quotes);
}
