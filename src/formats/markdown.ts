// Markdown, as CommonMark with GitHub's tables: destinations, definitions, autolinks, raw HTML and bare links.
import { parser as commonMark, Strikethrough, Table, type MarkdownParser } from "@lezer/markdown";
import { applySplices, byStart, locatorFrom, slice, type Span } from "../syntax/spans.ts";
import { markdownEscaping, REFERENCES } from "../text/containers/markup.ts";
import { restricted, unescaped, type Escaping, type Passage } from "../text/escaping.ts";
import { findAbsoluteLinks, FormatError, linksIn, type Format } from "./format.ts";
import { htmlLinks } from "./html.ts";

const parser = commonMark.configure([Table, Strikethrough]);
type Node = ReturnType<typeof parser.parse>["topNode"];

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

/** Markdown's authors write a plain `&`, even in HTML, so a fix does too unless the link has a sound `&amp;`. */
const withPlainAmpersands = (escaping: Escaping): Escaping => ({
  unescape: escaping.unescape,
  rewrite(written, text) {
    const result = escaping.rewrite(written, text);
    const plain = /&amp;(?!amp;)/.test(written) ? result : result?.replaceAll("&amp;", "&");
    return plain !== undefined && unescaped(plain, escaping) === text ? plain : result;
  },
});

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

function destinationOf(text: string, { from, to, parent }: Node): Passage {
  if (parent?.name === "Autolink") return { start: from, end: to, escaping: AUTOLINK };
  return text[from] === "<"
    ? { start: from + 1, end: to - 1, escaping: BRACKETED }
    : { start: from, end: to, escaping: DESTINATION };
}

const FRONT_MATTER =
  /^(---|\+\+\+)[ \t]*\r?\n(?=[ \t]*(?:#|["'\w[-].*[:=\]]))[^]*?\n(?:\1|\.\.\.)[ \t]*(?=\r?\n|$)/g;
// Code that the parser takes for prose. The capture is there in a closing tag.
const HTML_CODE_TAG = /<(\/)?(?:code|kbd|samp|tt)>/gi;
/** Jekyll's and Hugo's. */
const HIGHLIGHT_TAG = /\{(?:%-?|\{<) *(end|\/)?highlight\b/g;
const MDX_COMMENT_TAG = /\{\/\*|(\*\/\})/g;
/** Up to an empty line, or the end of the code block that quotes it. */
const MDX_SCRIPT = /^(?:import|export) .*(?:\r?\n(?![ \t]*(?:```|~~~)).+)*/gm;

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
const STYLED = /^(?:Emphasis|StrongEmphasis|Strikethrough)$/;

/** The same offsets, with LF line ends. */
const forParser = (text: string): string =>
  text
    .replaceAll("\r\n", " \n")
    .replaceAll("\r", "\n")
    // `[^1]: 50%` is a footnote, which the parser would take for a definition.
    .replace(/(?<=\[\^[^\s\]]{1,64}\]):/g, " ")
    // The parser sees no table if a space follows the last | of its delimiter row.
    .replace(
      /^[ \t>|:-]+\|[ \t]+$/gm,
      (row) =>
        `${row
          .trimEnd()
          .slice(0, -1)
          .padEnd(row.length - 1)}|`,
    );

/** Roughly, what the parser makes a node of. Each takes up to a kilobyte while its tree is built. */
const MARK = /[\n[*_~`|<>&\\:]|\r(?!\n)/g;
const SECTION_MARKS = 4000;
const MAX_MARKS = 256_000;

/** The end of the line on which there have been this many marks, or -1 if that takes too many. */
function sectionEnd(text: string, marks: number): number {
  let count = 0;
  for (const { 0: mark, index } of text.matchAll(MARK)) {
    if (++count > MAX_MARKS) return -1;
    if (count >= marks && "\r\n".includes(mark)) return index + 1;
  }
  return text.length;
}

/** Where parsing can start afresh: before the last block or list item, which may go on, or in a lone paragraph. */
function restartIn(source: string, { lastChild: block }: Node): number {
  if (!block) return source.length;
  const { from } = (block.name.endsWith("List") && block.lastChild) || block;
  const lineStart = source.lastIndexOf("\n", from) + 1;
  return lineStart === 0 && block.name === "Paragraph" ? source.length : lineStart;
}

/** The first blocks of a text, parsed. A whole document's tree would take thirty times its size. */
function sectionAt(text: string, start: number, dialect: MarkdownParser): { tree: Node; length: number } {
  const rest = text.slice(start);
  for (let marks = SECTION_MARKS; ; marks *= 2) {
    const end = sectionEnd(rest, marks);
    if (end < 0) throw new FormatError({ code: "long-block" }, start);
    const source = forParser(rest.slice(0, end));
    const tree = dialect.parse(source).topNode;
    const length = end === rest.length ? end : restartIn(source, tree);
    if (length > 0) return { tree, length };
  }
}

/** The links that markup delimits, and the stretches in which no bare link can lie. */
function readMarkup(text: string, tree: Node): { marked: Passage[]; markup: Span[] } {
  const marked: Passage[][] = [];
  const markup: Span[] = [];
  tree.cursor().iterate(({ name, from, to, node }) => {
    if (from >= text.length) return false;
    const span = { start: from, end: to };
    if (name === "URL") {
      marked.push([destinationOf(text, node)]);
    } else if (name === "HTMLBlock" || name === "HTMLTag") {
      marked.push([...htmlLinks(text, span)]);
      markup.push(span);
    } else if (OPAQUE.test(name) || node.getChild("URL") || node.getChild("LinkLabel")) {
      markup.push(span);
    } else if (STYLED.test(name) && !/:\/\/\S*$/.test(text.slice(Math.max(0, from - 256), from))) {
      // Its closing mark ends a bare link, unless the opening one is part of that link too.
      markup.push({ start: node.lastChild?.from ?? to, end: to });
    }
    return true;
  });
  return { marked: marked.flat(), markup };
}

function linksOfSection(text: string, tree: Node): Passage[] {
  const { marked, markup } = readMarkup(text, tree);
  const skips = [...markup, ...taggedCode(text, HTML_CODE_TAG), { start: text.length, end: text.length }];
  const bare: Passage[][] = [];
  let start = 0;
  for (const skipped of skips.sort(byStart)) {
    if (skipped.start > start)
      bare.push(linksIn(text, { start, end: skipped.start, escaping: PROSE }, findAbsoluteLinks));
    start = Math.max(start, skipped.end);
  }
  return marked.concat(bare.flat()).sort(byStart);
}

function* links(document: string, dialect: MarkdownParser): Generator<Passage> {
  const text = withoutTagged(document.replace(FRONT_MATTER, spaces), HIGHLIGHT_TAG);
  for (let offset = 0; offset < text.length;) {
    const { tree, length } = sectionAt(text, offset, dialect);
    for (const link of linksOfSection(text.slice(offset, offset + length), tree))
      yield { ...link, ...locatorFrom(offset)(link), escaping: withPlainAmpersands(link.escaping) };
    offset += length;
  }
}

export const format: Format = { links: (text) => links(text, parser) };

/** In MDX, Markdown goes on inside elements, however deeply it is indented. */
const mdxParser = parser.configure({ remove: ["IndentedCode", "HTMLBlock"] });

export const mdxFormat: Format = {
  links(text) {
    const prose = withoutTagged(text, MDX_COMMENT_TAG)
      .replace(MDX_SCRIPT, spaces)
      // The parser would not see a fence close so far in.
      .replace(/^( {4,}|\t+)(`{3,}|~{3,})/gm, "$2$1");
    return links(prose, mdxParser);
  },
};
