// The destination behind a mail filter's or a site's redirector, read from the link itself.
import { tryDecode } from "../codec/decode.ts";
import { checkText } from "../codec/options.ts";
import { utf8 } from "../codec/utf8.ts";
import { base64Bytes, textOfBytes } from "../url/base64.ts";
import { pairsOf } from "../url/query.ts";
import { slice, type Span } from "../url/spans.ts";
import { canonicalHost, splitUrl, type Url } from "../url/url.ts";

/** Bytes that are no UTF-8 stay escaped. So does a `+`: a link has no space for it to stand for. */
const decoded = (raw: string | undefined): string | undefined =>
  raw && tryDecode(raw, { lenient: true, plusAsSpace: false }, utf8);

/** An escape with a digit missing, also under a second layer: `%2`, `%252`. */
const HALF_ESCAPE = /%(?:25[\da-f]|[\da-f]?)$/i;
/** The first bytes of a character that takes three in UTF-8: `%E6%9D`. */
const HALF_CHARACTER = /%e[\da-f](?:%[89ab][\da-f])?$/i;
const ELLIPSIS = /(?:\.{3}|…)$/;

/** None if the wrapper was cut off in this span: half a link may name another page, or another host. */
function uncut({ text }: Url, span: Span): string | undefined {
  const raw = slice(text, span);
  const isCut =
    span.end === text.length && [HALF_ESCAPE, HALF_CHARACTER, ELLIPSIS].some((end) => end.test(raw));
  return isCut ? undefined : raw;
}

function rawParam(url: Url, name: string): string | undefined {
  const { text, query } = url;
  for (const pair of query ? pairsOf(text, query) : []) {
    if (slice(text, pair.name) === name) return uncut(url, pair.value);
  }
  return undefined;
}

/** A redirector leads to a page or a mail. Anything else, such as `javascript:`, it would not open. */
const DESTINATION = /^(?:(?:https?|ftp):\/\/[^/]|mailto:.)/i;

/** `found` is the match of the redirector's pattern. */
type Peel = (url: Url, found: RegExpExecArray) => string | undefined;

/** The first of these that has a link: Google's `q` may be the words that were searched for. */
const param =
  (...names: string[]): Peel =>
  (url) =>
    names.map((name) => decoded(rawParam(url, name))).find((link = "") => DESTINATION.test(link));

/** A mail filter writes its signature after the link, so a query that has the link alone was cut off. */
const signed =
  (peel: Peel): Peel =>
  (url, found) =>
    url.query && slice(url.text, url.query).includes("&") ? peel(url, found) : undefined;

const segment: Peel = (_, found) => decoded(found[1]);

const lastSegment: Peel = (url) => {
  const { end } = url.path;
  return decoded(uncut(url, { start: url.text.lastIndexOf("/", end - 1) + 1, end }));
};

/** The query is the link, as it is or encoded. */
const wholeQuery: Peel = (url) => {
  const raw = url.query && uncut(url, url.query);
  return raw?.includes("://") ? raw : decoded(raw);
};

/** Versions 1 and 2 wrap a link as the mail's HTML spells it. */
const fromHtml = (link: string | undefined): string | undefined => link?.replaceAll("&amp;", "&");

const proofpoint1: Peel = (url) => fromHtml(decoded(rawParam(url, "u")));

const proofpoint2: Peel = (url) =>
  fromHtml(decoded(rawParam(url, "u")?.replaceAll("-", "%").replaceAll("_", "/")));

/** After `**`, the place of a letter here is a run's length less 2. */
const RUN_LENGTHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Puts the units back in the places of the stars. None unless that uses all of them. */
function fillStars(link: string, units: readonly string[]): string | undefined {
  let used = 0;
  const filled = link.replace(/\*(?:\*([\w-]))?/g, (_, letter?: string) =>
    units.slice(used, (used += letter ? RUN_LENGTHS.indexOf(letter) + 2 : 1)).join(""),
  );
  return used === units.length ? filled : undefined;
}

/** Some mail programs join the two slashes of a scheme that stands in a path. */
const withBothSlashes = (link: string | undefined): string | undefined =>
  link?.replace(/^(https?:)\/(?!\/)/i, "$1//");

/**
 * `__link__;Base64!!`: each `*` or `**X` in the link stands for characters that were moved into the Base64.
 * The service counts a run in bytes, so its longest, of 65, may end inside a character. Its published decoder
 * counts characters.
 */
const proofpoint3: Peel = ({ text, path }) => {
  const [, link = "", moved = ""] = /^\/v3\/__(.+?)__;([\w-]*)/.exec(text.slice(path.start)) ?? [];
  if (!link.isWellFormed()) return undefined;
  const bytes = base64Bytes(moved) ?? "";
  const byBytes = fillStars(unescape(encodeURIComponent(link)), Array.from(bytes));
  return withBothSlashes(
    (byBytes && textOfBytes(byBytes)) ?? fillStars(link, Array.from(textOfBytes(bytes) ?? "")),
  );
};

/** `___link___.signature` */
const checkPoint: Peel = ({ text, path }) => {
  const start = text.indexOf("/___", path.start) + "/___".length;
  const end = text.lastIndexOf("___.");
  return end > start ? withBothSlashes(text.slice(start, end)) : undefined;
};

