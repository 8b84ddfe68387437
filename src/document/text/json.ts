// JSON: a document, a line of JSON Lines, or one line of an indented document. Each string is a field.
import { LOGGED_BYTES, QUOTED_STRING } from "../../escaping/backslashes.ts";
import { nested, unescaped, VERBATIM } from "../../escaping/escaping.ts";
import type { Container, Field } from "./types.ts";

const CONTENT = String.raw`[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*`;
const SCALAR = String.raw`(?:-?\d[\d.e+-]*|true|false|null)`;
const START = new RegExp(
  [
    String.raw`^[\s[\]{},]*(?:\{\s*"|"${CONTENT}"\s*:\s*(?:["[{]|${SCALAR}|$))`,
    String.raw`^\s*\[[\s[]*(?:"${CONTENT}"|${SCALAR})\s*[,\]]`,
    // An array's element on a line of its own, and a line of brackets.
    String.raw`^\s*"${CONTENT}"\s*,?\s*$|^\s+${SCALAR},?\s*$|^[\s,]*[[\]{}][\s[\]{},]*$`,
  ].join("|"),
);
/** A logger's date and level may come first. */
const AFTER_PREFIX = /^[^"'?=\t]{1,256} (?=\[?\{")/;
/** A string, which a log may have cut off, with any colon after it; a bracket; or what is not JSON. */
const TOKEN = new RegExp(
  String.raw`"(${CONTENT})(?:"(\s*:)?)?|[[\]{}]|([^\s"[\]{},:][^"\r\n]*[/=][^"\r\n]*)|[^\s"[\]{},:]+`,
  "g",
);

const WITH_LOGGED_BYTES = nested(QUOTED_STRING, LOGGED_BYTES);

export function jsonFields(text: string, start: number = 0): Field[] {
  const fields: Field[] = start > 0 ? [{ start: 0, end: start, escaping: VERBATIM, holds: "prose" }] : [];
  /** The key of each open object or array, which an array's elements go by. */
  const outerKeys: (string | undefined)[] = [];
  let key: string | undefined;
  TOKEN.lastIndex = start;
  for (let token; (token = TOKEN.exec(text));) {
    const { 0: written, 1: content, 2: colon, 3: stray, index } = token;
    if (content !== undefined) {
      const escaping =
        /\\\\x[89a-f].\\\\x/i.test(content) && !/\\"/.test(content) ? WITH_LOGGED_BYTES : QUOTED_STRING;
      fields.push({
        start: index + 1,
        end: index + 1 + content.length,
        escaping,
        name: colon ? undefined : key,
      });
      if (colon) key = unescaped(content, QUOTED_STRING);
    } else if (stray) {
      fields.push({ start: index, end: index + stray.length, escaping: VERBATIM, holds: "prose" });
    } else if (written === "[" || written === "{") {
      outerKeys.push(key);
    } else if (written === "]" || written === "}") {
      key = outerKeys.pop();
    }
  }
  return fields;
}

function isDocument(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

export const json: Container = {
  name: "json",
  recordEnd: (text, start, lineEnd) =>
    start === 0 && lineEnd < text.length && isDocument(text) ? text.length : lineEnd,
  read(record) {
    const start = START.test(record) ? 0 : AFTER_PREFIX.exec(record)?.[0].length;
    return start === undefined ? undefined : jsonFields(record, start);
  },
};
