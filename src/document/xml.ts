// XML: the links of sitemaps and of RSS and Atom feeds, and each & for which a parser would refuse the file.
import { decodeXML } from "entities/decode";
import { escapeUTF8 } from "entities/escape";
import { slice, spliceMatches, type Span, type Splice } from "../url/spans.ts";
import { isTemplate } from "../url/templates.ts";
import { escapingOf, restricted, VERBATIM, type Passage } from "../escaping/escaping.ts";
import { matchAt } from "../url/match.ts";
import type { FileLink, Format } from "./format.ts";
import { tokenize, XML_DECLARATION } from "./tags.ts";

const ESCAPED = escapingOf({ pattern: /&#?\w+;/g, decode: decodeXML, encode: escapeUTF8 });
const CDATA = restricted(VERBATIM, (written) => !written.includes("]]>"));
const BARE_AMPERSAND = /&(?!#?[\p{L}\p{N}_.:-]+;)/gu;

// With any prefix, as in image:loc. A feed's guid and id are names, which must never change.
const URL_ELEMENT = /(?:^|:)(?:(?:\w+_)?loc|link|url|uri|comments|icon|logo)$/;
const URL_ATTRIBUTE = /^(?:(?:xlink:)?href|src|url)$/;
/** Other kinds of XML use the same names for prose. */
const URL_LIKE = /^https?(?:[:;/：]|%3A)|^[^\s/]*\/\S*$/i;

const bareAmpersandsIn = (text: string, span: Span): Splice[] =>
  spliceMatches(slice(text, span), span.start, BARE_AMPERSAND, () => "&amp;");

/** An attribute's value, or a stretch of text or CDATA. */
function* linksOfValue(text: string, value: Passage, mayBeLink: boolean): Generator<FileLink> {
  const written = slice(text, value);
  const isEscaped = value.escaping === ESCAPED;
  if (mayBeLink && URL_LIKE.test(written.trim())) {
    const start = value.end - written.trimStart().length;
    const link = { ...value, start, end: start + written.trim().length };
    yield { ...link, bareAmpersands: isEscaped ? bareAmpersandsIn(text, link) : [] };
  } else if (isEscaped && written.search(BARE_AMPERSAND) >= 0 && !isTemplate(written)) {
    for (const { index, 0: word } of written.matchAll(/\S+/g)) {
      const span = { start: value.start + index, end: value.start + index + word.length };
      const bareAmpersands = bareAmpersandsIn(text, span);
      if (bareAmpersands.length > 0) yield { ...span, escaping: ESCAPED, bareAmpersands, isWord: true };
    }
  }
}

/** Nothing but white space up to a closing tag. */
const CONTENT_END = /(?:\]\]>)?\s*<\//y;

function links(text: string): Iterable<FileLink> {
  /** Whether the next content is the first of an element that holds a URL. */
  let expectsUrl = false;
  return tokenize<FileLink>(text, "xml", {
    element(element, attributes, isEmpty) {
      expectsUrl = !isEmpty && URL_ELEMENT.test(element);
      return attributes.flatMap(({ name, start, end }) => [
        ...linksOfValue(text, { start, end, escaping: ESCAPED }, URL_ATTRIBUTE.test(name)),
      ]);
    },
    content(span, isCdata) {
      if (!slice(text, span).trim()) return [];
      const isWhole = expectsUrl && matchAt(CONTENT_END, text, span.end) !== null;
      expectsUrl = false;
      return linksOfValue(text, { ...span, escaping: isCdata ? CDATA : ESCAPED }, isWhole);
    },
    close: () => void (expectsUrl = false),
  });
}

export const format: Format = { links, charsetDeclarations: [XML_DECLARATION] };
