// Character references, as HTML reads them and as Markdown does.
import { decodeHTMLAttribute, decodeHTMLStrict } from "entities/decode";
import { escapeUTF8 } from "entities/escape";
import { escapingOf, type Escaping } from "./escaping.ts";

/** The `=` is matched because `&copy=1` is no reference. */
export const HTML_ATTRIBUTE: Escaping = escapingOf({
  pattern: /&(?:#\d+|#x[\da-f]+|[a-z\d]+=?);?/gi,
  decode: decodeHTMLAttribute,
  encode: escapeUTF8,
});

const escapeReferences = (text: string): string => text.replace(/&(?=#?\w+;)/g, "&amp;");

/** Markdown's autolinks and Slack read character references, and need none for a plain `&`. */
export const REFERENCES: Escaping = escapingOf({
  pattern: /&#?\w+;/g,
  decode: decodeHTMLStrict,
  encode: escapeReferences,
});

/** Markdown's escaping. `special` matches what needs a backslash. */
export const markdownEscaping = (special: RegExp): Escaping =>
  escapingOf({
    pattern: /\\[!-/:-@[-`{-~]|&#?\w+;/g,
    decode: (escape) => (escape.startsWith("\\") ? escape.slice(1) : decodeHTMLStrict(escape)),
    encode: (text) => escapeReferences(text.replace(special, "\\$&")),
  });
