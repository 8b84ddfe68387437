// What a field holds, by its name and its shape.
import { remembering } from "../../url/remembering.ts";
import { METHOD, NEXT_PARAM, SCHEME } from "./prose.ts";
import type { Item, ItemKind } from "./types.ts";

/** `httpRequest.requestUrl` and `cs(Referer)` become `http request request url` and `cs referer`. */
const wordsOf = (name: string): string =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .replace(/[^a-z]+/gi, " ")
    .trim()
    .toLowerCase();

/** The words from which servers and collectors build their names for a request's target, or for a part of it. */
const REQUEST_WORD = "(?:req|request|uri|url|path|target|args|query|querystring|qs)";
const QUALIFIER = "(?:http|cs|client|original|full|raw|line|stem|string)";
const REQUEST_NAME = new RegExp(`^(?=.*\\b${REQUEST_WORD}\\b)(?:(?:${REQUEST_WORD}|${QUALIFIER})(?: |$))+$`);

/** `text` is a message. */
type Content = ItemKind | "text";

interface Meaning {
  readonly role: Item["role"];
  /** What it holds, if its value has that shape. */
  readonly kind: Content | undefined;
}

/** By the name's last words. */
const KINDS: readonly (readonly [RegExp, Content])[] = [
  [/\b(?:args|query|query ?string|qs|body)$/, "query"],
  [/\bset cookie$/, "set-cookie"],
  [/\bcookies?$/, "cookie"],
  [/\bcontent disposition$/, "disposition"],
  [/\b(?:ur[il]|href|link|location|referr?er)$/, "url"],
  [/\b(?:msg|message|log)$/, "text"],
];

const NO_MEANING: Meaning = { role: undefined, kind: undefined };
const MAX_NAME_LENGTH = 64;

const meaningOf = /* @__PURE__ */ remembering(1024, (name): Meaning => {
  const words = wordsOf(name);
  const role = /\breferr?er\b/.test(words) ? "referrer" : REQUEST_NAME.test(words) ? "request" : undefined;
  return { role, kind: KINDS.find(([pattern]) => pattern.test(words))?.[1] };
});

export const meaningOfName = (name: string | undefined): Meaning =>
  name && name.length <= MAX_NAME_LENGTH ? meaningOf(name) : NO_MEANING;

/** `GET /a b HTTP/1.1`. A log may have cut its end off, and HTTP/0.9 has no version. */
const REQUEST_LINE = new RegExp(String.raw`^(?:[A-Z]{3,9} (?=.* HTTP/[\d.]+$)|${METHOD} (?=\S+$))`);

export function requestTarget(value: string): { start: number; end: number } | undefined {
  const start = REQUEST_LINE.exec(value)?.[0].length;
  if (start === undefined) return undefined;
  const version = value.lastIndexOf(" HTTP/");
  return { start, end: version < 0 ? value.length : version };
}

/** `search.php?q=`, `example.com/?q=` and `?q=` are links too, where a field delimits them. */
const STARTS_LINK = new RegExp(
  String.raw`^(?:${SCHEME}\S|\\?/(?![\s*>]|/+(?![\w[]))|[\w.~/:%-]*\?[\w.%[\]-]+=)`,
  "i",
);
const LINK_AFTER_SPACE = new RegExp(String.raw`\s[("'<]?(?:${SCHEME}|/\S*\?\w)`, "i");

export const startsLink = (value: string): boolean => STARTS_LINK.test(value);

/** Whether a value is one link, though it may have spaces. */
export const isOneLink = (value: string): boolean =>
  startsLink(value) && !/[\r\n]/.test(value) && !LINK_AFTER_SPACE.test(value);

const LAST_PARAM = new RegExp(String.raw`^[^]*${NEXT_PARAM}|^[^?]*\?[\w.%[\]-]{1,64}=|^[^/]*//[^/:]*:.*@`);
/** A second link, unless the first ends in a list of them, as `?urls=https://…,https://…` does. */
const NEXT_LINK = new RegExp(String.raw`^(?:(?!=\w+://|=/).)+?(?=[,;|]"?(?:${SCHEME}|/[\w./%-]*\?\w))`, "i");

/**
 * The link from the first of these separators on that nothing shows to be part of it. In `?q=a b&p=2 ms` the
 * parameter after the first space vouches for that space, and ` ms` is in doubt.
 */
export function tailInDoubt(link: string, separators: string): string | undefined {
  const firstIn = (text: string): number =>
    Math.min(...Array.from(separators, (separator) => text.indexOf(separator)).filter((index) => index >= 0));
  if (firstIn(link) === Infinity) return undefined;
  const next = NEXT_LINK.exec(link.slice(0, 8192))?.[0].length;
  if (next && separators.includes(link.charAt(next))) return link.slice(next);
  const rest = link.slice(LAST_PARAM.exec(link)?.[0].length);
  return rest.slice(firstIn(rest)) || undefined;
}

export const SPACES = " \t\u3000";

const TOKEN = String.raw`[\w!#$%&'*+.^\`|~-]+`;
const DISPOSITION = /^(?:attachment|inline|form-data)\s*;\s*(?:file)?name\*?\s*=|^filename\*=/i;
const COOKIES = new RegExp(String.raw`^${TOKEN}=[^\s;]*(?:; ${TOKEN}(?:=[^;]*)?)+;?$`);

/** A header's value that was copied without its name. */
export function headerKind(value: string): "cookie" | "disposition" | undefined {
  if (DISPOSITION.test(value)) return "disposition";
  return value.includes("; ") && !/^[^;]*(?:&\w+=|:\/\/)/.test(value) && COOKIES.test(value)
    ? "cookie"
    : undefined;
}

/** Not the SQL or GraphQL that a field named `query` may hold, nor a body of JSON or XML. */
const PARAMS = /^\??[^\s=&?{<"]*(?:=|&[^\s=&]*=)/;

/** What a value is as a whole, if it is anything but text. */
export function kindOf(value: string, named: Content | undefined): ItemKind | undefined {
  if (named === "disposition" || ((named === "cookie" || named === "set-cookie") && value.includes("=")))
    return named;
  if (named === "query" && !startsLink(value) && PARAMS.test(value)) return named;
  // A logger's message is a sentence, even if it starts with a link.
  if (isOneLink(value) && !(named === "text" && /\s/.test(value))) return "url";
  return headerKind(value);
}
