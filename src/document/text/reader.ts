// The reader of `text`. A line's own syntax cuts it into fields, and each field is either one item or a text in its
// own right, as when Docker's JSON quotes a line of an access log. A line with no syntax is prose.
import { LEFTOVER_ESCAPES } from "../../escaping/backslashes.ts";
import {
  escapingsIn,
  locatorIn,
  nested,
  unescaped,
  VERBATIM,
  type Passage,
} from "../../escaping/escaping.ts";
import { REFERENCES } from "../../escaping/html.ts";
import { applySplices, shifted, slice, type Span } from "../../url/spans.ts";
import { fieldsOfJsonLine as json } from "../json.ts";
import type { Field } from "../records.ts";
import { command, commandEnd } from "./command.ts";
import { kindOf, meaningOfName, requestTarget, SPACES, tailInDoubt } from "./fields.ts";
import { columns, spaced, tabs } from "./logs.ts";
import { markup } from "./markup.ts";
import { linksInProse } from "./prose.ts";
import { header, setting } from "./settings.ts";
import type { Context, Item, ItemKind, LineSyntax } from "./types.ts";

/** The first that fits a line reads it. A setting's password may look like any of those after it. */
const LINE_SYNTAXES: readonly LineSyntax[] = [json, columns, setting, command, tabs, header, markup, spaced];

/** Of fields in fields. Below that, all is prose. */
const MAX_DEPTH = 6;
/** Text with none of these has neither a link nor a parameter. */
const MAY_HAVE_ITEMS = /[/=:%]/;

/** What an item takes from the field around it. */
type Label = Pick<Item, "field" | "role">;

function itemAt(text: string, { start, end }: Span, kind: ItemKind, label: Label, tail?: string): Item {
  const { field, role } = label;
  return { start, end, escaping: VERBATIM, kind, text: text.slice(start, end), field, role, tail };
}

/** One between two fields: not the comma of `Hello, see` or of `10:00:00,123`. */
const FIELD_SEPARATOR = /(?<=\S)[;|](?=\S)|(?<=[^\s\d]),(?=\S)|(?<=\S),(?=[^\s\d])/g;

function readProse(text: string, label: Label): Item[] {
  const items: Item[] = [];
  const links = /[/?]|to:/.test(text) ? linksInProse(text) : [];
  // In `10:00|GET /s?q=1|200`, what parts the fields before a link may also end it.
  const separators = [...new Set(text.slice(0, links[0]?.start ?? 0).match(FIELD_SEPARATOR))].join("");
  for (const { start, end: farthest, isRequest, bound } of links) {
    // A URL's own | is rare, where its commas and semicolons are not.
    const fields = !bound && separators.includes("|") ? tailInDoubt(text.slice(start, farthest), "|") : "";
    const end = farthest - (fields?.length ?? 0);
    const { field, role } = isRequest ? { field: label.field ?? "request", role: "request" as const } : label;
    const escaping = bound === "angles" ? REFERENCES : LEFTOVER_ESCAPES;
    const meaning = unescaped(text.slice(start, end), escaping);
    const tail = separators && !bound ? tailInDoubt(meaning, separators) : undefined;
    items.push({ start, end, escaping, kind: "url", text: meaning, field, role, isInProse: !bound, tail });
  }
  return items;
}

/** The items of a field's meaning. */
function readValue(value: string, field: Omit<Field, keyof Passage>, outer: Label, depth: number): Item[] {
  const { name, holds } = field;
  const named = meaningOfName(name);
  const label = name ? { field: name, role: named.role } : outer;
  if (holds === "prose") return readProse(value, label);
  const asLines = (): Item[] => itemsOf([...eachRecord(value, {}, label, depth + 1)]);
  if (holds === "text") return asLines();
  const whole = { start: 0, end: value.length };
  if (holds === "params") return [itemAt(value, whole, "query", label)];
  const target = requestTarget(value);
  if (target) {
    if (!/[/?]/.test(slice(value, target))) return readProse(value, label);
    return [itemAt(value, target, "url", { field: label.field ?? "request", role: "request" })];
  }
  const kind = holds === "link" ? "url" : kindOf(value, named.kind);
  if (!kind) return asLines();
  // `"https://a.example/?c=Spring Sale"` is a link, and `"https://a.example/?c=1 is down"` a sentence.
  const isSure = kind !== "url" || holds === "link" || named.kind === "url" || named.role;
  return [itemAt(value, whole, kind, label, isSure ? undefined : tailInDoubt(value, SPACES))];
}

/** The items of a field, with their spans and escapings as they are in the text around it. */
export function readField(text: string, field: Field, outer: Label = {}, depth: number = 0): Item[] {
  const written = slice(text, field);
  if (!MAY_HAVE_ITEMS.test(written) && !(written && field.holds) && !written.includes("\\")) return [];
  const escapes = field.escaping.unescape(written);
  const items = readValue(escapes.length > 0 ? applySplices(written, escapes) : written, field, outer, depth);
  if (items.length === 0) return items;
  const locate = locatorIn(text, field);
  const escapingAt = escapingsIn(text, field);
  return items.map((item) => {
    const { start, end } = locate(item);
    const escaping = nested(escapingAt(start), item.escaping);
    const { kind, text: meaning, field: name, role, isInProse, tail } = item;
    const { request, isPlain } = field.request ? field : item;
    return {
      start,
      end,
      escaping,
      kind,
      text: meaning,
      field: name,
      role,
      isInProse,
      tail,
      request,
      isPlain,
    };
  });
}

/** A line, or the lines of one command. */
export interface TextRecord extends Span {
  /** None for prose. */
  readonly syntax: LineSyntax | undefined;
  readonly items: readonly Item[];
}

function readRecord(
  text: string,
  { start, end }: Span,
  context: Context,
  label: Label,
  depth: number,
): TextRecord {
  const line = text.slice(start, end);
  for (const syntax of depth < MAX_DEPTH ? LINE_SYNTAXES : []) {
    const items = syntax(line, context)?.flatMap((field) =>
      readField(text, shifted(field, start), label, depth),
    );
    if (items) return { start, end, syntax, items };
  }
  const items = readField(text, { start, end, escaping: VERBATIM, holds: "prose" }, label, depth);
  return { start, end, syntax: undefined, items };
}

/** The records of a text, without its empty lines. `context` carries on from one call to the next. */
export function* eachRecord(
  text: string,
  context: Context,
  label: Label = {},
  depth: number = 0,
): Generator<TextRecord> {
  const lines = /[^\r\n]+/g;
  /** The end of the last lines that seemed to be one command and were not. None of them is tried again. */
  let refused = 0;
  for (let line; (line = lines.exec(text));) {
    const start = line.index;
    let end = lines.lastIndex;
    const joined = end < text.length && start >= refused ? commandEnd(text, start, end) : end;
    if (joined > end && command(text.slice(start, joined), context)) lines.lastIndex = end = joined;
    else refused = Math.max(refused, joined);
    yield readRecord(text, { start, end }, context, label, depth);
  }
}

export const itemsOf = (records: readonly TextRecord[]): Item[] => records.flatMap(({ items }) => items);
