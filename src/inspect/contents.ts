// What a value seems to contain, opened as text. It is a reading, and never a finding.
import type { Charsets } from "../charsets/catalog.ts";
import { tryDecode } from "../codec/decode.ts";
import { utf8 } from "../codec/utf8.ts";
import { declaredCharset } from "../query/parsed-url.ts";
import { base64Bytes, textOfBytes } from "../url/base64.ts";
import { unescapeBytes } from "../url/escapes.ts";
import { slice } from "../url/spans.ts";
import { splitUrl } from "../url/url.ts";
import type { Part } from "./types.ts";

export type ContentKind = "json" | "base64" | "jwt" | "data" | "text-fragment" | "file";
export type ContentLabel =
  "type" | "text" | "bytes" | "header" | "payload" | "prefix" | "start" | "end" | "suffix";

export interface Content {
  readonly kind: ContentKind;
  /** A lone text has no label. Any text may have several lines. */
  readonly rows: readonly { readonly label?: ContentLabel; readonly text: string }[];
}

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[{]\s*[\]}]|[^\s"[\]{},:]+|\S/g;
/** Deeper lines are not indented further, or the text could grow by the square. */
const MAX_INDENT = 16;

/** Token by token: `JSON.stringify` would round long numbers and drop a repeated key. */
function indentedJson(text: string): string | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    JSON.parse(text);
  } catch {
    return undefined;
  }
  let depth = 0;
  const newLine = (): string => `\n${"  ".repeat(Math.min(depth, MAX_INDENT))}`;
  return Array.from(text.matchAll(JSON_TOKEN), ([token]) => {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") return (depth--, newLine() + token);
    else if (token !== ",") return token === ":" ? ": " : token;
    return token + newLine();
  }).join("");
}

const isText = (text: string | undefined): text is string =>
  text !== undefined && !/(?![\t\n\r])[\p{Cc}\p{Co}\p{Cn}]/u.test(text);

/** Shorter than this, ordinary words and numbers are Base64 by chance. */
const MIN_BASE64_LENGTH = 8;

function base64Text(value: string): string | undefined {
  // A query turns a + into a space.
  const token = value.replaceAll(" ", "+");
  if (token.length < MIN_BASE64_LENGTH || !/^[\w+/-]+={0,2}$/.test(token)) return undefined;
  const bytes = base64Bytes(token) ?? "";
  const text = textOfBytes(bytes);
  // An encoder leaves the spare bits of the last letter zero.
  const isAsEncoded =
    btoa(bytes).replace(/=+$/, "").at(-1) ===
    token.replace(/=+$/, "").at(-1)?.replace("-", "+").replace("_", "/");
  return isAsEncoded && isText(text) ? (indentedJson(text) ?? text) : undefined;
}

function jwt(value: string): Content | undefined {
  const [header, payload] = /^(eyJ[\w-]+)\.(eyJ[\w-]+)\.[\w-]*$/.exec(value)?.slice(1).map(base64Text) ?? [];
  if (!header || !payload) return undefined;
  return {
    kind: "jwt",
    rows: [
      { label: "header", text: header },
      { label: "payload", text: payload },
    ],
  };
}

/** https://fetch.spec.whatwg.org/#data-urls */
function dataUrl(text: string, charsets: Charsets): Content | undefined {
  const url = splitUrl(text);
  const [, type, base64, body] = /^([^,]*?)(; *base64)?,(.*)/is.exec(slice(url.text, url.path)) ?? [];
  if (url.scheme !== "data" || body === undefined) return undefined;
  const bytes = base64 ? base64Bytes(unescapeBytes(body)) : unescapeBytes(body);
  if (bytes === undefined) return undefined;
  const charset = declaredCharset(url, charsets) ?? utf8;
  const decoded = tryDecode(
    base64 ? escape(bytes) : body.replace(STRAY, "%25"),
    { plusAsSpace: false },
    charset,
  );
  return {
    kind: "data",
    rows: [
      { label: "type", text: type?.replace(/^(?=;)/, "text/plain") || "text/plain" },
      isText(decoded)
        ? { label: "text", text: indentedJson(decoded) ?? decoded }
        : { label: "bytes", text: String(bytes.length) },
    ],
  };
}

const STRAY = /%(?![\da-f]{2})/gi;
const TEXT_DIRECTIVE = /^text=(?:([^,]+)-,)?([^,]+)(?:,(?!-)([^,]+))?(?:,-([^,]+))?$/;

/** https://wicg.github.io/scroll-to-text-fragment/#syntax */
function textFragments(fragment: string): Content[] {
  const directives = /:~:(.*)/s.exec(fragment)?.[1]?.split("&") ?? [];
  return directives.flatMap((directive) => {
    const terms = TEXT_DIRECTIVE.exec(directive)?.slice(1) ?? [];
    const rows = (["prefix", "start", "end", "suffix"] as const).flatMap((label, index) => {
      const text = tryDecode(terms[index] ?? "", { plusAsSpace: false, lenient: true }, utf8);
      return text ? [{ label, text }] : [];
    });
    return rows.length > 0 ? [{ kind: "text-fragment", rows }] : [];
  });
}

/** As its own system writes it: `C:\a b\c`, `\\server\share` or `/a b/c`. */
function filePath(parts: readonly Part[]): string {
  const names = parts.filter(({ kind }) => kind === "segment").map(({ value }) => value);
  const host = parts.find(({ kind, value }) => kind === "host" && value !== "localhost");
  if (host) return ["\\", host.value, ...names].join("\\");
  return /^[a-z]:$/i.test(names[0] ?? "") ? names.join("\\") : `/${names.join("/")}`;
}

function lone(kind: ContentKind, text: string | undefined): Content | undefined {
  return text === undefined ? undefined : { kind, rows: [{ text }] };
}

/** `siblings` are the parts of the same URL, `part` among them. Only a fragment can have several contents. */
export function contentsOf(part: Part, siblings: readonly Part[], charsets: Charsets): Content[] {
  const { kind, raw, value, parts } = part;
  if (kind === "fragment" && raw.includes(":~:")) return textFragments(raw);
  if (parts || !(kind === "param" || kind === "segment" || kind === "fragment")) return [];
  const [first] = siblings;
  const scheme = kind === "segment" && first?.kind === "scheme" ? first.raw.toLowerCase() : "";
  if (scheme === "file") {
    const isLast = part === siblings.findLast((other) => other.kind === "segment");
    return isLast ? [{ kind: "file", rows: [{ text: filePath(siblings) }] }] : [];
  }
  const isPayload = scheme === "data";
  const content =
    isPayload || /^data:/i.test(value)
      ? dataUrl(isPayload ? `data:${raw}` : value, charsets)
      : (lone("json", indentedJson(value)) ?? jwt(value) ?? lone("base64", base64Text(value)));
  return content ? [content] : [];
}
