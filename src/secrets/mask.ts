// All the passwords in a text that should be masked.
import { asciiEscapesOf, unescapeAscii } from "../url/escapes.ts";
import { meantPassword, passwordOf, withMeantPassword } from "../url/passwords.ts";
import { fragmentQuery, pairsOf, splitUrlOrQuery } from "../url/query.ts";
import {
  applySplices,
  byStart,
  joinAdjacent,
  locatorThrough,
  slice,
  spliceMatches,
  type Span,
} from "../url/spans.ts";
import { splitAuthority, splitUrl } from "../url/url.ts";
import { locatorIn } from "../escaping/escaping.ts";
import { findItems } from "../document/links.ts";
import { type Item } from "../document/text/types.ts";

/** More than any repair takes off, so that none uncovers a password that was not found. */
const MAX_DECODINGS = 40;
const AUTHORITY = /(?<=\/\/)[^/?#]+/g;
const NAME = String.raw`(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd))`;
export const PASSWORD_NAME: RegExp = new RegExp(String.raw`${NAME}\]?$`, "i");
/** JDBC and ADO.NET put `;name=value` after the host. Braces quote a value that has a `;`. */
const PASSWORD_PROPERTY = new RegExp(String.raw`(?<=;${NAME}=)(?:\{(?:[^}]|\}\}){0,256}\}|[^;])[^;]*`, "gi");
const PASSWORD_COOKIE = new RegExp(String.raw`(?<=; [\w.-]{0,32}${NAME}=)[^;\s]+`, "gi");
/** A parameter whose delimiters were damaged on the way: `\u0026password=`, `password\=`, `password＝`. */
const DAMAGED_PARAM = new RegExp(
  String.raw`(?<=${NAME}(?:[\\^]=|＝)|(?:\\u0026|[＆？])\w{0,32}${NAME}=)[^&#\s]+`,
  "gi",
);
/** What a `#` cuts off a parameter's password. */
const CUT_OFF_REST = new RegExp(String.raw`#(?<=${NAME}=[^&#\s]{0,128}#)[^&\s]+`, "gi");
/** Go's MySQL driver takes no scheme, and reads up to the last `@`: `u:p@ss@tcp(db:3306)/shop`, `u:p@/shop`. */
const DSN_USER = String.raw`(?<![^\s="'\x60])[\w.@-]{1,64}:(?!//)`;
const DSN_ADDRESS = String.raw`@(?:\w{1,16}\(|(?:tcp|unix)?/)`;
const DSN_PASSWORD = new RegExp(String.raw`(?<=${DSN_USER})\S{1,256}(?=${DSN_ADDRESS})`, "g");
const MAY_HAVE_PASSWORD = /@|%(?:25){0,40}40|pass|pwd/i;

/** In one stretch of a URL, which no `&` of a query divides. */
function passwordsWithin(text: string, span: Span, layer: number): Span[] {
  const raw = slice(text, span);
  const found = spliceMatches(raw, span.start, AUTHORITY, () => "").flatMap(
    (authority) => passwordOf(text, splitAuthority(text, authority)) ?? [],
  );
  const decoded = layer < MAX_DECODINGS ? unescapeAscii(raw) : raw;
  if (decoded === raw) return found;
  const locate = locatorThrough(raw, () => asciiEscapesOf(raw), span.start);
  return found.concat(passwordsAt(decoded, layer + 1).map(locate));
}

/** Quotes or a variable's name may stand before a connection string. */
const BEFORE_SCHEME = /^[^/?#]{0,128}?(?=(?:jdbc:)?[a-z][a-z\d+.-]{0,31}:\/\/)/i;

function leadingPassword(input: string): Span[] {
  const offset = BEFORE_SCHEME.exec(input)?.[0].length ?? 0;
  const url = splitUrl(input.slice(offset));
  const password = meantPassword(url) ?? passwordOf(url.text, url.authority);
  const { start, end } = password ? url.locate(password) : { start: 0, end: 0 };
  return password ? [{ start: offset + start, end: offset + end }] : [];
}

function passwordsAt(input: string, layer: number): Span[] {
  if (!MAY_HAVE_PASSWORD.test(input)) return [];
  const url = withMeantPassword(splitUrlOrQuery(input));
  const { text, path, query, fragment } = url;
  const inFragment = fragmentQuery(url);
  const pairs = [query, inFragment].flatMap((span) => (span ? [...pairsOf(text, span)] : []));
  const stretches = [
    path,
    ...(fragment ? [{ start: fragment.start, end: inFragment?.start ?? fragment.end }] : []),
    ...pairs.flatMap(({ name, value }) => [name, value]),
  ];
  const named = pairs.filter(
    ({ name, value }) => value.end > value.start && PASSWORD_NAME.test(unescapeAscii(slice(text, name))),
  );
  return [
    ...named.map(({ value }) => value),
    ...spliceMatches(text.slice(0, path.end), 0, PASSWORD_PROPERTY, () => ""),
    ...spliceMatches(text, 0, PASSWORD_COOKIE, () => ""),
    ...spliceMatches(text, 0, DSN_PASSWORD, () => ""),
    ...spliceMatches(text, 0, DAMAGED_PARAM, () => ""),
    ...spliceMatches(text, 0, CUT_OFF_REST, () => ""),
    ...stretches.flatMap((span) => passwordsWithin(text, span, layer)),
  ]
    .map(url.locate)
    .concat(leadingPassword(input));
}

/** In a list, a log or a command, each link is also read by itself. */
function passwordsOfLinks(text: string): Span[] {
  if (!MAY_HAVE_PASSWORD.test(text)) return [];
  return findItems(text).flatMap((item) => passwordsAt(item.text, 0).map(locatorIn(text, item)));
}

/**
 * Every password, in order and apart, under any number of layers and also where `inspect` opens nothing: in
 * JSON, in prose, or in a value that is encoded too often. When in doubt it finds too much.
 */
export const findPasswords = (text: string): Span[] =>
  joinAdjacent(passwordsAt(text, 0).concat(passwordsOfLinks(text)).sort(byStart));

export const BULLET = "•";

/** Replaces each UTF-16 unit of each password with a bullet, so that all indexes still hold. */
export const maskPasswords = (text: string): string =>
  applySplices(
    text,
    findPasswords(text).map((span) => ({ ...span, text: BULLET.repeat(span.end - span.start) })),
  );

export const maskItem = (item: Item): string => maskPasswords(item.text);
