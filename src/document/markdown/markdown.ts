// Markdown, as GitHub reads it: destinations, definitions, autolinks, raw HTML and bare links.
import type { MarkdownParser } from "@lezer/markdown";
import { applySplices, byStart, shifted, slice, spliceMatches, type Span } from "../../url/spans.ts";
import { markdownEscaping, REFERENCES } from "../../escaping/html.ts";
import { restricted, unescaped, VERBATIM, type Escaping } from "../../escaping/escaping.ts";
import { matchAt } from "../../url/match.ts";
import { isWholeLine } from "../text/prose.ts";
import {
  findAbsoluteLinks,
  linksIn,
  type FileLink,
  type Format,
  type PageNotes,
  type SyntaxFault,
} from "../format.ts";
import { htmlLinks } from "../html.ts";
import { noteDirectives, noteHeading, noteHtmlHeadings } from "./anchors.ts";
import { BARE_END, BARE_END_IN_MDX, bareLinksIn } from "./bare-links.ts";
import { definitionsIn, undefinedLabel, type IsDefined } from "./references.ts";
import { limitedParser, parser, sectionAt, type Node } from "./sections.ts";

/** Nothing in Markdown needs these. JSON or a shell left them, and not every renderer takes them off. */
const FOREIGN_BACKSLASH = /(?<!\\)\\[/?=]/;

/** `special` matches what needs a backslash. */
function backslashed(special: RegExp): Escaping {
  const own = markdownEscaping(special);
  return {
    unescape: (written) => (FOREIGN_BACKSLASH.test(written) ? REFERENCES : own).unescape(written),
    rewrite: (written, text) =>
      own.rewrite(FOREIGN_BACKSLASH.test(written) ? written.replaceAll("\\", "") : written, text),
  };
}

const plainEscapings = new WeakMap<Escaping, Escaping>();

/** Markdown's authors write a plain `&`, even in HTML, so a fix does too unless the link has a sound `&amp;`. */
function withPlainAmpersands(escaping: Escaping): Escaping {
  const plainEscaping = plainEscapings.get(escaping) ?? {
    unescape: escaping.unescape,
    rewrite(written, text) {
      const result = escaping.rewrite(written, text);
      const plain = /&amp;(?!amp;)/.test(written) ? result : result?.replaceAll("&amp;", "&");
      return plain !== undefined && unescaped(plain, escaping) === text ? plain : result;
    },
  };
  plainEscapings.set(escaping, plainEscaping);
  return plainEscaping;
}

/** Takes only what the parser still reads as one link between these marks. */
const between = (open: string, close: string, escaping: Escaping): Escaping =>
  restricted(escaping, (written) => {
    const source = open + written + close;
    const link = parser.parse(source).topNode.firstChild?.firstChild;
    return link?.to === source.length && link.getChild("URL") !== null && !link.getChild("LinkTitle");
  });

const PROSE = backslashed(/[\\|]/g);
const DESTINATION = between("[](", ")", backslashed(/[\\|()<>]/g));
const BRACKETED = between("[](<", ">)", backslashed(/[\\|<>]/g));
/** In an autolink, a backslash is itself. */
const AUTOLINK = between("<", ">", REFERENCES);

function destinationOf(text: string, { from, to, parent }: Node): FileLink {
  if (parent?.name === "Autolink") return { start: from, end: to, escaping: AUTOLINK };
  return text[from] === "<"
    ? { start: from + 1, end: to - 1, escaping: BRACKETED, isToFile: true }
    : { start: from, end: to, escaping: DESTINATION, isToFile: true };
}

