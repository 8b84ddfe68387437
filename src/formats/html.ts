// HTML: the attributes that contain URLs.
import { QuoteType, Tokenizer } from "htmlparser2";
import { slice, type Span } from "../syntax/spans.ts";
import { HTML_ATTRIBUTE } from "../text/containers/markup.ts";
import { restricted, type Passage } from "../text/escaping.ts";
import { findAbsoluteLinks, linksIn, type Format } from "./format.ts";

const UNQUOTED = restricted(HTML_ATTRIBUTE, (written) => /^\S+$/.test(written));

/** On any element, or as `element attribute`. */
const URL_ATTRIBUTES = new Set([
  "href",
  "xlink:href",
  "src",
  "formaction",
  "form action",
  "video poster",
  "object data",
  "blockquote cite",
  "q cite",
  "ins cite",
  "del cite",
]);

/** A URL, which may contain commas but not end in one, and then its size. */
const SRCSET_CANDIDATE = /([^\s,](?:\S*[^\s,])?)(?:\s[^,]*)?/g;

const findInSrcset = (value: string): Span[] =>
  Array.from(value.matchAll(SRCSET_CANDIDATE), ({ index, 1: url = "" }) => ({
    start: index,
    end: index + url.length,
  }));

/** `0; url=/next`, which may be in quotes of its own. */
const REFRESH = /^(\s*[\d.]+\s*[;,]\s*url\s*=\s*(['"]?))((?:(?!\2$).)+)/i;

/** The target of a refresh, or og:image and its like. */
function findInMeta(content: string): Span[] {
  const [whole, before] = REFRESH.exec(content) ?? [];
  return whole && before ? [{ start: before.length, end: whole.length }] : findAbsoluteLinks(content);
}

function linksOfAttribute(text: string, element: string, name: string, value: Passage): Passage[] {
  if (URL_ATTRIBUTES.has(name) || URL_ATTRIBUTES.has(`${element} ${name}`)) return [value];
  if (name === "srcset" || name === "imagesrcset") return linksIn(text, value, findInSrcset);
  if (element !== "meta" || name !== "content") return [];
  return linksIn(text, value, findInMeta);
}

const PIECE_LENGTH = 64 * 1024;

/** Hands on what a parser adds to `found` a piece of the text at a time, so that it does not pile up. */
export function* parseInPieces(
  text: string,
  parser: { write: (piece: string) => void; end: () => void },
  found: Passage[],
): Generator<Passage> {
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    parser.write(text.slice(start, start + PIECE_LENGTH));
    yield* found.splice(0);
  }
  parser.end();
  yield* found;
}

const ignore = (): void => {};

/** The links in one stretch of a text. Tokens are enough, and the parser is slow on unclosed elements. */
export function htmlLinks(text: string, stretch: Span): Iterable<Passage> {
  const html = slice(text, stretch);
  const found: Passage[] = [];
  let element = "";
  let attribute = "";
  let value: Span | undefined;
  const tokenizer = new Tokenizer(
    { decodeEntities: false, recognizeSelfClosing: true },
    {
      onopentagname: (start, end) => void (element = html.slice(start, end).toLowerCase()),
      onattribname: (start, end) => void (attribute = html.slice(start, end).toLowerCase()),
      onattribdata: (start, end) =>
        void (value = { start: value?.start ?? stretch.start + start, end: stretch.start + end }),
      onattribend(quote) {
        if (!value) return;
        const passage = { ...value, escaping: quote === QuoteType.Unquoted ? UNQUOTED : HTML_ATTRIBUTE };
        for (const link of linksOfAttribute(text, element, attribute, passage)) found.push(link);
        value = undefined;
      },
      onattribentity: ignore,
      oncdata: ignore,
      onclosetag: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
      ontext: ignore,
      ontextentity: ignore,
    },
  );
  return parseInPieces(html, tokenizer, found);
}

export const format: Format = {
  links: (text) => htmlLinks(text, { start: 0, end: text.length }),
  // One that is commented out does not count.
  charsetDeclaration: /(?<!<!--(?:(?!-->)[^])*)<meta\s[^>]*?charset\s*=\s*["']?([\w-]+)/i,
};
