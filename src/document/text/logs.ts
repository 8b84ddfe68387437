// Logs whose fields are parted by spaces or tabs.
import { LEFTOVER_ESCAPES, QUOTED_STRING } from "../../escaping/backslashes.ts";
import { escapingOf, VERBATIM } from "../../escaping/escaping.ts";
import { withGaps, type Field } from "../records.ts";
import { meaningOfName, requestTarget, startsLink } from "./fields.ts";
import type { LineSyntax } from "./types.ts";

const KEY = String.raw`[\w.@-]{1,64}`;
/** Not every server escapes a quote, so only one that a separator follows closes the field. */
const QUOTED = String.raw`"([^"\\]*(?:(?:\\.|"(?![\s,;\])]|$))[^"\\]*)*)"?`;
/** `"…"`, `key="…"`, `key: "…"` or `key=…`, at the start of a word. */
const LOG_FIELD = new RegExp(String.raw`(?<![^\s[(])(?:(?:(${KEY})(?:=|: ))?${QUOTED}|(${KEY})=(\S*))`, "g");
const QUOTED_REQUEST = /"[A-Z]{3,9} [^\r\n]*? HTTP\/[\d.]+"|\] "/;
/** The second pair tells logfmt from a query with a space, such as `q=two words`. */
const TWO_PAIRS = new RegExp(String.raw`^(?:[^\s=?]+ +){0,32}${KEY}=(?![^\s"?]*&)(?:\S* +){1,32}?${KEY}=`);

/** Apache's and nginx's access logs and their relatives, and logfmt. */
export const spaced: LineSyntax = (line) => {
  if (
    !(line.includes('"') && QUOTED_REQUEST.test(line.slice(0, 16_384))) &&
    !TWO_PAIRS.test(line.trimStart())
  )
    return undefined;
  const fields: Field[] = [];
  let followsRequest = false;
  LOG_FIELD.lastIndex = 0;
  for (let found; (found = LOG_FIELD.exec(line));) {
    const { 0: written, 1: label, 2: quoted, 3: key, 4: bare = "", index } = found;
    const value = quoted ?? bare;
    const start = index + written.indexOf(quoted === undefined ? "=" : '"') + 1;
    const isRequest = requestTarget(value) !== undefined;
    const position = isRequest ? "request" : followsRequest && startsLink(value) ? "referrer" : undefined;
    const name = label ?? key ?? position;
    // The referrer comes after the request, which is logged as "-" if none arrived.
    followsRequest = isRequest || (!label && !key && value === "-" && fields.length === 0 && !followsRequest);
    const isPlain =
      !startsLink(value) && !meaningOfName(name).kind && (quoted === undefined || !/[/=]/.test(value));
    if (!isRequest && isPlain) continue;
    const escaping = quoted === undefined ? LEFTOVER_ESCAPES : QUOTED_STRING;
    fields.push({ start, end: start + value.length, escaping, name });
  }
  return withGaps(line.length, fields, { escaping: VERBATIM, holds: "prose" });
};

function cellsOf(line: string, delimiter: string): { start: number; end: number; text: string }[] {
  let start = 0;
  return line.split(delimiter).map((text) => {
    const cell = { start, end: start + text.length, text };
    start = cell.end + 1;
    return cell;
  });
}

const LABEL = new RegExp(String.raw`^(${KEY})(?::(?!//)|=(?=/|\w+://))`);

/** LTSV, whose fields are `label:value`, and any other line with tabs between its words. */
export const tabs: LineSyntax = (line) => {
  if (!line.trim().includes("\t")) return undefined;
  const cells = cellsOf(line, "\t");
  const isLtsv = cells.filter(({ text }) => LABEL.test(text)).length * 2 > cells.length;
  return cells.map(({ start, end, text }) => {
    const [labelled = "", name] = (isLtsv && LABEL.exec(text)) || [];
    const escaping = isLtsv ? QUOTED_STRING : LEFTOVER_ESCAPES;
    return { start: start + labelled.length, end, name, escaping };
  });
};

/** CloudFront escapes the `%` of each escape again. */
const ENCODED_TWICE = escapingOf({
  pattern: /%25/g,
  decode: () => "%",
  encode: (text) => text.replaceAll("%", "%25"),
});

/** The W3C extended format of IIS, which parts its columns with spaces, and of CloudFront, which uses tabs. */
export const columns: LineSyntax = (line, context) => {
  const [, directive, rest = ""] = /^#([A-Z][\w-]*): (.*)/.exec(line) ?? [];
  if (directive === "Fields") context.columns = rest.trim().split(/\s+/);
  if (directive) return [{ start: 0, end: line.length, escaping: VERBATIM, holds: "prose" }];
  const names = context.columns;
  if (!names) return undefined;
  const hasTabs = line.includes("\t");
  const cells = cellsOf(line.trimEnd(), hasTabs ? "\t" : " ");
  if (cells.length !== names.length) return undefined;
  const escaping = hasTabs ? ENCODED_TWICE : VERBATIM;
  return cells.map(({ start, end }, column) => ({ start, end, escaping, name: names[column] }));
};
