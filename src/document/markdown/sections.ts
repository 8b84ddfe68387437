// Parses Markdown a section at a time, and refuses what would stall the parser.
import {
  parser as commonMark,
  Strikethrough,
  Table,
  type MarkdownConfig,
  type MarkdownParser,
} from "@lezer/markdown";
import { FormatError } from "../format.ts";

const MAX_DEPTH = 100;
const MAX_INLINE_MARKS = 30_000;

/** From each opening mark, the parser searches the rest of the paragraph for the closing one. */
const PAIRS = [/\(|(\))/g, /\[|(\])/g, /<(?=[\w!?/])|(>)/g, /<!--|(-->)/g, /<\?|(\?>)/g, /<!\[|(\]\]>)/g];

function nestsTooDeep(text: string, pair: RegExp): boolean {
  let depth = 0;
  for (const { 1: closes } of text.matchAll(pair)) {
    depth = Math.max(0, depth + (closes ? -1 : 1));
    if (depth > MAX_DEPTH) return true;
  }
  return false;
}

const isTangled = (paragraph: string): boolean =>
  paragraph.length > 1000 &&
  ((paragraph.match(/[*_~`]+|\]/g)?.length ?? 0) > MAX_INLINE_MARKS ||
    PAIRS.some((pair) => nestsTooDeep(paragraph, pair)));

/** Past these limits, the parser's time grows with the square of the text. */
const Limits: MarkdownConfig = {
  parseBlock: [
    {
      name: "BlockLimit",
      before: "LinkReference",
      parse({ depth, lineStart }) {
        // A list and its item are a level each.
        if (depth > 2 * MAX_DEPTH + 1) throw new FormatError({ code: "tangled-block" }, lineStart);
        return false;
      },
    },
  ],
  parseInline: [
    {
      name: "InlineLimit",
      before: "Escape",
      parse({ text, offset }, _, position) {
        if (position === offset && isTangled(text)) throw new FormatError({ code: "tangled-block" }, offset);
        return -1;
      },
    },
  ],
};

/** Text in which no inline markup starts. Two spaces may start a line break. */
const PLAIN_TEXT = /[^\\&`<*_~[\]! ]+(?: [^\\&`<*_~[\]! ]+){0,256}/y;

/** The parser would try each of its rules at each character. */
const SkipPlainText: MarkdownConfig = {
  parseInline: [
    {
      name: "PlainText",
      before: "Escape",
      parse({ text, offset }, _, position) {
        PLAIN_TEXT.lastIndex = position - offset;
        return PLAIN_TEXT.test(text) ? offset + PLAIN_TEXT.lastIndex : -1;
      },
    },
  ],
};

/** CommonMark, with GitHub's tables. */
export const parser: MarkdownParser = commonMark.configure([Table, Strikethrough]);
export const limitedParser: MarkdownParser = parser.configure([Limits, SkipPlainText]);
export type Node = ReturnType<typeof parser.parse>["topNode"];

/** The same offsets, with LF line ends. */
const forParser = (text: string): string =>
  text
    .replaceAll("\r\n", " \n")
    .replaceAll("\r", "\n")
    // The parser would end an autolink at U+FEFF, which is damage inside it.
    .replaceAll("\ufeff", "\u200b")
    // A footnote goes on in indented paragraphs, as a list item does.
    .replace(/^\[\^[^\s\]]{1,64}\]:/gm, ({ length }) => "-   ".padEnd(length, "."))
    // Elsewhere too, the parser would take `[^1]: 50%` for a definition.
    .replace(/(\[\^[^\s\]]{1,64}\]):/g, "$1 ")
    // The parser sees no table if a space follows the last | of its delimiter row.
    .replace(/^([ \t>|:-]+)\|[ \t]+$/gm, ({ length }, cells: string) => `${cells.padEnd(length - 1)}|`);

/** Roughly, what the parser makes a node of. Each takes up to a kilobyte while its tree is built. */
const MARK = /[\n[*_~`|<>&\\:]|\r(?!\n)/g;
const SECTION_MARKS = 4000;
const MAX_MARKS = 256_000;

/** The end of the line on which there have been this many marks, or -1 if that takes too many. */
function sectionEnd(text: string, marks: number): number {
  if (text.length < marks) return text.length;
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

function parse(source: string, start: number, dialect: MarkdownParser): Node {
  try {
    return dialect.parse(source).topNode;
  } catch (error) {
    // Emphasis that nests thousands deep overflows the stack.
    if (error instanceof RangeError) throw new FormatError({ code: "tangled-block" }, start);
    throw error instanceof FormatError ? new FormatError(error.fault, start + error.index) : error;
  }
}

/** The first blocks of a text, parsed. A whole document's tree would take thirty times its size. */
export function sectionAt(
  text: string,
  start: number,
  dialect: MarkdownParser,
): { tree: Node; length: number } {
  const rest = text.slice(start);
  for (let marks = SECTION_MARKS; ; marks *= 2) {
    const end = sectionEnd(rest, marks);
    if (end < 0) throw new FormatError({ code: "long-block" }, start);
    const source = forParser(rest.slice(0, end));
    const tree = parse(source, start, dialect);
    const length = end === rest.length ? end : restartIn(source, tree);
    if (length > 0) return { tree, length };
  }
}
