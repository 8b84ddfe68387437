// encoded-address: a URL that was encoded as if it were a value, wholly or from some point on.
//
// It is encoded wholly if decoding gives it a scheme or a leading slash. It is encoded from some point on if a
// delimiter is escaped where a URL needs it raw: after the scheme or the host, or before a `name=value`.
import { decodingsOf } from "../../codec/layers.ts";
import { isUtf8 } from "../../codec/utf8.ts";
import { unescapeAscii } from "../../url/escapes.ts";
import { isAbsoluteUrl } from "../../url/shapes.ts";
import { spliceMatches, type Splice } from "../../url/spans.ts";
import { splitUrl } from "../../url/url.ts";
import { damage, type Damage } from "../draft.ts";

/** Enough for a scheme and its `://` under that many layers. */
const START_LENGTH = 256;

/** Bytes that are not UTF-8 stay escaped, which in a URL means the same. */
const peel = (text: string): string =>
  isUtf8(text) && !/%(?![\da-f]{2})/i.test(text) ? decodeURIComponent(text) : unescapeAscii(text);

function layersOver(text: string): number {
  const decodings = [...decodingsOf(text.slice(0, START_LENGTH))];
  const layers = decodings.findIndex((start) => isAbsoluteUrl(start) || /^\/\w/.test(start));
  return Math.max(0, layers);
}

const ESCAPED_PAIRS = String.raw`[\w.-]+%3D(?!%3D)[^/?#&=]+$`;
const UP_TO_SLASHES = String.raw`https?:\/?(?=%2F)`;
const UP_TO_PATH = String.raw`https?:\/\/[\w.-]+(?=(?::\d+|%3A\d+)?%[23]F[^@]*$)`;
const UP_TO_QUERY = String.raw`(?:https?:)?(?:(?!%2F|%3A|%3F)[^?#])*(?=%3F(?:${ESCAPED_PAIRS}|[\w.-]+=[^?]*$))`;
const UP_TO_PAIRS = String.raw`[^?#]*\?(?=${ESCAPED_PAIRS})`;
/** What comes before the first delimiter that was escaped. */
const SOUND_START = new RegExp(
  `^\\s*(?!\\s)(?:${UP_TO_SLASHES}|${UP_TO_PATH}|${UP_TO_QUERY})|^${UP_TO_PAIRS}`,
  "i",
);

function undoHalfEncoding(text: string): Splice[] {
  const start = SOUND_START.exec(text)?.[0].length;
  // A password's delimiters are rightly escaped.
  if (start === undefined || start < (splitUrl(text).authority?.userinfo?.end ?? 0)) return [];
  const encoded = /^[^?#]*/.exec(text.slice(start))?.[0] ?? "";
  // Unless its % signs were escaped too, any escape but a delimiter's is the URL's own.
  const escapes = /%25[\da-f]{2}/i.test(encoded) ? /%[2-7][\da-f]/gi : /%(?:2[36F]|3[ADF])/gi;
  return spliceMatches(encoded, start, escapes, ([escaped]) => unescape(escaped));
}

function undoEscapedDelimiters(text: string): Splice[] {
  if (!/%(?:25)*(?:2F|3[ADF])/i.test(text)) return [];
  // What follows a literal ? or #, or a / where others are escaped, was added later and is encoded as it should be.
  const escapesSlashes = /^[^/]*%(?:25)*2F/i.test(text);
  const encoded = text.slice(0, text.search(escapesSlashes ? /[/?#]|$/ : /[?#]|$/));
  const start = encoded.length - encoded.trimStart().length;
  let url = encoded.trim();
  const end = start + url.length;
  const layers = /^https?:/i.test(url) ? 0 : layersOver(url);
  if (layers === 0) return undoHalfEncoding(text);
  for (let layer = 0; layer < layers; layer++) url = peel(url);
  // A browser would drop a raw tab or line end.
  return [{ start, end, text: url.replace(/[\0-\x1f]+/g, encodeURIComponent) }];
}

/** `/%23/route` and `a.html%23top`. Deeper in a path, `/%23/` may be the # of an index from A to Z. */
const ESCAPED_HASH = /^([^?#]*?(?:\/(?=%23(?:!|%21)?\/.)|\.[a-z]{3,4}(?=%23[\w%-]{1,256}$)))%23/i;

export function undoEncoding(text: string): Damage | undefined {
  const delimiters = damage(undoEscapedDelimiters(text));
  const before = text.includes("%23") && !text.includes("#") && ESCAPED_HASH.exec(text)?.[1];
  if (delimiters || !before) return delimiters;
  const isInFolder = before.endsWith("/") && splitUrl(before).path.start < before.trim().length - 1;
  return damage(
    [{ start: before.length, end: before.length + 3, text: "#" }],
    isInFolder ? "lone" : "probable",
  );
}
