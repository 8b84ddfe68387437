// The `url` template. The literal parts alone decide where each value stands, so no value can move another.
import { scalarText, type Scalar } from "../codec/options.ts";
import { encodeValue } from "../codec/value.ts";
import { NON_ASCII } from "../url/characters.ts";
import { isDotSegment } from "../url/dot-segments.ts";
import { canonicalHost, splitUrl } from "../url/url.ts";
import { encodePairs, isParams, joinPairs, type QueryObject, type QueryParams } from "./build.ts";
import { withLineEndsOf } from "./edit.ts";

/** One value, or whole parameters. */
export type UrlValue = Scalar | QueryParams;

/** Stands for a value in the template's text. */
const HOLE = "\0";

/** Gives the value of the next hole. */
type Next = () => unknown;

/** Fills one part. An error's message goes on from "Value 1 of the url template, in the path,". */
type Filler = (part: string, next: Next, scheme: string, place: string) => string;

function fill(
  stretch: string,
  next: Next,
  write: (text: string, before: string) => string = (text) => encodeValue(text),
): string {
  return stretch.replaceAll(HOLE, (_, index: number) => {
    const text = scalarText(next(), "");
    const before = stretch.slice(0, index);
    if (/%[\da-f]?$/i.test(before)) throw new RangeError("would complete an escape: write that % as %25");
    return write(text, before);
  });
}

