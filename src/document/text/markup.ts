// Links that markup delimits within a line: an HTML attribute, a Markdown destination, and Slack's <URL|label>.
import { VERBATIM } from "../../escaping/escaping.ts";
import { HTML_ATTRIBUTE, markdownEscaping, REFERENCES } from "../../escaping/html.ts";
import { startsLink } from "./fields.ts";
import { NEXT_PARAM, SCHEME } from "./prose.ts";
import type { Container, Field } from "./types.ts";
import { withProseBetween } from "./logs.ts";

const DESTINATION = markdownEscaping(/[\\()<>]/g);

const ATTRIBUTE = String.raw`(?<![^\s<"'])(?<name>[\w:-]{1,64})\s?=\s?(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|(?<bare>[^\s"'<>]+))`;
const DESTINATION_PART = String.raw`(?:[^\s()\\]|\\.)`;
const MARKDOWN = String.raw`\]\((?:<(?<bracketed>[^<>]*)>|(?<plain>(?:${DESTINATION_PART}|\(${DESTINATION_PART}{0,512}\)){1,8192})(?=\)| ["'(]))`;
/** A `|` starts Slack's label, unless more parameters follow it. */
const ANGLED = String.raw`<(?<angled>${SCHEME}(?:[^\s<>|]|\|(?=[^\s<>|]*(?:\||${NEXT_PARAM})))+)(?=(?:\|[^<>]*)?>)`;
const OUTSIDE_TAGS = new RegExp(`${MARKDOWN}|${ANGLED}`, "dgi");
const ANYWHERE = new RegExp(`${MARKDOWN}|${ANGLED}|${ATTRIBUTE}`, "dgi");
/** A tag, or an attribute on a line of its own. */
const HTML = /<\/[a-z][\w:-]*>|<[a-z][\w:-]*(?:\s+[\w:-]+\s?=|\s*\/?>)|(?<!\S)(?:href|src)=["']/i;
const LINK_ATTRIBUTE = /^(?:(?:xlink:)?href|src|action|formaction|poster)$/i;

function fieldOf({ groups = {}, indices }: RegExpExecArray): Field | undefined {
  const group = ["double", "single", "bare", "bracketed", "plain", "angled"].find((key) => groups[key]);
  const [start, end] = (group && indices?.groups?.[group]) || [];
  if (!group || start === undefined || end === undefined) return undefined;
  const { name } = groups;
  if (name && LINK_ATTRIBUTE.test(name)) return { start, end, escaping: HTML_ATTRIBUTE, name, holds: "link" };
  if (name) return group === "bare" ? undefined : { start, end, escaping: HTML_ATTRIBUTE, name };
  // In `items[0](x)` there is no link.
  if (group === "plain" && !/[/.#?]/.test(groups.plain ?? "")) return undefined;
  return { start, end, escaping: group === "angled" ? REFERENCES : DESTINATION, holds: "link" };
}

export const markup: Container = {
  name: "markup",
  read(record) {
    // A URL may well carry markup in a value.
    if (!/<|\]\(|=["']/.test(record) || /^[\w.[\]%-]+=[^"']|^(?:data|javascript):/i.test(record))
      return undefined;
    if (startsLink(record) && /^[^\s?]*\?/.test(record) && !/<\/[a-z]+>\s*$|\]\(https?:/i.test(record))
      return undefined;
    const isHtml = HTML.test(record);
    const fields = [...record.matchAll(isHtml ? ANYWHERE : OUTSIDE_TAGS)].flatMap(
      (found) => fieldOf(found) ?? [],
    );
    if (!isHtml && fields.length === 0) return undefined;
    return withProseBetween(record, fields, isHtml ? HTML_ATTRIBUTE : VERBATIM);
  },
};
