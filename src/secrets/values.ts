// Where a value without quotes ends. A secret must go whole, so it runs until something shows that another thing starts.
import { matchAt } from "../url/match.ts";
import type { Span } from "../url/spans.ts";
import type { Place } from "./escapings.ts";
import { isPasswordName } from "./names.ts";

/** A name and its `=` or `:`. */
export interface Pair {
  readonly name: string;
  readonly separator: string;
  /** The end of what stands before the name on its line. */
  readonly before: string;
  readonly isFirstOnLine: boolean;
  readonly valueStart: number;
}

const NEXT_NAME = String.raw`[\w.%[\]\u3040-\u9fff-]{1,64}\\?=`;
/** A quote, a tag or a Japanese sentence, unless the value goes on after it as in `ab"cd`. */
const TEXT_END = String.raw`[\t\r\n\x1b、。，]|\\*["'\x60]+(?![\w"'\x60]|[^\s,;)\]}>/]*\w)|</|<[a-z]+ ?/?>|>(?!\w)|$`;
/** Also as a shell, a log and JSON spell it. */
const AMPERSAND = String.raw`(?:\\?&|\\+(?:u0026|x26))`;
const ending = (...patterns: string[]): RegExp => new RegExp([...patterns, TEXT_END].join("|"), "gi");

const IN_QUERY = ending(AMPERSAND, "#");
/** Only another parameter ends `ab&cd` and `ab#cd`. */
const PASSWORD_IN_QUERY = ending(`(?:${AMPERSAND}|#)(?=(?:amp;|#\\w+;)*${NEXT_NAME}|\\w+;)`);
const IN_PATH = ending("[/?&#;]");
const IN_CONNECTION_STRING = ending(";");
const AMONG_PAIRS = ending(
  `${AMPERSAND}(?=(?:amp;)*${NEXT_NAME})`,
  `[,|] ?(?=${NEXT_NAME})`,
  String.raw`;(?= |[\w .]{1,64}=)`,
);
const REST_OF_LINE = /[\t\r\n]| +#|$/g;