/** A scheme, a host or a port. No escape could stand there, so a value has to fit as it is. */
function fillVerbatim(part: string, next: Next, scheme: string, place: string): string {
  const text = fill(part, next, (value, before) => {
    // `https://a.example${path}` must not become a.example.b.example.
    if (value && /\.[a-z]+\0*$/i.test(before) && /^\0+$/.test(part.slice(before.length)))
      throw new RangeError("would run on from the domain: put a / before it");
    // A : is no delimiter inside the brackets of an IPv6 address.
    const [delimiter] = /[\0- /\\?#@%,;]|:(?=[^:\]]*$)/.exec(part.endsWith("]") ? `${value}]` : value) ?? [];
    if (delimiter) throw new RangeError(`has a ${JSON.stringify(delimiter)}, which would end the ${place}`);
    return value;
  });
  const valid =
    place === "host"
      ? text && canonicalHost(text, scheme)
      : (place === "port" ? /^\d+$/.test(text) && Number(text) < 65_536 : /^[a-z][a-z\d+.-]*$/i.test(text)) &&
        text;
  if (!valid) throw new RangeError(`makes no valid ${place}`);
  return NON_ASCII.test(text) ? valid : text;
}

const encodeExcept = (text: string, kept: RegExp): string => encodeValue(text).replace(kept, unescape);

/** The last `@` of each address in an escaped list. */
const LAST_AT = /%40(?!(?:(?!%2C).)*?%40)/g;

/** In `/items${location.search}` or `/v1${"/users"}`, the value is meant as syntax. */
function encodeSegment(text: string, before: string): string {
  if (/\w$/.test(before) && /^(?:\/|\?.*=)/.test(text))
    throw new RangeError(`would have its ${text[0]} escaped: write that in the template`);
  return encodeValue(text);
}

const fillPath: Filler = (path, next, scheme) => {
  // An address has one raw @: the template's, or else the value's last.
  if (scheme === "mailto")
    return path.replace(/[^,]+/g, (address) =>
      fill(address, next, address.includes("@") ? undefined : (text) => encodeExcept(text, LAST_AT)),
    );
  // Nothing decodes a media type. Only a whole one may have parameters.
  if (scheme === "data")
    return fill(path, next, (text, before) =>
      before.includes(",")
        ? encodeValue(text)
        : encodeExcept(text, before ? /%2B/g : /%2[BF]|%3[BD]/g).replaceAll(";%20", ";"),
    );
  return path.replace(/[^/\\]+/g, (segment) => {
    const text = fill(
      segment,
      next,
      scheme === "tel" ? (value) => encodeExcept(value, /%2B/g) : encodeSegment,
    );
    const read = text.replace(/[\t\n\r]/g, "").trimEnd();
    // No escape helps: browsers read %2E%2E as .. too.
    if (text !== segment && (read === "" || isDotSegment(read)))
      throw new RangeError(`makes the segment "${read}", which leads to another path`);
    return text;
  });
};

/** Takes the `?` or `#` before the parameters too, which goes if there are none. */
const fillParams: Filler = (part, next, scheme) => {
  const encode = (text: string): string => encodeValue(withLineEndsOf(scheme, text));
  const params = part
    .slice(1)
    .split("&")
    .flatMap((param) => {
      if (param.trim() !== HOLE) return fill(param, next, encode);
      const value = next();
      if (isParams(value)) return joinPairs(encodePairs(value, encode)) || [];
      const name = scalarText(value, "");
      // `false` comes of `isSet && { a: 1 }`. An anchor's name may have an =.
      if ((value === false || name.includes("=")) && part !== `#${HOLE}`)
        throw new RangeError("is no parameter's name: pass an object");
      return encode(name);
    });
  return params.length > 0 ? part.charAt(0) + params.join("&") : "";
};

const fillFragment: Filler = (part, next, scheme, place) => {
  // In a text directive a - marks a prefix or a suffix.
  if (part.includes(":~:")) return fill(part, next, (text) => encodeValue(text).replaceAll("-", "%2D"));
  const routeEnd = Math.max(part.indexOf("?"), 0);
  return fill(part.slice(0, routeEnd), next) + fillParams(part.slice(routeEnd), next, scheme, place);
};

const FILLERS: Readonly<Record<string, Filler>> = {
  userinfo: (part, next) => fill(part, next),
  path: fillPath,
  query: fillParams,
  fragment: fillFragment,
};

/** It may be empty before a path, as an API on the page's own origin is, and have a query before a fragment. */
function baseOf(value: unknown, rest: string): string {
  const base = scalarText(value, "");
  if (!/^(?:\/|[a-z][a-z\d+.-]*:\/\/)/i.test(base || rest))
    throw new TypeError("must be a URL, or start with / or scheme://");
  if ((rest.startsWith("#") ? /[#\0]/ : /[?#\0]/).test(base))
    throw new RangeError("must have no query, fragment or NUL");
  return base;
}

/**
 * Builds a URL, and encodes each value for the place where it stands. The literal parts stay as they are.
 * A value at the very start is a base: a `URL`, or a text that starts with `/` or `scheme://`.
 * An object or `URLSearchParams` may stand for whole parameters, which are written as by `buildQuery`.
 *
 *     url`${api}/users/${id}/posts?${{ q, tag, page }}`
 *
 * @throws {TypeError} for a lone `null` or `undefined`, or an object anywhere else.
 * @throws {RangeError} for a value that makes a segment empty, `.` or `..`, or would end the host or the port.
 */
export function url<Values extends readonly unknown[]>(
  literals: TemplateStringsArray,
  ...values: Values & { [Index in keyof Values]: UrlValue | QueryObject<Values[Index]> }
): string {
  if (typeof literals !== "object") throw new TypeError("url is a template tag");
  // A tag gets no text for a literal with a bad escape, such as `\users`.
  if (literals.some((literal) => typeof literal !== "string" || literal.includes(HOLE)))
    throw new TypeError("A backslash in a url template must be written twice");
  let count = 0;
  let place = "base";
  const next = (): unknown => values[count++];
  try {
    const written = literals.join(HOLE);
    const base = written.startsWith(HOLE) ? baseOf(next(), written.slice(1)) : "";
    const rest = written.slice(count);
    const template = (rest.startsWith("/") ? base.replace(/\/$/, "") : base) + rest;
    // A digit fits every place, a port too.
    const parts = splitUrl(template.replaceAll(HOLE, "1"), /^[/\\]{2}/);
    const { scheme, authority, path, query, fragment, locate } = parts;
    const { userinfo, host, port } = authority ?? {};
    const spans = { scheme: { start: 0, end: scheme.length }, userinfo, host, port, path, query, fragment };
    let [output, copied] = ["", 0];
    for (const [name, span] of Object.entries(spans)) {
      if (!span) continue;
      const mark = Number(span === query || span === fragment);
      const { start, end } = locate({ start: span.start - mark, end: span.end });
      const part = template.slice(start, end);
      if (!part.includes(HOLE)) continue;
      place = name;
      if (!FILLERS[place] && start + part.indexOf(HOLE) === base.length) {
        count++;
        throw new RangeError("would run on from the base: put a / before it");
      }
      output += template.slice(copied, start) + (FILLERS[place] ?? fillVerbatim)(part, next, scheme, place);
      copied = end;
    }
    return output + template.slice(copied);
  } catch (error) {
    // The value itself is never quoted: it may be a password.
    if (error instanceof Error)
      error.message = `Value ${count} of the url template, in the ${place}, ${error.message.trimStart()}`;
    throw error;
  }
}
