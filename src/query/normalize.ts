// One spelling for each URL: https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2, and 6.2.3.
import { pickerOf, type Charsets } from "../charsets/catalog.ts";
import { isAutoLabel } from "../codec/charset.ts";
import { encodeWith } from "../codec/encode.ts";
import { errorOf } from "../codec/errors.ts";
import { UNRESERVED } from "../codec/modes.ts";
import { checkText, type CharsetLabel } from "../codec/options.ts";
import { resolveDots } from "../url/dot-segments.ts";
import { isByteFault, piecesOf } from "../url/escapes.ts";
import { applySplices, slice, type Splice } from "../url/spans.ts";
import { canonicalHost, DEFAULT_PORTS, portOf, splitUrl, type Authority, type Url } from "../url/url.ts";
import { escapedValues } from "../url/values.ts";
import { checkReadOptions } from "./parsed-url.ts";

export interface NormalizeOptions {
  /**
   * The charset that the escapes are in, which is believed even where they are valid UTF-8; `"auto"` guesses it.
   * They are written again in UTF-8. By default they keep their bytes.
   */
  charset?: CharsetLabel | "auto" | undefined;
  /** A language tag such as `"ja"`, which breaks near ties when a charset is guessed. */
  hint?: string | undefined;
}

/** ESC starts a shift of ISO-2022-JP, and so is no character by itself. */
const ASCII_ESCAPE = /^%(?!1b)[0-7][\da-f]$/i;

function* inUtf8(
  input: string,
  { charset: label = "", hint }: NormalizeOptions,
  charsets: Charsets,
): Generator<Splice> {
  const { text, scheme, authority, locate } = splitUrl(input);
  // Its bytes are a file, which names its own charset.
  if (scheme === "data") return;
  const pick = pickerOf(text, { charset: label, hint, isCautious: true }, charsets);
  const host = authority?.host ?? { start: 0, end: 0 };
  for (const value of escapedValues(text)) {
    // A host is UTF-8 in any URL.
    const charset =
      value.end > host.start && value.start < host.end ? undefined : pick(value.start, value.end);
    const written = slice(text, value);
    for (const piece of charset ? piecesOf(written, charset) : []) {
      const { start, end } = locate({ start: value.start + piece.start, end: value.start + piece.end });
      if (isByteFault(piece.fault) && !isAutoLabel(label))
        throw errorOf({ code: piece.fault, index: start, length: end - start }, input);
      if (!piece.fault && !ASCII_ESCAPE.test(slice(written, piece)))
        yield { start, end, text: encodeURIComponent(piece.text) };
    }
  }
}

const withStandardEscapes = (text: string): string =>
  text.replace(/%../g, (escape) =>
    UNRESERVED.includes(unescape(escape)) ? unescape(escape) : escape.toUpperCase(),
  );

/** Only a path from the root is resolved: what `../a` leads to depends on where it stands. */
function withoutDotSegments(path: string, scheme: string): string {
  if (!path.startsWith("/")) return path;
  const segments = path.split("/").slice(1);
  const { kept } = resolveDots(segments, scheme);
  return `/${kept.map((index) => segments[index] ?? "").join("/")}`;
}

function hostAndPort(url: Url, { host }: Authority): string {
  const { text, scheme, isSpecial } = url;
  const written = slice(text, host);
  // Under another scheme a host may be anything, such as the path of a socket.
  const name = isSpecial
    ? (written.includes("%") && canonicalHost(written)) ||
      withStandardEscapes(withStandardEscapes(written).toLowerCase())
    : withStandardEscapes(written);
  const port = portOf(url);
  return port === (DEFAULT_PORTS.get(scheme) ?? "") ? name : `${name}:${withStandardEscapes(port)}`;
}

function queryAndFragment({ text, path, fragment }: Url): string {
  const mark = fragment ? text.indexOf(":~:", fragment.start) : -1;
  if (mark < 0) return withStandardEscapes(text.slice(path.end));
  // In a text fragment, `-` is syntax and `%2D` a hyphen.
  const directive = text.slice(mark).split(/%2d/i).map(withStandardEscapes).join("%2D");
  return withStandardEscapes(text.slice(path.end, mark)) + directive;
}

/** The public `normalize`, with the charsets that the caller has. */
export function normalizeWith(input: string, options: NormalizeOptions, charsets: Charsets): string {
  checkText(input, "url");
  checkReadOptions(options);
  // Its properties have no escapes: `password=50%41` is those five characters.
  if (/sqlserver/.test(splitUrl(input).scheme)) return input.trim();
  const asLink = (text: string): string => encodeWith(text, { mode: "link" }, charsets);
  // The input goes first, so that an error counts in it.
  const link = asLink(input);
  const url = splitUrl(
    options.charset === undefined ? link : asLink(applySplices(input, inUtf8(input, options, charsets))),
  );
  const { text, scheme, isSpecial, authority } = url;
  const start =
    scheme + withStandardEscapes(text.slice(scheme.length, authority?.host.start ?? url.path.start));
  const path = withoutDotSegments(withStandardEscapes(slice(text, url.path)), scheme);
  const rest = queryAndFragment(url);
  if (authority) {
    const root = isSpecial && authority.end > authority.start ? "/" : "";
    return start + hostAndPort(url, authority) + (path || root) + rest;
  }
  // Without these dots, /.//a would become a host, and %61:b a scheme.
  if (path.startsWith("//")) return `${start}/.${path}${rest}`;
  const looksLikeScheme = !scheme && /^[^/]*:/.test(path) && path !== slice(text, url.path);
  return start + (looksLikeScheme ? "./" : "") + path + rest;
}
