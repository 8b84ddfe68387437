// JSON and JSON Lines. Each string is a field. Comments and trailing commas pass, as settings files have them.
import { LOGGED_BYTES, QUOTED_STRING } from "../escaping/backslashes.ts";
import { nested, unescaped, VERBATIM } from "../escaping/escaping.ts";
import { endAt } from "../url/match.ts";
import { shifted } from "../url/spans.ts";
import { FormatError } from "./format.ts";
import type { DocumentRecord, Field, RecordReader } from "./records.ts";

/** An object or array that is open. Its key is the one that an array's elements go by. */
interface Bracket {
  readonly closer: string;
  readonly key: string | undefined;
  readonly outer: Bracket | undefined;
}

/** A place in the nesting. It never changes, so a record that is not whole yet can be read again. */
interface State {
  readonly open: Bracket | undefined;
  readonly key: string | undefined;
  readonly expected: "value" | "key" | ":" | ",";
}

/** Takes a token's first character. */
function fits({ open, expected }: State, token: string): boolean {
  if (token === "," || token === ":") return expected === token;
  if (token === "}" || token === "]")
    return token === open?.closer && (expected === "," || expected === (token === "}" ? "key" : "value"));
  return expected === "value" || (token === '"' && expected === "key");
}

function after({ open, key }: State, token: string): State {
  if (token === "{") return { open: { closer: "}", key, outer: open }, key, expected: "key" };
  if (token === "[") return { open: { closer: "]", key, outer: open }, key, expected: "value" };
  if (token === ":") return { open, key, expected: "value" };
  if (token === ",") return { open, key, expected: open?.closer === "}" ? "key" : "value" };
  if (token === "}" || token === "]") [key, open] = [open?.key, open?.outer];
  return { open, key, expected: open ? "," : "value" };
}

