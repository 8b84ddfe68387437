// The one reader of text with links in it. A container cuts a record into fields, and each field is either one
// item or a text in its own right, as when Docker's JSON quotes a line of an access log. What no container
// claims is prose.
import { applySplices, slice, type Span } from "../../url/spans.ts";
import { LEFTOVER_ESCAPES } from "../../escaping/backslashes.ts";
import { command } from "./command.ts";
import { csv } from "./csv.ts";
import { json } from "./json.ts";
import { columns, spaced, tabs } from "./logs.ts";
import { isMail, mail } from "./mail.ts";
import { markup } from "./markup.ts";
import { header, setting } from "./settings.ts";
import {
  escapingsIn,
  locatorIn,
  nested,
  unescaped,
  VERBATIM,
  type Escaping,
  type Passage,
} from "../../escaping/escaping.ts";
import { firstInDoubt, kindOf, meaningOfName, requestTarget } from "./fields.ts";
import { linksInProse } from "./prose.ts";
import type { Container, Context, Field, Item, ItemKind } from "./types.ts";

/** The first to claim a record reads it. Mail may hold any of the others, and a setting's password anything. */
const CONTAINERS: readonly Container[] = [
  mail,
  json,
  columns,
  setting,
  command,
  tabs,
  header,
  markup,
  spaced,
  csv,
];

/** Of containers in containers. Below that, all is prose. */
const MAX_DEPTH = 6;
/** Text with none of these has neither a link nor a parameter. */
const MAY_HAVE_ITEMS = /[/=:%]/;

/** What an item takes from the field around it. */
type Label = Pick<Item, "field" | "role">;

function itemAt(text: string, { start, end }: Span, kind: ItemKind, label: Label, other?: Item): Item {
  const { field, role } = label;
  return { start, end, escaping: VERBATIM, kind, text: text.slice(start, end), field, role, other };
}

