// The secrets that no name gives away: a password before a host, a JWT, and text that looks random.
import { unescapeAscii } from "../url/escapes.ts";
import { meantPassword, passwordOf } from "../url/passwords.ts";
import { lineAround, shifted, slice, type Span } from "../url/spans.ts";
import { splitUrl } from "../url/url.ts";

/** A password may contain any mark, so the URL is taken up to white space, or a quote after its `@`. */
const WITH_USERINFO =
  /\/\/(?=[^\s/:"]{0,256}:)[^\s@]{1,1024}@(?:[^\s"'`<>]|["'`<>](?=[^\s",:]{0,64}@)){0,1024}/g;
const SCHEME_BEFORE = /(?:jdbc:)?[a-z][a-z\d+.-]{0,31}:$/i;
/** Drivers also take no scheme: `u:p@ss@tcp(db:3306)/shop`, `u:p@/shop`, `u:p@db:5432`. */
const DRIVER_HOST = /@(?:(?:tcp|unix)\w{0,2}\(|(?:tcp|unix)?\/|[a-z][\w.-]*:\d{2,5}\b)/gi;
const DRIVER_USER = /(?<![^\s="'`(])(?!(?:mailto|sips?|npm):)[\w.@-]{1,64}:(?!\/\/)([^\s"]{1,256})$/;

/** Up to where the next URL of a row or a list starts. */
const firstUrl = (text: string): string => text.split(/(?<=@.*)[,;|]\w+:\/\//, 1).join();

function* passwordsInLine(text: string): Generator<Span> {
  const urls = new RegExp(WITH_USERINFO);
  for (let found; (found = urls.exec(text));) {
    const { 0: rest, index } = found;
    const scheme = SCHEME_BEFORE.exec(text.slice(Math.max(0, index - 40), index))?.[0] ?? "x:";
    const url = splitUrl(scheme + firstUrl(rest).replace(/[.,;:!?)\]}]{1,8}$/, ""));
    const password = meantPassword(url) ?? passwordOf(url.text, url.authority);
    const offset = index - scheme.length;
    // The quotes of JSON or CSV lie between two values, as in "https://a.example:8080","a@b.example".
    // So does the & of `?u=http://a.example:80&to=a@b.example`.
    const between = /[?&][\w.-]+=$/.test(text.slice(Math.max(0, offset - 64), offset))
      ? /"[,:]|:\d+&\w+=/
      : /"[,:]/;
    const isOneValue = password && !between.test(url.text.slice(0, password.end));
    // A shell writes `\@`.
    const escape =
      password && /\\{0,64}$/.exec(url.text.slice(Math.max(password.start, password.end - 64), password.end));
    if (isOneValue)
      yield { start: offset + password.start, end: offset + password.end - (escape?.[0].length ?? 0) };
    urls.lastIndex = isOneValue ? offset + password.end : index + 2;
  }
  for (const { index } of text.matchAll(DRIVER_HOST)) {
    const password = DRIVER_USER.exec(text.slice(Math.max(0, index - 321), index))?.[1];
    if (password && !password.includes("://")) yield { start: index - password.length, end: index };
  }
}

export function* passwordsBeforeHosts(text: string): Generator<Span> {
  for (let at, end = 0; (at = text.indexOf("@", end)) >= 0;) {
    const line = lineAround(text, at);
    for (const span of passwordsInLine(slice(text, line))) yield shifted(span, line.start);
    end = line.end;
  }
}

/** Its header is JSON, so in Base64 it starts with `eyJ`. An encrypted one has five parts. */
export function* jwts(text: string): Generator<Span> {
  for (const { 0: run, index } of text.includes("yJ") ? text.matchAll(/eyJ[\w.-]{16,}/g) : []) {
    const token = /^[\w-]{10,}(?:\.[\w-]*\.[\w-]+\.[\w-]+\.[\w-]+|\.[\w-]+\.[\w-]*)/.exec(run)?.[0];
    if (token) yield { start: index, end: index + token.length };
  }
}

const MIN_RANDOM_LENGTH = 20;
const TOKEN_ALPHABET = /^[\w+/=.~:|*!$-]+$/;
const HEX = /[\da-f]{20}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
/** A word as camel case parts them, or a number. */
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const SAMPLE_LENGTH = 256;

const isWord = (piece: string): boolean =>
  piece.length > 2 && /[aeiouy]/i.test(piece) && !/[^aeiouy]{5}|q[^ul]|[jvxz][^aeiouy][^aeiouy]/i.test(piece);

/**
 * Names are words and numbers, even when run together as in `WindowsServer2019`. Random text changes between
 * letters, capitals and digits every few characters, and what lies between the changes is no word.
 */
function looksRandom(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (sample.length < MIN_RANDOM_LENGTH || !TOKEN_ALPHABET.test(sample)) return false;
  if (HEX.test(sample)) return true;
  // Most slugs end here.
  if (!/[A-Za-z\d]{9}|[A-Z].*[A-Z]/.test(sample) || !/[A-Z]|[a-z]\d|\d[a-z]|[a-z]{20}/.test(sample))
    return false;
  let [changes, noise, letters, lastEnd, wasNoise] = [0, 0, 0, -1, false];
  for (const { 0: piece, index } of sample.matchAll(PIECE)) {
    const isNumber = piece < "A";
    const isNoise = !isNumber && !isWord(piece);
    if (index === lastEnd && (isNoise || wasNoise)) changes++;
    if (isNoise || (isNumber && index === lastEnd)) noise += piece.length;
    if (isNoise) letters += piece.length;
    [lastEnd, wasNoise] = [index + piece.length, isNoise];
  }
  const hasFewVowels = (sample.match(/[aeiou]/gi)?.length ?? 0) * 4 < sample.length;
  return (
    (changes >= 4 && noise >= 8 && noise * 3 > sample.length) ||
    (letters >= 14 && letters * 3 > sample.length * 2 && hasFewVowels)
  );
}

const SEGMENT_CHARACTER = /[^\s/?&#="'`<>\\,;()[\]{}@]/.source;
/** Written out, since V8 takes twice as long over a counted loop. */
const SEGMENT_OR_VALUE = new RegExp(
  String.raw`/${SEGMENT_CHARACTER.repeat(MIN_RANDOM_LENGTH)}+|=[\w+/=.~:|*!$%-]{${MIN_RANDOM_LENGTH},}`,
  "g",
);
const VALUE_NAME = /[?&#;]([\w.%[\]-]{1,64})$/;
/** The start of the word that a segment is in. Base64 has slashes too, but no dot or colon before them. */
const IN_URL = /(?:^|[\s"'`=(<[,;|])(?:\/|\S*:\/|[\w-]+\.[\w.-]+(?::\d+)?\/)[^\s"'`]*$/;
const BASE64_RUN = /^[A-Za-z\d+/]{160}$/;
const EXTENSION = /\.[a-z][a-z\d]{1,4}[.:!]?$|[.:!]$/;

/** Such a value is judged by its segments. Base64 has slashes too, but no dot or colon. */
const isPathOrUrl = (value: string): boolean =>
  /^https?-3A__/.test(value) ||
  (/^\/|:\/\/|%2F.*%2F.*%2F|%3A%2F/i.test(value) && /[.:]|%3A|^\/[a-z]+\//i.test(value));

/** How much of a segment or a value is random text: all but an extension or a full stop, or nothing. */
export function randomLength(written: string): number {
  const isSegment = written.startsWith("/");
  const part = written.slice(1).replace(isSegment ? EXTENSION : /[.:!]$/, "");
  const isPath = !isSegment && isPathOrUrl(written.slice(1, SAMPLE_LENGTH + 1));
  return !isPath && looksRandom(unescapeAscii(part.slice(0, SAMPLE_LENGTH))) ? part.length : 0;
}

/** The segments, values and user names of URLs that look random, each with its parameter's name. */
export function* randomParts(
  text: string,
  lengthOf: typeof randomLength,
): Generator<Span & { name: string | undefined }> {
  const parts = new RegExp(SEGMENT_OR_VALUE);
  for (let found; (found = parts.exec(text));) {
    const { 0: written, index } = found;
    const [start, length, isSegment] = [index + 1, lengthOf(written), written.startsWith("/")];
    if (length === 0) {
      if (!isSegment) parts.lastIndex = index + written.search(/\/|$/);
      continue;
    }
    const before = text.slice(Math.max(0, index - SAMPLE_LENGTH), index);
    const name = isSegment ? undefined : VALUE_NAME.exec(before)?.[1];
    const isBase64 = BASE64_RUN.test(text.slice(index, index + 160)) || BASE64_RUN.test(before.slice(-160));
    if (name || (isSegment && !isBase64 && IN_URL.test(`${before}/`)))
      yield { start, end: start + length, name };
  }
}
