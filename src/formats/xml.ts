// XML: the links of sitemaps and of RSS and Atom feeds.
import { decodeXML } from "entities/decode";
import { escapeUTF8 } from "entities/escape";
import { Parser } from "htmlparser2";
import { slice, spliceMatches, type Span } from "../syntax/spans.ts";
import { escapingOf, restricted, VERBATIM, type Passage } from "../text/escaping.ts";
import type { FileLink, Format } from "./format.ts";
import { parseInPieces } from "./html.ts";

const ESCAPED = escapingOf({ pattern: /&#?\w+;/g, decode: decodeXML, encode: escapeUTF8 });
const CDATA = restricted(VERBATIM, (written) => !written.includes("]]>"));
const BARE_AMPERSAND = /&(?!#?[\w.:-]+;)/g;

// With any prefix, as in image:loc. A feed's guid and id are names, which must never change.
const URL_ELEMENT = /(?:^|:)(?:(?:\w+_)?loc|link|url|uri|comments|icon|logo)$/;
const URL_ATTRIBUTE = /^(?:(?:xlink:)?href|src|url)$/;
/** Other kinds of XML use the same names for prose. */
const URL_LIKE = /^https?\b|^[^\s/]*\/\S*$/i;

const CDATA_START = "<![CDATA[";
const CDATA_END = "]]>";

/** An element's content, if it is all text or one CDATA section. */
function contentOf(text: string, span: Span): Passage | undefined {
  const content = slice(text, span);
  const start = span.end - content.trimStart().length;
  const end = start + content.trim().length;
  if (!content.includes("<")) return { start, end, escaping: ESCAPED };
  const isCdata =
    text.startsWith(CDATA_START, start) && text.indexOf(CDATA_END, start) === end - CDATA_END.length;
  return isCdata
    ? { start: start + CDATA_START.length, end: end - CDATA_END.length, escaping: CDATA }
    : undefined;
}

function links(text: string): Iterable<FileLink> {
  const found: FileLink[] = [];
  const add = (passage: Passage | undefined): void => {
    if (!passage || !URL_LIKE.test(slice(text, passage).trim())) return;
    const escaped = passage.escaping === ESCAPED ? slice(text, passage) : "";
    found.push({
      ...passage,
      bareAmpersands: spliceMatches(escaped, passage.start, BARE_AMPERSAND, () => "&amp;"),
    });
  };
  let contentStart: number | undefined;
  const parser: Parser = new Parser(
    {
      onattribute(name, value, quote) {
        const end = quote ? parser.endIndex - 1 : parser.endIndex;
        if (URL_ATTRIBUTE.test(name)) add({ start: end - value.length, end, escaping: ESCAPED });
      },
      onopentag: (name) => void (contentStart = URL_ELEMENT.test(name) ? parser.endIndex + 1 : undefined),
      onclosetag(_, isImplied) {
        if (contentStart && !isImplied) add(contentOf(text, { start: contentStart, end: parser.startIndex }));
        contentStart = undefined;
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
  return parseInPieces(text, parser, found);
}

export const format: Format = { links, charsetDeclaration: /^<\?xml\s[^>]*?encoding\s*=\s*["']([\w-]+)/ };
