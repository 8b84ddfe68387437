// Finds the values of secret names, however a pair is written: `a=b`, `a: b`, `"a": "b"`, `'a' => 'b'`, `--a b`,
// or as HAR's `name` and `value`.
import { endAt, matchAt } from "../url/match.ts";
import { slice, type Span } from "../url/spans.ts";
import type { Place } from "./escapings.ts";
import { cookiesUnder, type Rules, type Verdict } from "./names.ts";
import { stringAt, Surroundings, type Quoted } from "./strings.ts";
import { bareValue, isParameter, LINE_START, schemeLength, type Pair } from "./values.ts";

export interface NamedValue extends Span {
  readonly name: string;
  readonly verdict: NonNullable<Verdict>;
}

/** Not the colon of a time or a scheme. A comma parts the name and the value of Node's raw headers and of a tuple. */
const SEPARATOR = /=>?|:(?![/:])(?<!\d\d:|::)|,(?<=["'],)(?=\s*b?["'])| (?:-[uUb]|--[a-z][a-z-]*(?= ))/g;
const NAME_BEFORE = /(?<=([\w.%+*$~[\]\u00a1-\u2fff\u3040-\uffff-]{1,128})(["'`]?)( *))/y;
const GAP = /[ \t]*(?:\$|\b[bur])?(?=["'`])|\[\]string(?=\{)|[ \t]*/y;
/** Go prints `{User:a Password:b}` and `map[user:a password:b]`. */
const IN_GO_VALUE = /(?:\{|map\[)[\w-]+:.* $/;
/** Go and Java print a header's values as `[Bearer a]`. */
const BARE_LIST = /(?<=[:=])\[[^"'[\]{}\r\n]{1,8192}\](?![^\s,)\]}])/y;
const LONGEST_BEFORE = 256;

const MEMBER = String.raw`\b(?:name|key)["']?\s*(?::|=>?)\s*["']?([^"'\s,]{1,128})`;
const NAME_MEMBER_BEFORE = new RegExp(
  String.raw`(?<=${MEMBER}(?=["'\s,])(?:(?!\bvalue\b)[^{}<>]){0,200}?)`,
  "iy",
);
const NAME_MEMBER_AFTER = new RegExp(String.raw`[^{}<>\n]{0,8192}?,?\s*["']?${MEMBER}`, "iy");
/** A part of a multipart body, from its name on. */
const PART_BODY = /\r?\n(?:[\w-]+:.*\r?\n){0,4}\r?\n(?=[^\r\n])/y;
/** A cookie's value may be in quotes, which an outer string has escaped. */
const COOKIE = /([^\s;=,"']{1,256}) ?=[ \t]*((?:\\*"(?=[^;,]))?)((?:(?!\\[rn]|\\*"(?:;|$))[^;\r\n])*)/dg;
const CONSTRUCTED_COOKIE = /Cookie\($/;

/** A list or an object that is longer is taken for never closed. */
const MAX_GROUP_LENGTH = 256 * 1024;
const GROUP_TOKEN = /["'`[\]{}()]/g;

function decoded(name: string): string {
  try {
    return decodeURIComponent(name.replaceAll("+", " ")).trim();
  } catch {
    return name;
  }
}

/** A cookie is secret under any name. */
export const judgeCookie = (name: string, rules: Rules, verdictOfAll?: Verdict): Verdict =>
  rules.judge(name, true) ?? verdictOfAll ?? (rules.hidesUnnamed ? "hide" : undefined);

/** Whether a pair with this name could have a secret. */
export const nameMatters = (name: string, rules: Rules): boolean =>
  Boolean(rules.judge(name, true) ?? cookiesUnder(name)) || /^(?:value|content)$/i.test(name);

/** One search of one text. */
export class PairFinder {
  readonly values: NamedValue[] = [];
  /** The strings with a pair inside, which are read by themselves. */
  readonly strings: Quoted[] = [];
  /** Where the name of a list or an object stands that the text ends in. */
  openGroup: number | undefined;
  readonly #text: string;
  readonly #place: Place;
  readonly #rules: Rules;
  readonly #surroundings: Surroundings;
  readonly #matters: (name: string) => boolean;
  #groupEnd = 0;

  constructor(text: string, place: Place, rules: Rules, matters: (name: string) => boolean) {
    this.#matters = matters;
    [this.#text, this.#place, this.#rules, this.#surroundings] = [text, place, rules, new Surroundings(text)];
    const separators = new RegExp(SEPARATOR);
    for (let found; (found = separators.exec(text));) {
      const end = found[0].startsWith(" ")
        ? this.#option(found[0].trim(), found.index)
        : this.#pair(found[0], found.index);
      if (end > separators.lastIndex) separators.lastIndex = end;
    }
  }

  /** Sets a string aside, and gives its end. */
  #enclosing(index: number): number | undefined {
    const string = this.#surroundings.stringAround(index);
    if (string) this.strings.push(string);
    return string?.end;
  }

  /** Reads the pair at a separator, and gives the index to go on from. */
  #pair(separator: string, index: number): number {
    const text = this.#text;
    const [, word = "", quote = "", space = ""] = matchAt(NAME_BEFORE, text, index) ?? [];
    const written = separator === ":" ? word.replace(/^.*map\[/, "") : word;
    const whole = /[%+]/.test(written) ? decoded(written) : written;
    // `%3Ftoken=` is half encoded, and PHP prints `[token] =>`.
    const name =
      separator === "=>" ? whole.replace(/^\[|\]$/g, "") : whole.replace(/^.*[?&]|^-+|^\[(?!.*\])/, "");
    const nameStart = index - written.length - quote.length - space.length;
    if (separator === "," && CONSTRUCTED_COOKIE.test(text.slice(Math.max(0, nameStart - 8), nameStart - 1)))
      return this.#cookieArgument(name, index);
    if (name === "name" && separator === "=") this.#part(index + 1);
    if (!name || !this.#matters(name)) return index;
    const stringEnd = this.#enclosing(index);
    if (stringEnd !== undefined) return stringEnd;

    const lineStart = this.#surroundings.lineAt(index).start;
    const before = text.slice(Math.max(lineStart, nameStart - LONGEST_BEFORE), nameStart - quote.length);
    const after = index + separator.length;
    // In `token= next=1` the value is empty.
    const gap =
      separator === "=" && !space && text[after] === " "
        ? ""
        : (matchAt(separator === "," ? /\s*b?/y : GAP, text, after)?.[0] ?? "");
    const pair = {
      name,
      separator,
      before,
      isFirstOnLine: LINE_START.test(before),
      valueStart: after + gap.length,
    };
    if (!this.#isPair(pair, quote !== "", gap !== "")) return index;
    const owner = /^(?:value|content)$/i.test(name)
      ? this.#nameMember(nameStart, pair.valueStart)
      : undefined;
    const isParam = owner !== undefined || isParameter(text, pair);
    const verdict = this.#rules.judge(owner ?? name, isParam) ?? this.#rules.judge(name, isParam);
    if (!verdict && !cookiesUnder(owner ?? name)) return index;
    return this.#value({ ...pair, name: owner ?? name }, verdict, quote !== "", nameStart);
  }

  #isPair(
    { name, separator, before, isFirstOnLine, valueStart }: Pair,
    isNameQuoted: boolean,
    hasGap: boolean,
  ): boolean {
    const text = this.#text;
    if (separator === ",") {
      // A list of fields has `"password", "email"` too.
      const isHeader = /authorization|cookie|^x-/i.test(name) && !/[:=]\s*$/.test(before);
      const end = stringAt(text, valueStart)?.end ?? valueStart;
      return (isHeader || /(?:\(|[[,]\s*\[)\s*b?$/.test(before)) && !/^.\s*:/.test(text.slice(end, end + 8));
    }
    // `token == null` compares, and `c2VjcmV0==` is Base64.
    if (separator === "=") return text[valueStart] !== "=" || /[?&]$/.test(before);
    // `/auth:12` is a place in a file, or a user before a password.
    return (
      isNameQuoted ||
      (!/[/\\]$/.test(before) &&
        (hasGap ||
          isFirstOnLine ||
          /["'`]/.test(text.charAt(valueStart)) ||
          /[{[,]$/.test(before) ||
          IN_GO_VALUE.test(before)))
    );
  }

  /** The name that a `value` member belongs to. */
  #nameMember(start: number, valueStart: number): string | undefined {
    const text = this.#text;
    const valueEnd = stringAt(text, valueStart)?.end;
    const after =
      valueEnd === undefined
        ? undefined
        : () => matchAt(NAME_MEMBER_AFTER, text.slice(valueEnd, valueEnd + 300), 0);
    const name = (matchAt(NAME_MEMBER_BEFORE, text, start) ?? after?.())?.[1];
    return name && decoded(name);
  }

  #value(pair: Pair, verdict: Verdict, isNameQuoted: boolean, nameStart: number): number {
    const text = this.#text;
    const { name, separator, valueStart } = pair;
    const string =
      /[?&]$/.test(pair.before) && !/^["'][\w%]/.test(text.slice(valueStart, valueStart + 2))
        ? undefined
        : stringAt(text, valueStart);
    if (string) {
      this.#add(name, verdict, string);
      return valueStart;
    }
    const listEnd =
      isNameQuoted || /[?&]$/.test(pair.before) ? valueStart : endAt(BARE_LIST, text, valueStart);
    if (listEnd > valueStart) {
      this.#add(name, verdict, { start: valueStart + 1, end: listEnd - 1 });
      return valueStart;
    }
    const hasStrings = /^[([]["']/.test(text.slice(valueStart, valueStart + 2)) && !/[?&]$/.test(pair.before);
    if (hasStrings || (separator !== "=" && /[[{]/.test(text.charAt(valueStart))))
      this.#group(name, verdict, nameStart, valueStart);
    // Only a string can be replaced in JSON.
    if (hasStrings || (isNameQuoted && separator !== "=")) return valueStart;
    if (cookiesUnder(name) && !/[?&]$/.test(pair.before)) {
      const lineEnd = this.#surroundings.lineAt(valueStart).end;
      const header = text.slice(valueStart, Math.min(lineEnd, valueStart + 16_384));
      const length = pair.isFirstOnLine ? header.search(/\t|$/) : header.search(/(?<!;)\s|$/);
      const cookies = this.#withinCell({ start: valueStart, end: valueStart + length });
      this.#add(name, verdict, cookies);
      return this.#rules.hidesUnnamed && cookiesUnder(name) === "all" ? cookies.end : valueStart;
    }
    const value = this.#withinCell(bareValue(text, pair, this.#place));
    this.#add(name, verdict, value);
    return verdict === "hide" ? value.end : valueStart;
  }

  #add(name: string, verdict: Verdict, value: Span): void {
    for (const part of partsOfValue(name, verdict, slice(this.#text, value), this.#rules, value.start))
      this.values.push(part);
  }

  /** A value without quotes ends with its cell. */
  #withinCell({ start, end }: Span): Span {
    const { delimiter } = this.#rules;
    const length = delimiter && this.#place === "line" ? this.#text.slice(start, end).indexOf(delimiter) : -1;
    return { start, end: length < 0 ? end : start + length };
  }

  /** The strings of `"token": ["a", "b"]`, the members of `"cookies": {…}`, and any `value` in either. */
  #group(name: string, verdict: Verdict, nameStart: number, start: number): void {
    const text = this.#text;
    if (start < this.#groupEnd) return;
    const [isList, isJar] = [text[start] !== "{" || text.endsWith("[]string", start), /cookies$/i.test(name)];
    const tokens = new RegExp(GROUP_TOKEN);
    tokens.lastIndex = start;
    let depth = 0;
    for (let token; (token = tokens.exec(text)) && token.index - start < MAX_GROUP_LENGTH;) {
      const string = stringAt(text, token.index);
      depth += "[{(".includes(token[0]) ? 1 : "]})".includes(token[0]) ? -1 : 0;
      this.#groupEnd = tokens.lastIndex = (string?.end ?? token.index) + 1;
      if (depth === 0) return;
      if (!string || matchAt(/\s*(?::|=>)/y, text, string.end + 1)) continue;
      const key = /([\w.%-]+)["']?\s*(?::|=>)\s*.$/.exec(
        text.slice(Math.max(start, string.start - 128), string.start),
      )?.[1];
      // Node keeps a header as `cookie: ["Cookie", "…"]`.
      if (isList && depth === 1 && slice(text, string).toLowerCase() !== name.toLowerCase())
        this.#add(name, verdict, string);
      else if (key && (key === "value" || (isJar && !isList && depth === 1))) {
        const own = key === "value" ? (this.#nameMember(string.start - 9, string.start - 1) ?? name) : key;
        this.#add(own, judgeCookie(own, this.#rules, verdict), string);
      }
    }
    if (text.length - start < MAX_GROUP_LENGTH) [this.openGroup, this.#groupEnd] = [nameStart, text.length];
  }

  /** .NET's `Cookie("name", "value")`, which "Copy as PowerShell" writes. */
  #cookieArgument(name: string, comma: number): number {
    const string = stringAt(this.#text, endAt(/\s*/y, this.#text, comma + 1));
    const stringEnd = this.#enclosing(comma);
    if (string && stringEnd === undefined) this.#add(name, judgeCookie(name, this.#rules), string);
    return stringEnd ?? comma;
  }

  #part(opening: number): void {
    const text = this.#text;
    const name =
      text[opening] === '"' && text.endsWith("form-data; name=", opening)
        ? stringAt(text, opening)
        : undefined;
    const header = name && matchAt(PART_BODY, text, name.end + 1);
    if (!name || !header) return;
    const start = header.index + header[0].length;
    const end = endAt(/[^\r\n]*/y, text, start);
    this.#add(slice(text, name), this.#rules.judge(slice(text, name), true), { start, end });
  }

  /** curl's `-u user:password` and `-b cookies`, and any program's `--password value`. */
  #option(option: string, index: number): number {
    const text = this.#text;
    const isUser = /^(?:-[uU]|--(?:proxy-)?user)$/.test(option);
    const name = isUser ? "password" : option === "-b" ? "cookie" : option.slice(2);
    const verdict = this.#rules.judge(name, false);
    if (!verdict && !cookiesUnder(name)) return index;
    const stringEnd = this.#enclosing(index);
    if (stringEnd !== undefined) return stringEnd;
    const before = text.slice(Math.max(this.#surroundings.lineAt(index).start, index - 4096), index);
    // `docker run -u 1000:1000`. A line that starts with an option goes on from a command above.
    if ((isUser || option === "-b") && !/curl|^\s*(?:-|$)/.test(before)) return index;
    const after = index + 1 + option.length;
    const start = endAt(/ *\$?(?=["'])|=?(?=\S)| +(?=[^\s-])/y, text, after);
    const word =
      stringAt(text, start) ?? this.#withinCell({ start, end: endAt(/(?:\\.|\S){0,4096}/y, text, start) });
    const colon = isUser ? slice(text, word).indexOf(":") : 0;
    if (colon >= 0) this.#add(name, verdict, { start: word.start + (isUser ? colon + 1 : 0), end: word.end });
    return index;
  }
}

/** What is secret of a value, which starts at `offset`: each cookie's value, or all after a header's scheme. */
export function partsOfValue(
  name: string,
  verdict: Verdict,
  value: string,
  rules: Rules,
  offset: number,
): NamedValue[] {
  const cookies = cookiesUnder(name);
  if (!cookies || verdict === "keep")
    return verdict
      ? [{ start: offset + schemeLength(name, value), end: offset + value.length, name, verdict }]
      : [];
  const parts: NamedValue[] = [];
  for (const { 1: own = "", index, indices } of value.matchAll(COOKIE)) {
    const [start = 0, end = 0] = indices?.[3] ?? [];
    // HAR joins several `Set-Cookie` with line ends, and the rest of each is its attributes.
    const isAttribute = cookies === "first" && /; ?$/.test(value.slice(Math.max(0, index - 2), index));
    const ownVerdict = judgeCookie(own, rules, verdict);
    if (ownVerdict && !isAttribute)
      parts.push({ start: offset + start, end: offset + end, name: own, verdict: ownVerdict });
  }
  return parts;
}
