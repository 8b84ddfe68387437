// A line with HTML or Markdown in it, read by those formats' own parsers.
import { VERBATIM } from "../../escaping/escaping.ts";
import { HTML_ATTRIBUTE } from "../../escaping/html.ts";
import { byStart, shifted } from "../../url/spans.ts";
import { FormatError } from "../format.ts";
import { attributeFields } from "../html.ts";
import { format as markdown } from "../markdown/markdown.ts";
import { withGaps, type Field } from "../records.ts";
import { startsLink } from "./fields.ts";
import type { LineSyntax } from "./types.ts";

const TAG = /<\/[a-z][\w:-]*>|<[a-z][\w:-]*(?:\s+[\w:-]+\s?=|\s*\/?>)/i;
/** A line from the middle of a tag. */
const ATTRIBUTE = /^[^<]*(?<!\S)(?:href|src)=["']/i;
const OPENING = "<a ";

function htmlFields(line: string): Field[] | undefined {
  if (!ATTRIBUTE.test(line)) return TAG.test(line) ? attributeFields(line) : undefined;
  return attributeFields(OPENING + line).map((field) => shifted(field, -OPENING.length));
}

function destinations(line: string): Field[] {
  if (!line.includes("](")) return [];
  // Indented, the line would be code.
  const indent = line.length - line.trimStart().length;
  try {
    return (
      [...markdown.links(line.slice(indent))]
        .map((link) => shifted(link, indent))
        // In `items[0](x)` there is no link.
        .filter(({ start, end, isToFile }) => isToFile && /[/.#?]/.test(line.slice(start, end)))
        .map(({ start, end, escaping }) => ({ start, end, escaping, holds: "link" }))
    );
  } catch (error) {
    if (error instanceof FormatError) return [];
    throw error;
  }
}

export const markup: LineSyntax = (line) => {
  // A URL may well carry markup in a value.
  if (!/<|\]\(|=["']/.test(line) || /^[\w.[\]%-]+=[^"']|^(?:data|javascript):/i.test(line)) return undefined;
  if (startsLink(line) && /^[^\s?]*\?/.test(line) && !/<\/[a-z]+>\s*$|\]\(https?:/i.test(line))
    return undefined;
  const [links, attributes] = [destinations(line), htmlFields(line)];
  if (links.length === 0 && !attributes) return undefined;
  const fields = [...(attributes ?? []), ...links].sort(byStart);
  return withGaps(line.length, fields, { escaping: attributes ? HTML_ATTRIBUTE : VERBATIM, holds: "prose" });
};
