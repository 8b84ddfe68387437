// Finds the values to redact. Unlike an edit it needs no well-formed URL: it looks for `name=` anywhere, under any
// number of encodings, and where a value could end in two places it takes the later one.
import { asciiEscapesOf, unescapeAscii } from "../url/escapes.ts";
import { byStart, locatorThrough, type Span } from "../url/spans.ts";
import { withoutOverlaps } from "../escaping/escaping.ts";
import type { ItemKind } from "../document/text/types.ts";

export const REDACTED = "REDACTED";

/** An `&`, also as HTML and JSON spell it. */
const AMPERSAND = String.raw`(?:&|\\{1,3}u0026)(?:amp;|#0*38;|#x0*26;)*`;
const NAME_CHARACTER = String.raw`[^\s?&#;=/"'\\,(){}<>|]`;
/** Captures the delimiter before a name, and the name. */
const NAME = String.raw`(${AMPERSAND}|^|(?!${NAME_CHARACTER})[^])(${NAME_CHARACTER}{1,256})`;
const NAMED = new RegExp(`${NAME}(?==)`, "gi");
const NAMED_IN_HEADER = new RegExp(String.raw`${NAME}[ \t]*(?==)`, "gi");
/** JDBC puts `;name=value` right after the host, and only a `;` ends such a value. */
const HAS_PROPERTIES = /^jdbc:[^/?#]*\/\/[^/?#;]*;/i;

const END_IN_QUERY = /[&#]|(?<!\\)\\+u0026|$/g;
/** As in `/cart;jsessionid=1/next?p=2`. */
const END_IN_PATH = /[/?&#;]|(?<!\\)\\+u0026|$/g;
const END_IN_HEADER = /;|$/g;
const END_IN_TEXT = /[\s&"<]|; |'(?![^\s,;)\]}])|(?<!\\)\\+u0026|$/g;
const QUOTED_VALUE = /(?:"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*')(?![^\s;,)\]}])/y;
/** A quoted value whose end a log has cut off. */
const CUT_OFF_VALUE = /"[^\s",;)\]}>][^"]*$/y;
/** What divides a URL before any of it is decoded. */
const STRETCH = { url: /[^&#?]+/g, header: /[^;]+/g, text: /[^\s&#?"]+/g };
const MAX_ENCODINGS = 40;

type Place = keyof typeof STRETCH;

function valueAt(text: string, start: number, delimiter: string, place: Place, isInPath: boolean): Span {
  QUOTED_VALUE.lastIndex = start;
  if (place !== "url" && QUOTED_VALUE.test(text))
    return { start: start + 1, end: QUOTED_VALUE.lastIndex - 1 };
  CUT_OFF_VALUE.lastIndex = start;
  if (place !== "url" && CUT_OFF_VALUE.test(text)) return { start: start + 1, end: text.length };
  const inUrl = isInPath && /^[;/]$/.test(delimiter) ? END_IN_PATH : END_IN_QUERY;
  const inHeader = /^[&?]/.test(delimiter) ? /[&;]|$/g : END_IN_HEADER;
  const end = place === "url" ? inUrl : place === "header" ? inHeader : END_IN_TEXT;
  end.lastIndex = start;
  return { start, end: end.exec(text)?.index ?? text.length };
}

function valuesIn(
  text: string,
  place: Place,
  isSecret: (name: string) => boolean,
  encodings: number,
): Span[] {
  const values: Span[] = [];
  const pathEnd = text.search(/[?#&]|$/);
  const hasProperties = HAS_PROPERTIES.test(text);
  const named = place === "header" ? NAMED_IN_HEADER : NAMED;
  let passed = 0;
  for (const { 0: written, 1: delimiter = "", 2: name = "", index } of text.matchAll(named)) {
    const start = index + written.length + 1;
    // A word that ends in `==` is Base64, unless it stands where a parameter does.
    const isPadding = text[start] === "=" && !/^(?:[&?#;]|$)/.test(delimiter);
    if (index < passed || isPadding || !isSecret(name)) continue;
    const value = valueAt(text, start, delimiter, hasProperties ? "header" : place, index < pathEnd);
    if (value.end > value.start) values.push(value);
    passed = value.end;
  }
  if (encodings === MAX_ENCODINGS || !/%(?:25)*3D/i.test(text)) return values;
  for (const { 0: stretch, index } of text.matchAll(STRETCH[place])) {
    if (!/%(?:25)*3D/i.test(stretch)) continue;
    const locate = locatorThrough(stretch, () => asciiEscapesOf(stretch), index);
    for (const value of valuesIn(unescapeAscii(stretch), "url", isSecret, encodings + 1))
      values.push(locate(value));
  }
  return values;
}

/** The values, in order and apart, of the parameters whose names `isSecret` picks. It gets each as written. */
export function secretValues(text: string, kind: ItemKind, isSecret: (name: string) => boolean): Span[] {
  const place = kind === "text" ? "text" : kind === "url" || kind === "query" ? "url" : "header";
  const values = valuesIn(text, place, isSecret, 0);
  return withoutOverlaps(values.sort((left, right) => byStart(left, right) || right.end - left.end));
}