/** Reads `name = "any value"` as `name=*`, so that nothing inside the value seems to end it. */
const OPAQUE_VALUE: Escaping = {
  ...VERBATIM,
  unescape(written) {
    const found = / ?= ?(\$?'|")?/.exec(written);
    if (!found) return [];
    const { 0: equals, 1: quote, index } = found;
    const start = index + equals.length;
    const end = quote && written.endsWith(quote.slice(-1)) ? written.length - 1 : written.length;
    if (end <= start) return [];
    const splices = [
      { start: index, end: start, text: "=" },
      { start, end, text: "*" },
    ];
    return end < written.length ? [...splices, { start: end, end: written.length, text: " " }] : splices;
  },
};

function readProse(text: string, label: Label): Item[] {
  const items: Item[] = [];
  let passed = 0;
  const addText = (end: number): void => {
    if (/[=%]/.test(text.slice(passed, end))) items.push(itemAt(text, { start: passed, end }, "text", label));
  };
  for (const { start, end, reach, isRequest, isExact } of text.includes("/") || text.includes("to:")
    ? linksInProse(text)
    : []) {
    const { field, role } = isRequest ? { field: label.field ?? "request", role: "request" as const } : label;
    const linkTo = (last: number, other?: Item): Item => {
      const [escaping, isInProse] = [LEFTOVER_ESCAPES, !isExact];
      const meaning = unescaped(text.slice(start, last), escaping);
      return { start, end: last, escaping, kind: "url", text: meaning, field, role, isInProse, other };
    };
    addText(start);
    items.push(linkTo(end, reach > end ? linkTo(reach) : undefined));
    passed = end;
  }
  addText(text.length);
  return items;
}

/** The items of a field's meaning. */
function readValue(value: string, field: Omit<Field, keyof Passage>, outer: Label, depth: number): Item[] {
  const { name, holds } = field;
  const named = meaningOfName(name);
  const label = name ? { field: name, role: named.role } : outer;
  if (holds === "prose") return readProse(value, label);
  const whole = { start: 0, end: value.length };
  if (holds === "pair")
    return [
      {
        ...itemAt(value, whole, "text", label),
        escaping: OPAQUE_VALUE,
        text: unescaped(value, OPAQUE_VALUE),
      },
    ];
  const target = requestTarget(value);
  if (target) {
    if (!/[/?]/.test(slice(value, target))) return readProse(value, label);
    return [itemAt(value, target, "url", { field: label.field ?? "request", role: "request" })];
  }
  const kind = holds === "link" ? "url" : kindOf(value, named.kind);
  if (!kind) return itemsOf([...eachRecord(value, { isFirstLine: false }, label, depth + 1)]);
  // `"https://a.example/?c=Spring Sale"` is a link, and `"https://a.example/?c=1 is down"` a sentence.
  const isSure = kind !== "url" || holds === "link" || named.kind === "url" || named.role;
  const space = isSure ? -1 : firstInDoubt(value, /\s/);
  const shorter = space < 0 ? undefined : itemAt(value, { start: 0, end: space }, kind, label);
  return [itemAt(value, whole, kind, label, shorter)];
}

/** The items of a field, with their spans and escapings as they are in the text around it. */
export function readField(text: string, field: Field, outer: Label = {}, depth: number = 0): Item[] {
  const written = slice(text, field);
  if (!MAY_HAVE_ITEMS.test(written) && !field.holds && !written.includes("\\")) return [];
  const escapes = field.escaping.unescape(written);
  const items = readValue(escapes.length > 0 ? applySplices(written, escapes) : written, field, outer, depth);
  if (items.length === 0) return items;
  const locate = locatorIn(text, field);
  const escapingAt = escapingsIn(text, field);
  const outward = (item: Item): Item => {
    const { start, end } = locate(item);
    const escaping = nested(escapingAt(start), item.escaping);
    const { kind, text: meaning, field: name, role, isInProse, other } = item;
    return {
      start,
      end,
      escaping,
      kind,
      text: meaning,
      field: name,
      role,
      isInProse,
      other: other && outward(other),
    };
  };
  return items.map(outward);
}

/** A line, or the lines that a container joins. */
export interface TextRecord extends Span {
  /** None for prose. */
  readonly container: string | undefined;
  readonly items: readonly Item[];
}

/** By container, the end of the last lines that it joined and then turned down. It is not asked to join them again. */
type Refusals = Map<string, number>;

function readRecord(
  text: string,
  start: number,
  lineEnd: number,
  context: Context,
  label: Label,
  depth: number,
  refusals: Refusals,
): TextRecord {
  const line = text.slice(start, lineEnd);
  for (const { name, read, recordEnd } of depth < MAX_DEPTH ? CONTAINERS : []) {
    const mayJoin = recordEnd && lineEnd < text.length && start >= (refusals.get(name) ?? 0);
    const end = mayJoin ? recordEnd(text, start, lineEnd) : lineEnd;
    const fields = read(end === lineEnd ? line : text.slice(start, end), context);
    if (!fields && end > lineEnd) refusals.set(name, end);
    if (!fields) continue;
    const items = fields.flatMap((field) =>
      readField(
        text,
        start > 0 ? { ...field, start: start + field.start, end: start + field.end } : field,
        label,
        depth,
      ),
    );
    return { start, end, container: name, items };
  }
  const items = readField(text, { start, end: lineEnd, escaping: VERBATIM, holds: "prose" }, label, depth);
  return { start, end: lineEnd, container: undefined, items };
}

/** The records of a text, without its empty lines. `context` carries on from one call to the next. */
export function* eachRecord(
  text: string,
  context: Context,
  label: Label = {},
  depth: number = 0,
): Generator<TextRecord> {
  const line = /[^\r\n]+/g;
  const refusals: Refusals = new Map();
  for (let found; (found = line.exec(text));) {
    const record = readRecord(text, found.index, line.lastIndex, context, label, depth, refusals);
    line.lastIndex = record.end;
    context.isFirstLine = false;
    yield record;
  }
}

export const readText = (text: string): TextRecord[] => [
  ...eachRecord(text, { isFirstLine: true, isMail: isMail(text) }),
];

export const itemsOf = (records: readonly TextRecord[]): Item[] => records.flatMap(({ items }) => items);
