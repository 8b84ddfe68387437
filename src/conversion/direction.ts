// Which way a text wants to be converted, judged by nothing but its content.
import { hasEncodedValue } from "../codec/layers.ts";
import { NON_ASCII } from "../url/characters.ts";
import { isAbsoluteUrl, urlForm } from "../url/shapes.ts";
import { startsAsAddress } from "../url/spaces.ts";
import type { Changes } from "./settings.ts";

/** A log shows what it is in its first lines. */
const HEAD_LENGTH = 8192;

const TIME_OR_REQUEST = /\d\d:\d\d:\d\d|\sHTTP\/\d/;
const PATH_AS_FIELD = /[\s"](?:https?:\\?\/)?\\?\/\S/;

const isLogLine = (line: string): boolean => TIME_OR_REQUEST.test(line) && PATH_AS_FIELD.test(line.trim());

/** Too little to count as signs of encoding, but no plain text either: `%41`, or a character cut off as in `a%E3%8`. */
const FEW_ESCAPES = /^(?:%[\da-f]{2})+%?[\da-f]?$|%[c-f][\da-f]%/i;

/** With or without its scheme and host, but not a bare `a=1&b=2`. */
const isLink = (line: string): boolean =>
  isAbsoluteUrl(line) || (urlForm(line) !== undefined && startsAsAddress(line));

const fitsListOfLinks = (line: string): boolean =>
  startsAsAddress(line) || !line.trim() || isAbsoluteUrl(line);

const ESCAPED_NON_ASCII = /%(?:25)*[89a-f][\da-f]/i;

/** The link mode would join the lines of a list. */
export const asLinks = (text: string): Changes => ({ mode: "link", perLine: text.trim().includes("\n") });

export function autoSettingsOf(text: string): Changes {
  const head = text.slice(0, HEAD_LENGTH).trim();
  const lines = head.split(/\r?\n/);
  if (lines.some(isLogLine)) return { direction: "readable" };
  const isUrl = isLink(lines[0] ?? "");
  const hasEscapes = FEW_ESCAPES.test(head) || (isUrl && /%[\da-f]{2}/i.test(head)) || hasEncodedValue(text);
  // An address bar shows `/検索?q=a%20b`, which is yet to be encoded.
  const wantsEncoding = !hasEscapes || (NON_ASCII.test(head) && !ESCAPED_NON_ASCII.test(text));
  if (isUrl && wantsEncoding && text.split("\n").every(fitsListOfLinks))
    return { direction: "encode", ...asLinks(text) };
  return { direction: hasEscapes ? "decode" : "encode" };
}
