// HTML: the attributes that contain URLs, and those that name anchors.
import { QuoteType } from "htmlparser2";
import { slice, type Span } from "../url/spans.ts";
import { HTML_ATTRIBUTE } from "../escaping/html.ts";
import { meaningOf, restricted, type Passage } from "../escaping/escaping.ts";
import {
  findAbsoluteLinks,
  FormatError,
  linksIn,
  type FileLink,
  type Format,
  type PageNotes,
} from "./format.ts";
import type { Field } from "./records.ts";
import { tokenize, XML_DECLARATION } from "./tags.ts";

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

const holdsUrl = (element: string, name: string): boolean =>
  URL_ATTRIBUTES.has(name) || URL_ATTRIBUTES.has(`${element} ${name}`);

/** A URL, which may contain commas but not end in one, and then its size. */
const SRCSET_CANDIDATE = /([^\s,](?:\S*[^\s,])?)(?:\s[^,]*)?/g;

const MAX_SOURCES = 10_000;

function findInSrcset(value: string, start: number): Span[] {
  const found: Span[] = [];
  for (const { index, 1: url = "" } of value.matchAll(SRCSET_CANDIDATE)) {
    if (found.push({ start: index, end: index + url.length }) > MAX_SOURCES)
      throw new FormatError({ code: "long-attribute" }, start);
  }
  return found;
}

/** `0; url=/next` or `0; /next`, which may be in quotes of its own. */
const REFRESH = /^(\s*[\d.]+\s*[;,\s]\s*(?:url\s*=\s*)?(['"]?))(?:(?!\2$).)+/i;

function findInRefresh(content: string): Span[] {
  const [whole, before] = REFRESH.exec(content.trimEnd()) ?? [];
  return whole && before ? [{ start: before.length, end: whole.length }] : [];
}

/** `isRefresh` is of a `<meta>`. Any other may be og:image or its like. */
function linksOfAttribute(
  text: string,
  element: string,
  name: string,
  value: Passage,
  isRefresh: boolean,
): FileLink[] {
  if (holdsUrl(element, name))
    return [{ ...value, isToFile: element !== "base" && !name.endsWith("action") }];
  const toFiles = (links: FileLink[]): FileLink[] => links.map((link) => ({ ...link, isToFile: true }));
  if (name === "srcset" || name === "imagesrcset")
    return toFiles(linksIn(text, value, (list) => findInSrcset(list, value.start)));
  if (element !== "meta" || name !== "content") return [];
  return isRefresh ? toFiles(linksIn(text, value, findInRefresh)) : linksIn(text, value, findAbsoluteLinks);
}

/** A browser scrolls to the `name` of an `<a>` alone. GitHub scrolls to that of any element. */
type NamedElements = "a" | "any";

export function htmlLinks(text: string, named: NamedElements, notes?: PageNotes): Iterable<FileLink> {
  return tokenize<FileLink>(text, "html", {
    element(element, attributes) {
      const isRefresh = attributes.some(
        (each) => each.name === "http-equiv" && /^refresh$/i.test(slice(text, each)),
      );
      return attributes.flatMap(({ name, quote, start, end }) => {
        const value = { start, end, escaping: quote === QuoteType.Unquoted ? UNQUOTED : HTML_ATTRIBUTE };
        if (name === "id" || (name === "name" && (named === "any" || element === "a")))
          notes?.anchors.add(meaningOf(text, value));
        if (notes && element === "base" && name === "href") notes.base ??= meaningOf(text, value).trim();
        return linksOfAttribute(text, element, name, value, isRefresh);
      });
    },
  });
}

/** Every attribute's value, for a search of all that a text has. */
export const attributeFields = (text: string): Field[] => [
  ...tokenize<Field>(text, "html", {
    element: (element, attributes) =>
      attributes.map(({ name, start, end }) => ({
        start,
        end,
        escaping: HTML_ATTRIBUTE,
        name,
        holds: holdsUrl(element, name) ? "link" : undefined,
      })),
  }),
];

export const format: Format = {
  links: (text, notes) => htmlLinks(text, "a", notes),
  language: "html",
  // One that is commented out does not count.
  charsetDeclarations: [/(?<!<!--(?:(?!-->)[^])*)<meta\s[^>]*?charset\s*=\s*["']?([\w-]+)/i, XML_DECLARATION],
};