/** With any `> ` of `curl -v`, `- ` of YAML, `export `, or a tab of LTSV. */
export const LINE_START: RegExp = /^\s*(?:(?:[<>#-]|export|set|ENV|ARG) +)?$|\t$/;
const AFTER_DELIMITER = /(?:[?&#]|&(?:amp;|#\w+;)+|\\u0026)$/;
const AFTER_SEGMENT = /(?:^|[^:/])\/[^\s/;?]*(?:;[^\s;?]*)*;$/;
const BODY_GOES_ON = new RegExp(String.raw`[^\s&;]{0,4096}&${NEXT_NAME}`, "y");
/** In `10:00|/s?token=1|200`, what stands before the link also ends it. */
const BEFORE_LINK = /([,;|])(?:[\w.-]+[=:]|[A-Z]+ )?(?:\w+:\/)?\/[^\s?,;|]*\?\S*$/;
/** After a space in a query: a later parameter, or the end of a request line. */
const QUERY_GOES_ON = /^[^="/]{0,128}?(?= HTTP\/\d)/;

export function isParameter(text: string, { before, separator, valueStart }: Pair): boolean {
  return (
    separator === "=" &&
    (AFTER_DELIMITER.test(before) || before.endsWith(";") || matchAt(BODY_GOES_ON, text, valueStart) !== null)
  );
}

/** Without what closes a bracket from before it, or ends a sentence. */
function withoutPunctuation(value: string): string {
  let depth = 0;
  for (const { 0: bracket, index } of value.matchAll(/[([{]|[)\]}](?!\w)/g)) {
    depth += "([{".includes(bracket) ? 1 : -1;
    if (depth < 0 && index > 0 && /^.(?:[)\]}.,;:]*$|[[(,])/.test(value.slice(index, index + 16)))
      return value.slice(0, index);
  }
  return value.replace(/(?<=.)[.,;]$/, "");
}

const firstWord = (value: string): string => /^\S*/.exec(value)?.[0] ?? "";

/** How far past a value the rules look. */
const MAX_LOOKAHEAD = 256;

function parameterValue(rest: string, after: string, isPassword: boolean, place: Place): string {
  if (place === "url" || (place === "string" && isPassword && after === "")) return rest;
  // An ideographic space ends a link in prose, but not in a field.
  const word = place === "string" ? (rest.split(" ", 1)[0] ?? "") : firstWord(rest);
  const more = rest.slice(word.length);
  const isVouchedFor = /^(?:&|\\)/.test(after) && more.length < 128 && !/[=/]/.test(more);
  if (isVouchedFor || (more === "" && /^[&#/;?\t]/.test(after))) return rest;
  const inRequest = QUERY_GOES_ON.exec(more)?.[0];
  if (inRequest !== undefined) return word + inRequest;
  return place === "string" && word === rest && after === "" ? word : withoutPunctuation(word);
}

/** `Bearer `, and under `Authorization` any other word. */
export function schemeLength(name: string, value: string): number {
  const scheme = /authorization/i.test(name) ? /^[a-z][\w-]{0,31} +(?=\S)/i : /^(?:Bearer|Basic) +(?=\S)/i;
  return scheme.exec(value)?.[0].length ?? 0;
}

/** What a printed object has in the place of a string. */
const NO_STRING =
  /^(?:null|undefined|true|false|none|nil)\b[,;}\s]*$|^(?:null|undefined|true|false|none|nil|-?[\d.]+),|^[[{<]|^[A-Z]\w* ?[({[]|^[|>]-?$/i;

function valueOf(text: string, pair: Pair, place: Place): string {
  const { name, separator, before, isFirstOnLine, valueStart } = pair;
  const upTo = (end: RegExp): string => text.slice(valueStart, matchAt(end, text, valueStart)?.index);
  const isPassword = isPasswordName(name);
  if (separator !== "=") {
    const rest = upTo(isFirstOnLine ? REST_OF_LINE : AMONG_PAIRS).trimEnd();
    if (NO_STRING.test(rest.slice(0, MAX_LOOKAHEAD))) return "";
    if (isFirstOnLine || place === "url") return rest;
    const scheme = schemeLength(name, rest);
    return rest.slice(0, scheme) + withoutPunctuation(firstWord(rest.slice(scheme)));
  }
  const isInQuery = AFTER_DELIMITER.test(before);
  // ODBC and JDBC quote a value in braces.
  const braced = isInQuery
    ? undefined
    : /^\{(?:[^}\r\n"]|\}\}){0,1024}\}(?!\w)/.exec(text.slice(valueStart, valueStart + 1026));
  if (braced) return braced[0];
  const isInPath = AFTER_SEGMENT.test(before) && !/jdbc:/i.test(before);
  if (isInQuery || isInPath) {
    const rest = upTo(isInPath ? IN_PATH : isPassword ? PASSWORD_IN_QUERY : IN_QUERY);
    const end = valueStart + rest.length;
    const value = parameterValue(rest, text.slice(end, end + 1), isPassword, place);
    const fieldEnd = BEFORE_LINK.exec(before)?.[1];
    return fieldEnd ? (value.split(fieldEnd, 1)[0] ?? "") : value;
  }
  if (/; ?$/.test(before)) {
    const rest = upTo(IN_CONNECTION_STRING);
    const isClosed = text[valueStart + rest.length] === ";" || place !== "line";
    return isClosed && !/\s\S+=/.test(rest) ? rest : firstWord(rest);
  }
  if (
    isFirstOnLine &&
    place === "line" &&
    (/^[A-Z\d_]+$/.test(name) || text[valueStart - 1] === " " || isPassword)
  ) {
    const rest = upTo(REST_OF_LINE).trimEnd();
    // More pairs or options make it logfmt or a command.
    if (/^[A-Z\d_]+$/.test(name) || !new RegExp(`[&;,]${NEXT_NAME}|;$|; `).test(rest))
      return isPassword && !/\s(?:-|\S+=)/.test(rest) ? rest : firstWord(rest);
  }
  const rest = upTo(AMONG_PAIRS);
  const isWhole = isFirstOnLine && place !== "line" && !/\s\S+=/.test(rest);
  if (place === "url" || isWhole) return rest;
  const scheme = schemeLength(name, rest);
  const word = firstWord(rest.slice(scheme));
  const isDelimited =
    word === rest && (place === "line" ? /^[&\t]$/ : /^[&;,|]?$/).test(text.charAt(valueStart + rest.length));
  return rest.slice(0, scheme) + (isDelimited ? word : withoutPunctuation(word));
}

/** How much text is read at first. A value that fills it is read again with more. */
const WINDOW = 1024;

export function bareValue(text: string, pair: Pair, place: Place): Span {
  const { valueStart } = pair;
  for (let length = WINDOW; ; length *= 8) {
    const end = valueStart + length;
    const from = Math.max(0, valueStart - 1);
    const value = valueOf(text.slice(from, end), { ...pair, valueStart: valueStart - from }, place);
    if (end < text.length && value.length > length - MAX_LOOKAHEAD) continue;
    return { start: valueStart, end: valueStart + value.length };
  }
}
