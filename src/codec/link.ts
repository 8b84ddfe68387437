// The link mode: a URL made valid, or readable, that still leads to the same place.
import { isVisibleNonAscii, NON_ASCII } from "../url/characters.ts";
import { DELIMITERS, escapedByte, NON_ASCII_ESCAPE, piecesOf } from "../url/escapes.ts";
import { applySplices, slice, type Splice } from "../url/spans.ts";
import { canonicalHost, formQuery, splitUrl, type Authority, type Url } from "../url/url.ts";
import type { Fault } from "./errors.ts";
import { MODES, SUB_DELIMS, UNRESERVED, type EncodeRules } from "./modes.ts";
import { isUtf8, utf8 } from "./utf8.ts";

const USERINFO: EncodeRules = { keeps: UNRESERVED + SUB_DELIMS + ":" };
const HOST: EncodeRules = { keeps: UNRESERVED + SUB_DELIMS + ":[]" };

/** Escapes one part, and keeps the escapes that it has. Only a form's query may be in a legacy charset. */
type EscapePart = (raw: string, rules: EncodeRules, isQuery?: boolean) => string | Fault;

/** `https://ね こ/` is refused for its host. What only may be a host, as in `https:ね こ`, is escaped instead. */
const PLAIN_HOST_START = /^(?:https?:[/\\]{2}|(?:[a-z][a-z\d+.-]*:)?\/\/)$/i;

function encodeHost(url: Url, { start, host }: Authority, escapePart: EscapePart): string | Fault {
  const raw = slice(url.text, host);
  const escaped = escapePart(raw, HOST);
  if (typeof escaped !== "string" || !NON_ASCII.test(raw)) return escaped;
  const name = canonicalHost(url.isSpecial ? raw : escaped, url.scheme);
  if (name !== undefined) return escapePart(name, HOST);
  const isPlain = PLAIN_HOST_START.test(url.text.slice(0, start));
  return isPlain ? { code: "bad-host", index: 0, length: raw.length } : escaped;
}

/** The `|` of `file:///C|/`, which browsers read as `:`. */
const DRIVE_BAR = /^(file:(?:\/\/[^/]*\/)?\/*[a-z])\|(?=\/|$)/i;

/** The URL's text, with the delimiters that browsers read in place of those written. */
function withStandardDelimiters({ text, isSpecial, path }: Url): string {
  if (!isSpecial) return text;
  return text.slice(0, path.end).replaceAll("\\", "/").replace(DRIVE_BAR, "$1:") + text.slice(path.end);
}

export function encodeLink(input: string, escapePart: EscapePart): string | Fault {
  const url = splitUrl(input);
  const { authority, path, query, fragment } = url;
  const text = withStandardDelimiters(url);
  const splices: Splice[] = [];
  for (const span of [authority?.userinfo, authority?.host, authority?.port, path, query, fragment]) {
    if (!span) continue;
    const escaped =
      span === authority?.host
        ? encodeHost(url, authority, escapePart)
        : escapePart(
            slice(text, span),
            span.start < path.start ? USERINFO : MODES.link,
            span === formQuery(url),
          );
    if (typeof escaped !== "string") {
      const index = span.start + escaped.index;
      const { start, end } = url.locate({ start: index, end: index + escaped.length });
      return { code: escaped.code, index: start, length: end - start };
    }
    splices.push({ ...span, text: escaped });
  }
  return applySplices(text, splices);
}

/** From a value's first non-ASCII byte to its end. */
const NON_ASCII_TAIL = new RegExp(`${NON_ASCII_ESCAPE.source}[^${DELIMITERS}]*`, "gi");

function* visibleCharacters(value: string): Generator<Splice> {
  for (const piece of piecesOf(value, utf8)) {
    if (isVisibleNonAscii(piece.text) && escapedByte(value, piece.start) >= 0) yield piece;
  }
}

const revealValues = (text: string): string =>
  text.replace(NON_ASCII_TAIL, (value) =>
    isUtf8(value) ? applySplices(value, visibleCharacters(value)) : value,
  );

export function decodeLink(text: string): string {
  const { authority, locate } = splitUrl(text);
  const { start, end } = authority ? locate(authority.host) : { start: 0, end: 0 };
  return revealValues(text.slice(0, start)) + text.slice(start, end) + revealValues(text.slice(end));
}
