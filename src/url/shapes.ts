// What a text looks like: a URL, or a Base64 token.
import { STRAY_PERCENT } from "./escapes.ts";
import { slice } from "./spans.ts";
import { splitUrl } from "./url.ts";

/** Random Base64 switches to a capital, or between letter and digit, at 4 places in 10; words seldom do. */
const MIN_SWITCH_RATE = { padded: 0.1, unpadded: 0.2 };
const MIN_LENGTH = { padded: 8, unpadded: 16 };
/** Base64 has one + in 64 characters; a phrase has one after each word. */
const MIN_LENGTH_PER_PLUS = 8;
const SAMPLE_LENGTH = 256;

export function isBase64(text: string): boolean {
  const padding = /^[A-Za-z\d+/]+(={0,2})$/.exec(text)?.[1];
  if (padding === undefined || text.includes("+=")) return false;
  // A word and a space before a token, as in `Basic+dXNlcg==`, leave it out of step with its padding.
  if (/^[A-Z][a-z]{3,}\+/.test(text) && (!padding || text.length % 4 !== 0)) return false;
  const form = padding ? "padded" : "unpadded";
  if (text.length < MIN_LENGTH[form]) return false;
  if (padding === "==" || (padding && /[a-z]\/|\/[a-z]/i.test(text))) return true;

  const sample = text.slice(0, SAMPLE_LENGTH);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  return (
    /[a-z]/.test(sample) &&
    /[A-Z]/.test(sample) &&
    count(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g) >= sample.length * MIN_SWITCH_RATE[form] &&
    (form === "padded" || count(/\+/g) * MIN_LENGTH_PER_PLUS <= sample.length)
  );
}

/**
 * How far a text can be taken for a URL, from the surest form down.
 * - `absolute`: `https://example.com`, `mailto:a@example.com`
 * - `reference`: `/a/b`, `search?q=1`, `a=1&b=2`
 * - `loose`: `data:,x`, `app:open?id=1`, `example.com/a`
 */
export type UrlForm = "absolute" | "reference" | "loose";

/** Every URL that can be told from a word has one of these. */
export const URL_DELIMITER: RegExp = /[/?=]/;

/** One line with a path or a query, however damaged, which `inspect` can take apart. */
export const isAddress = (text: string): boolean => URL_DELIMITER.test(text) && !/[\r\n]/.test(text.trim());

/** `例え.jp/` or `192.0.2.1:8080/`. A name that changes script before its last dot is prose: `入門Node.js/`. */
const BARE_HOST =
  /^(?:[\p{L}\p{M}\d_.-]{1,253}\.(?<![\u3000-\uffff][a-z]+\.)[a-z]{2,}|\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?)\//iu;

export function urlForm(input: string): UrlForm | undefined {
  if (!URL_DELIMITER.test(input) && !input.includes(":")) return undefined;
  const { text, scheme, authority, path, query } = splitUrl(input);
  if (scheme === "mailto" || (scheme && authority && authority.start > scheme.length + 1)) return "absolute";

  const beforeQuery = text.slice(0, path.end);
  const startsWithName = query && /^[^\s=&]+=/.test(slice(text, query));
  if (startsWithName && /^(?:\/\S*|[\w./~%-]*)$/.test(beforeQuery)) return "reference";
  const isPath = /^\.{0,2}\/./.test(text);
  const isQuery = /^[\w.[\]-]+=[^=]/.test(text) && /&[\w.[\]-]+=|%/.test(text);
  if ((isPath || isQuery) && !/\s/.test(input) && !STRAY_PERCENT.test(text) && !isBase64(text)) {
    return "reference";
  }

  if (/\s/.test(beforeQuery) && scheme !== "data") return undefined;
  const isLoose = scheme ? scheme === "data" || query : authority || BARE_HOST.test(text);
  return isLoose ? "loose" : undefined;
}

export const isAbsoluteUrl = (text: string): boolean => urlForm(text) === "absolute";

/** Whether a decoded value is a URL, a path or a query in its own right. */
export const isNestedUrl = (value: string): boolean => (urlForm(value) ?? "loose") !== "loose";