/** `/RU=Base64`, padded with `-`. In version 2 the link ends with a NUL. */
const yahooJapan: Peel = (_, [, value = ""]) => {
  const bytes = base64Bytes(value.replace(/--?$/, ""));
  return bytes && textOfBytes(bytes.replace(/\0$/, ""));
};

const base64Param =
  (name: string, prefix: string = ""): Peel =>
  (url) => {
    const value = decoded(rawParam(url, name));
    const bytes = value?.startsWith(prefix) ? base64Bytes(value.slice(prefix.length)) : undefined;
    return bytes && textOfBytes(bytes);
  };

/** Each pattern is tried on the host and the path, and must end the host with its first `/`. */
const REDIRECTORS: readonly (readonly [RegExp, Peel])[] = [
  [/^(?:[\w-]+\.)*safelinks\.protection\.(?:outlook\.(?:com|cn)|office365\.us)\//, signed(param("url"))],
  [/^statics\.teams\.cdn\.office\.net\/evergreen-assets\/safelinks\//, param("url")],
  [/^teams\.public\.onecdn\.static\.microsoft\/evergreen-assets\/safelinks\//, param("url")],
  [/^urldefense\.(?:proofpoint\.com|com|us)\/v1\/url$/, signed(proofpoint1)],
  [/^urldefense\.(?:proofpoint\.com|com|us)\/v2\/url$/, signed(proofpoint2)],
  [/^urldefense\.(?:proofpoint\.com|com|us)\/v3\/__/, proofpoint3],
  [/^linkprotect\.cudasvc\.com\/url$/, signed(param("a"))],
  [/^(?:protect\.checkpoint\.com|url\.avanan\.click)\/v2\/(?:r\d+\/)?___/, checkPoint],
  [/^(?:[\w-]+\.)+trendmicro\.com\/wis\/clicktime\/v1\/query$/, param("url")],
  [/^[\w-]+\.protection\.sophos\.com\/$/, base64Param("u")],
  [/^protect2\.fireeye\.com\/(?:v1\/)?url$/, param("u")],
  [/^secure-web\.cisco\.com\/[^/]+\/[^/]+$/, lastSegment],
  [/^(?:[\w-]+\.)+awstrack\.me\/L0\/([^/]+)\//, segment],
  [/^(?:\w+\.)?google\.(?:com|(?:com?\.)?[a-z]{2})\/url$/, param("q", "url")],
  [/^(?:www\.|m\.)?youtube\.com\/redirect$/, param("q")],
  [/^(?:\w+\.)?(?:facebook|messenger)\.com\/l\.php$/, param("u")],
  [/^l\.(?:instagram\.com|threads\.(?:net|com))\/$/, param("u")],
  [/^(?:www\.)?linkedin\.com\/(?:redir\/redirect|safety\/go)\/?$/, param("url")],
  [/^slack-redir\.net\/link$/, param("url")],
  [/^out\.reddit\.com\//, param("url")],
  [/^steamcommunity\.com\/linkfilter\/?$/, param("u", "url")],
  [/^t\.umblr\.com\/redirect$/, param("z")],
  [/^(?:\w+\.)?vk\.com\/away\.php$/, param("to")],
  [/^duckduckgo\.com\/l\/$/, param("uddg")],
  [/^(?:www\.)?bing\.com\/ck\/a$/, base64Param("u", "a1")],
  [/^r\.search\.yahoo\.(?:com|co\.jp)\/.*?\/RU=([^/]+)\//, segment],
  [/^(?:rdsig|ord)\.yahoo\.co\.jp\/.*?\/RU=([\w-]+)(?:[/;]|$)/, yahooJapan],
  [/^(?:href\.li\/|jump\.5ch\.net\/|www\.pixiv\.net\/jump\.php)$/, wholeQuery],
  [/^www\.pixiv\.net\/jump\.php$/, param("url")],
];

/** Each wrapper that comes off reads the whole link again. */
const MAX_WRAPPERS = 32;

function peeled(text: string): string | undefined {
  const url = splitUrl(text);
  if (!url.authority || !/^https?$/.test(url.scheme)) return undefined;
  const address =
    (canonicalHost(slice(url.text, url.authority.host)) ?? "") + (slice(url.text, url.path) || "/");
  for (const [pattern, peel] of REDIRECTORS) {
    const found = pattern.exec(address);
    const link = found && peel(url, found);
    if (!link || !DESTINATION.test(link)) continue;
    // Browsers carry a fragment across a redirect. One in the link wins.
    const carried = url.fragment && !link.includes("#") ? `#${slice(url.text, url.fragment)}` : "";
    return link.replace(/\p{Cc}/gu, encodeURIComponent) + carried;
  }
  return undefined;
}

/** Peels known redirectors off a link, without requesting it. Any other text comes back as it is. */
export function unwrap(url: string): string {
  checkText(url);
  let link = url;
  for (let layer = 0, inner; layer < MAX_WRAPPERS && (inner = peeled(link)); layer++) link = inner;
  return link;
}
