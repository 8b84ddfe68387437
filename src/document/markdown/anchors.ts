// The anchors of a Markdown page: the slugs that GitHub gives its headings, and `{#id}`.
import { decodeHTMLStrict } from "entities/decode";
import GithubSlugger from "github-slugger";
import { slice, type Span } from "../../url/spans.ts";
import type { PageNotes } from "../format.ts";
import type { Node } from "./sections.ts";

const UNSEEN = /Mark$|^(?:Image|HTMLTag|Comment|LinkLabel)$/;

/** What a reader sees of a stretch of a node. */
function textOf(text: string, node: Node, { start, end }: Span = { start: node.from, end: node.to }): string {
  const written = text.slice(start, end);
  if (UNSEEN.test(node.name)) return "";
  if (node.name === "Entity") return decodeHTMLStrict(written);
  if (node.name === "InlineCode") return written.replace(/^`+( ?)([^]*[^`])\1`+$/, "$2");
  if (node.name === "Link") end = node.getChildren("LinkMark")[1]?.from ?? end;
  let seen = "";
  for (let child = node.firstChild; child && child.from < end; child = child.nextSibling) {
    if (child.from < start) continue;
    seen += text.slice(start, child.from) + textOf(text, child);
    start = child.to;
  }
  return seen + text.slice(start, end);
}

const HTML_HEADING = /<h[1-6]\b[^<>]*>((?:(?!<\/?h[1-6])[^]){0,2000})<\/h[1-6]>/gi;
/** `{#id}`, `{: #id}` and `{ #id .class }`. */
const ID_ATTRIBUTE = /\{:? *#([^\s{}\\]+)/g;

/** Takes a page's headings in order, since the second "Setup" is `#setup-1`. */
export class Anchors {
  readonly notes: PageNotes;
  readonly #slugger = new GithubSlugger();

  constructor(notes: PageNotes) {
    this.notes = notes;
  }

  addHeading(text: string, heading: Node): void {
    const marks = heading.getChildren("HeaderMark");
    const from = marks[0]?.from === heading.from ? (marks.shift()?.to ?? 0) : heading.from;
    const written = text.slice(from, marks[0]?.from ?? heading.to);
    // Only the source is trimmed: the space after a leading image or emoji becomes a `-`.
    const start = from + written.search(/[^ \t]|$/);
    const seen = textOf(text, heading, { start, end: Math.max(start, from + written.trimEnd().length) });
    const slug = this.#slugger.slug(seen.replace(/(?<![ \r])[ \r]*\n[ \t]*/g, "\n"));
    this.notes.anchors.add(slug);
    if (/\d\W*\d|[a-z][+#]/i.test(seen)) (this.notes.headings ??= new Map()).set(slug, seen);
  }

  addHtmlHeadings(text: string, html: Span): void {
    for (const { 1: content = "" } of slice(text, html).matchAll(HTML_HEADING))
      this.notes.anchors.add(this.#slugger.slug(decodeHTMLStrict(content.replace(/<[^<>]*>/g, ""))));
  }

  addAttributes(prose: string): void {
    for (const { 1: id = "" } of prose.matchAll(ID_ATTRIBUTE)) this.notes.anchors.add(id);
  }
}