const SCALAR = String.raw`(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)`;
const WHOLE_SCALAR = new RegExp(`^${SCALAR}$`);
/** Any token but a string or a comment: white space up to a line's end, a mark or a word. */
const TOKEN = /[ \t\r]*\n|[ \t\r]+|[[\]{},:]|[^ \t\r\n"[\]{},:]+/y;
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/y;
const STRING_STOP = /["\r\n]|\\./g;
const BAD_IN_STRING = /[\0-\x1f]|\\(?!["\\/bfnrt]|u[\da-fA-F]{4})/;
const COLON = /[ \t]*:/y;
const REST_OF_LINE = /[^\r\n]*/y;
const UP_TO_STRING = /[^"\r\n]*/y;

/** The index of the closing quote, or of the line end where a log has cut the string off. */
function contentEnd(text: string, opening: number): number {
  STRING_STOP.lastIndex = opening + 1;
  for (let stop; (stop = STRING_STOP.exec(text));) if (stop[0].length === 1) return stop.index;
  return text.length;
}

const WITH_LOGGED_BYTES = nested(QUOTED_STRING, LOGGED_BYTES);
const hasLoggedBytes = (content: string): boolean =>
  /\\\\x[89a-f].\\\\x/i.test(content) && !/\\"/.test(content);

/** A document on one line is cut into records of about this length. */
const RECORD_LENGTH = 16 * 1024;

/**
 * A record is a line, or an object in an array. Unless `isStrict`, what is not JSON is text: a log has lines that
 * are cut off and lines that are plain, and a paste may be the middle of a document.
 */
export function jsonReader(isStrict: boolean): RecordReader {
  let atLastRecord: State = { open: undefined, key: undefined, expected: "value" };
  /** Each object's `name` member. */
  const names = new WeakMap<Bracket, string>();

  function* read(text: string, isLast: boolean): Generator<DocumentRecord> {
    let state = atLastRecord;
    let fields: Field[] = [];
    let recordStart = 0;
    /** The last object that had a `value` member. */
    let valued: Bracket | undefined;
    for (let start = 0, end; start < text.length; start = end) {
      const token = text.charAt(start);
      const closing = token === '"' ? contentEnd(text, start) : -1;
      const isClosed = text[closing] === '"';
      const isComment = text.startsWith("//", start) || (isStrict && text.startsWith("/*", start));
      end = closing < 0 ? endAt(isComment ? COMMENT : TOKEN, text, start) : closing + Number(isClosed);
      const endsLine = !isComment && text[end - 1] === "\n";
      // The token may go on in the next piece.
      if (end === text.length && !isLast && !endsLine) return;

      let fault: "bad-json" | "unclosed-quote" | undefined;
      if (token === '"') {
        const content = text.slice(start + 1, closing);
        const isLabel = isStrict ? state.expected === "key" : endAt(COLON, text, end) > end;
        if (isStrict && !isClosed) fault = "unclosed-quote";
        else if (isStrict && (!fits(state, token) || BAD_IN_STRING.test(content.replaceAll("\\\\", ""))))
          fault = "bad-json";
        const escaping = hasLoggedBytes(content) ? WITH_LOGGED_BYTES : QUOTED_STRING;
        const { open } = state;
        const name = isLabel ? undefined : state.key;
        if (open && name === "name") names.set(open, unescaped(content, escaping));
        const owner = open && name === "value" ? () => names.get(open) : undefined;
        if (owner) valued = open;
        if (!fault)
          fields.push({
            start: start + 1,
            end: closing,
            escaping,
            name,
            owner,
            isLabel,
          });
        state = isLabel
          ? { open: state.open, key: unescaped(content, escaping), expected: ":" }
          : after(state, token);
      } else if (isComment) {
        fields.push({ start, end, escaping: VERBATIM, holds: "prose", isLabel: true });
        if (text[start + 1] === "*" && !text.endsWith("*/", end)) fault = "bad-json";
      } else if (!" \t\r\n".includes(token)) {
        const isStray = !"[]{},:".includes(token) && !WHOLE_SCALAR.test(text.slice(start, end));
        if (isStrict && (isStray || !fits(state, token))) fault = "bad-json";
        else if (!isStray) state = after(state, token);
        else {
          // The word may be the second of a plain line, as in `200 GET /` or `[INFO] …`.
          const isLine = fields.length === 0;
          end = endAt(isLine ? REST_OF_LINE : UP_TO_STRING, text, start);
          if (end === text.length && !isLast) return;
          fields.push({
            start: isLine ? recordStart : start,
            end,
            escaping: VERBATIM,
            holds: isLine ? "text" : "prose",
          });
          if (isLine) state = atLastRecord;
        }
      }
      if (fault) {
        yield { fields, end: start };
        throw new FormatError({ code: fault }, start);
      }
      // A `value` stays in one record with a `name` that follows it.
      const awaitsName = valued?.closer === "}" && valued === state.open && !names.has(valued);
      if (awaitsName && end - recordStart <= RECORD_LENGTH && (end < text.length || !isLast)) continue;
      const endsElement = token === "}" && state.open?.closer === "]";
      const isLong = token === "," && end - recordStart > RECORD_LENGTH;
      if (!endsLine && !endsElement && !isLong && end < text.length) continue;
      atLastRecord = state;
      yield { fields, end };
      [fields, recordStart] = [[], end];
    }
    if (isStrict && isLast && state.open) throw new FormatError({ code: "cut-json" }, text.length);
  }
  return { read };
}

const CONTENT = String.raw`[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*`;
const LINE_START = new RegExp(
  [
    String.raw`^[\s[\]{},]*(?:\{\s*"|"${CONTENT}"\s*:\s*(?:["[{]|${SCALAR}|$))`,
    String.raw`^\s*\[[\s[]*(?:"${CONTENT}"|${SCALAR})\s*[,\]]`,
    // An array's element on a line of its own, and a line of brackets.
    String.raw`^\s*"${CONTENT}"\s*,?\s*$|^\s+${SCALAR},?\s*$|^[\s,]*[[\]{}][\s[\]{},]*$`,
  ].join("|"),
);
/** A logger's date and level may come first. */
const LOGGER_PREFIX = /^[^"'?=\t]{1,256} (?=\[?\{")/;

/** The fields of a line of text that is JSON, or is one line of an indented document. */
export function fieldsOfJsonLine(line: string): Field[] | undefined {
  const offset = LINE_START.test(line) ? 0 : LOGGER_PREFIX.exec(line)?.[0].length;
  if (offset === undefined) return undefined;
  const fields = [...jsonReader(false).read(line.slice(offset), true)].flatMap((record) => record.fields);
  if (offset === 0) return fields;
  const moved = fields.map((field) => shifted(field, offset));
  return [{ start: 0, end: offset, escaping: VERBATIM, holds: "prose" }, ...moved];
}
