// What a Markdown page has to link to: its headings, `{#id}`, and what it includes.
import { decodeHTMLStrict } from "entities/decode";
import { slice, type Span } from "../../url/spans.ts";
import type { PageNotes } from "../format.ts";
import type { Node } from "./sections.ts";

const UNSEEN = /Mark$|^(?:Image|HTMLTag|Comment|LinkLabel)$/;

interface Style {
  readonly prose: (written: string) => string;
  readonly entity: (written: string) => string;
}

const PLAIN: Style = { prose: String, entity: decodeHTMLStrict };
const TYPESET: Style = { ...PLAIN, prose: (written) => written.replace(/---?/g, "–") };
const ESCAPED: Style = { ...PLAIN, entity: String };

/** What a reader sees of a stretch of a node. */
function textOf(
  text: string,
  node: Node,
  style: Style,
  { start, end }: Span = { start: node.from, end: node.to },
): string {
  const written = text.slice(start, end);
  if (UNSEEN.test(node.name)) return "";
  if (node.name === "Entity") return style.entity(written);
  if (node.name === "InlineCode") return written.replace(/^`+( ?)([^]*[^`])\1`+$/, "$2");
  if (node.name === "Link") end = node.getChildren("LinkMark")[1]?.from ?? end;
  let seen = "";
  for (let child = node.firstChild; child && child.from < end; child = child.nextSibling) {
    if (child.from < start) continue;
    seen += style.prose(text.slice(start, child.from)) + textOf(text, child, style);
    start = child.to;
  }
  return seen + style.prose(text.slice(start, end));
}

const HTML_HEADING = /<h[1-6]\b[^<>]*>((?:(?!<\/?h[1-6])[^]){0,2000})<\/h[1-6]>/gi;
/** `{#id}`, `{ .class #id }` and `{: id="x"}`. */
const ID_ATTRIBUTE = /\{:? *(?:[.\w][^\s{}]{0,100} +){0,5}(?:#|id=["']?)([^\s{}\\"']+)/g;
/** VitePress's, mdBook's, Liquid's, Hugo's shortcodes and MkDocs's snippets. */
const INCLUDE = /<!-- *@include:|\{\{ ?#include|\{%-?\s*include|\{\{[%<](?! *(?:rel)?ref\b)|--8<--/;

export function noteHeading(text: string, heading: Node, { headings }: PageNotes): void {
  const marks = heading.getChildren("HeaderMark");
  const from = marks[0]?.from === heading.from ? (marks.shift()?.to ?? 0) : heading.from;
  const written = text.slice(from, marks[0]?.from ?? heading.to);
  // Only the source is trimmed: the space after a leading image or emoji becomes a `-`.
  const start = from + written.search(/[^ \t]|$/);
  const span = { start, end: Math.max(start, from + written.trimEnd().length) };
  const seen = (style: Style): string =>
    textOf(text, heading, style, span).replace(/(?<![ \r])[ \r]*\n[ \t]*/g, "\n");
  headings.push({
    text: seen(PLAIN),
    ...(written.includes("--") && { typeset: seen(TYPESET) }),
    ...(written.includes("&") && { escaped: seen(ESCAPED) }),
  });
}

export function noteHtmlHeadings(text: string, html: Span, { headings }: PageNotes): void {
  for (const { 1: content = "" } of slice(text, html).matchAll(HTML_HEADING))
    headings.push({ text: decodeHTMLStrict(content.replace(/<[^<>]*>/g, "")), isHtml: true });
}

/** Takes prose or a comment, and no code. */
export function noteDirectives(text: string, notes: PageNotes): void {
  if (text.includes("{")) for (const { 1: id = "" } of text.matchAll(ID_ATTRIBUTE)) notes.anchors.add(id);
  if (INCLUDE.test(text)) notes.includes = true;
}