/** What follows a link's text or label where a destination would, up to its title. */
const INLINE_ATTEMPT =
  /(\( *)((?:[^()"<>`\n]|\([^()\n]{0,200}\)){1,1000}?)(?: +(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'))? *\)/y;
const DEFINITION_ATTEMPT = /(: *)((?:https?:\/|\.{0,2})\/[^"<>`\n]{1,1000}\.[a-z]\w{1,4})(?= *$)/my;
const PLAINLY_A_LINK = /^(?:https?:\/\/|\.{0,2}\/|#[^\s#])|\.[a-z]\w{1,4}(?:#.*)?$|\S\/$/i;
/** `a.png =250x`, which Zenn and others read as a size. */
const IMAGE_SIZE = / =\d*%?x?\d*%?$/;

function spaceIn(url: string): SyntaxFault | undefined {
  const index = url.indexOf(" ");
  if (index < 0) return undefined;
  const spaced = url.slice(index, url.lastIndexOf(" ") + 1);
  const fault = { code: "space-in-destination", index, length: spaced.length } as const;
  // After a host, the words are a title that lacks its quotes.
  const followsHost = /^\w+:\/\/[^/]*\/?$/.test(url.slice(0, index));
  return followsHost ? fault : { ...fault, fix: spaced.replaceAll(" ", "%20") };
}

/** `[tips](notes/Garden Tips.md)`, which the parser reads as `[tips]` and some text. */
function spacedDestination(text: string, { from, to }: Node): FileLink | undefined {
  const before = text[from - 1] ?? "\n";
  const attempt = text[to] === ":" && before === "\n" ? DEFINITION_ATTEMPT : INLINE_ATTEMPT;
  const [, opening = "", written = ""] = matchAt(attempt, text, to) ?? [];
  const destination = written.replace(IMAGE_SIZE, "");
  // `f[0](a b.js)` is a call.
  if (!destination.includes(" ") || !PLAINLY_A_LINK.test(destination) || /[\w\]]/.test(before))
    return undefined;
  const start = to + opening.length;
  return { start, end: start + destination.length, escaping: DESTINATION, faultOf: spaceIn, isToFile: true };
}

const FRONT_MATTER =
  /^(---|\+\+\+)[ \t]*\r?\n(?=[ \t]*(?:#|["'\w[-].*[:=\]]))[^]*?\n(?:\1|\.\.\.)[ \t]*(?=\r?\n|$)/g;
// Code that the parser takes for prose. The capture is there in a closing tag.
const HTML_CODE_TAG = /<(\/)?(?:code|kbd|samp|tt)>/gi;
/** Jekyll's and Hugo's. */
const HIGHLIGHT_TAG = /(?<!`)\{(?:%-?|\{<) *(end|\/)?highlight\b/g;
const MDX_COMMENT_TAG = /(?<!`)\{\/\*|(\*\/\})(?!`)/g;
/** Up to an empty line, or the end of the code block that quotes it. */
const MDX_SCRIPT = /^(?<![^\s`~-][ \t]*\r?\n)(?:import|export) .*(?:\r?\n(?![ \t]*(?:```|~~~)).+)*/gm;

function* taggedCode(text: string, tags: RegExp): Generator<Span> {
  let start: number | undefined;
  for (const { index, 1: closes } of text.matchAll(tags)) {
    if (closes && start !== undefined) yield { start, end: index };
    start = closes ? undefined : index;
  }
}

const spaces = ({ length }: string): string => " ".repeat(length);

const withoutTagged = (text: string, tags: RegExp): string =>
  applySplices(
    text,
    Array.from(taggedCode(text, tags), (span) => ({ ...span, text: spaces(slice(text, span)) })),
  );

const OPAQUE = /^(?:FencedCode|CodeBlock|InlineCode|Comment|ProcessingInstruction|TableDelimiter|HardBreak)/;

/** In a quote, each line of a tag but the first starts with a `>` that does not close it. */
function linksOfHtml(text: string, node: Node, notes: PageNotes | undefined): FileLink[] {
  const span = { start: node.from, end: node.to };
  const quoteMarks = node
    .getChildren("QuoteMark")
    .map(({ from, to }) => ({ start: from, end: to, text: " " }));
  const html = applySplices(text, quoteMarks, span);
  return Array.from(htmlLinks(html, "any", notes), (link) => ({
    ...shifted(link, node.from),
    isRawHtml: true,
  }));
}

/** The links that markup delimits, and the stretches in which no bare link can lie. */
function readMarkup(
  text: string,
  tree: Node,
  notes: PageNotes | undefined,
  isDefined: IsDefined,
): { marked: FileLink[]; markup: Span[] } {
  const marked: FileLink[][] = [];
  const markup: Span[] = [];
  const labels = new Set(text.includes("]:") ? text.match(/^\[[^\]\n]+\](?=:)/gm) : []);
  tree.cursor().iterate((cursor) => {
    const { name, from, to } = cursor;
    if (from >= text.length) return false;
    const span = { start: from, end: to };
    if (name === "URL") {
      marked.push([destinationOf(text, cursor.node)]);
    } else if (name === "HTMLBlock" || name === "HTMLTag" || name === "CommentBlock") {
      // A block that opens with a comment goes on to the end of that line.
      marked.push(linksOfHtml(text, cursor.node, notes));
      markup.push(span);
      if (notes && name === "CommentBlock") noteDirectives(slice(text, span), notes);
      else if (notes) noteHtmlHeadings(text, span, notes);
    } else if (OPAQUE.test(name) || name === "LinkReference" || name === "Autolink") {
      markup.push(span);
    } else if (name === "Link" || name === "Image") {
      const { node } = cursor;
      const isLink = node.getChild("URL") ?? node.getChild("LinkLabel");
      const spaced = isLink ? undefined : spacedDestination(text, node);
      if (spaced) marked.push([spaced]);
      if (isLink?.name === "LinkLabel") marked.push(undefinedLabel(text, node, isLink, isDefined));
      // The text of `[label]` must stay as its definition has it.
      if (isLink || spaced || labels.has(text.slice(from, to)))
        markup.push({ start: from, end: spaced?.end ?? to });
    } else if (notes && name.includes("Heading")) {
      noteHeading(text, cursor.node, notes);
    }
    return true;
  });
  return { marked: marked.flat(), markup };
}

/** What lies between some spans, which may overlap. */
function* gapsIn({ start, end }: Span, spans: readonly Span[]): Generator<Span> {
  for (const span of [...spans, { start: end, end }].sort(byStart)) {
    if (span.start > start) yield { start, end: span.start };
    start = Math.max(start, span.end);
  }
}

/** Those that GitHub links, and between them those that it does not: of another scheme, or mistyped. */
function linksOfProse(text: string, prose: Span): FileLink[] {
  if (!/[:：;]|\/\/|%3A|www\./i.test(slice(text, prose))) return [];
  const bare = bareLinksIn(text, prose).map(({ start, end }): FileLink => ({
    start,
    end,
    escaping: VERBATIM,
    openEnd: BARE_END,
    isInText: !isWholeLine(text, start, end),
  }));
  const rest = [...gapsIn(prose, bare)].filter((gap) => /[:：;]|\/\/|%3A/i.test(slice(text, gap)));
  return bare.concat(rest.flatMap((gap) => linksIn(text, { ...gap, escaping: PROSE }, findAbsoluteLinks)));
}

/** `$a[i](x)$`, which GitHub sets as a formula. The sums in `$5 or $6` are none. */
const MATH =
  /\$\$(?:(?!\n\s*\n|\n\|)[^$`]){1,4000}\$\$|(?<![\w$\\])\$(?=[^\s$])[^$`\n/]{0,200}[^\s$`]\$(?![\w$])/g;

function outsideMath(text: string, links: FileLink[]): FileLink[] {
  const formulas = text.includes("$") ? spliceMatches(text, 0, MATH, ([formula]) => spaces(formula)) : [];
  const blanked = applySplices(text, formulas);
  return formulas.length === 0 ? links : links.filter((link) => slice(blanked, link).trim());
}

function linksOfSection(text: string, tree: Node, isDefined: IsDefined, notes?: PageNotes): FileLink[] {
  const { marked, markup } = readMarkup(text, tree, notes, isDefined);
  const prose = [...gapsIn({ start: 0, end: text.length }, [...markup, ...taggedCode(text, HTML_CODE_TAG)])];
  if (notes) for (const span of prose) noteDirectives(slice(text, span), notes);
  return outsideMath(text, marked)
    .concat(prose.flatMap((span) => linksOfProse(text, span)))
    .sort(byStart);
}

function* links(document: string, dialect: MarkdownParser, notes?: PageNotes): Generator<FileLink> {
  const text = withoutTagged(document.replace(FRONT_MATTER, spaces), HIGHLIGHT_TAG);
  const isDefined = definitionsIn(text);
  for (let offset = 0; offset < text.length;) {
    const { tree, length } = sectionAt(text, offset, dialect);
    for (const link of linksOfSection(text.slice(offset, offset + length), tree, isDefined, notes))
      yield { ...shifted(link, offset), escaping: withPlainAmpersands(link.escaping) };
    offset += length;
  }
}

export const format: Format = {
  links: (text, notes) => links(text, limitedParser, notes),
  language: "markdown",
};

/** In MDX, Markdown goes on inside elements, however deeply it is indented. */
const mdxParser = limitedParser.configure({ remove: ["IndentedCode", "HTMLBlock"] });

export const mdxFormat: Format = {
  language: "markdown",
  *links(text, notes) {
    // MDX writes `{#id}` as a comment.
    if (notes && /^import .*\.mdx?["']/m.test(text)) notes.includes = true;
    const prose = withoutTagged(
      text.replace(/\{\/\* ?(#[\w-]+) ?\*\/\}/g, (all, id: string) => `{${id}}`.padEnd(all.length)),
      MDX_COMMENT_TAG,
    )
      .replace(MDX_SCRIPT, spaces)
      // The parser would not see a fence close so far in.
      .replace(/^( {4,}|\t+)(`{3,}|~{3,})/gm, "$2$1");
    for (const link of links(prose, mdxParser, notes))
      yield link.openEnd ? { ...link, openEnd: BARE_END_IN_MDX } : link;
  },
};
