// Which way a text wants to be converted, judged by nothing but its content.
import { hasEncodedValue } from "../codec/layers.ts";
import { isAbsoluteUrl } from "../url/shapes.ts";
import type { Direction } from "./settings.ts";

/** A log shows what it is in its first lines. */
const HEAD_LENGTH = 8192;

const TIME_OR_REQUEST = /\d\d:\d\d:\d\d|\sHTTP\/\d/;
const PATH_AS_FIELD = /[\s"](?:https?:\\?\/)?\\?\/\S/;

const isLogLine = (line: string): boolean => TIME_OR_REQUEST.test(line) && PATH_AS_FIELD.test(line.trim());

/** Too little to count as signs of encoding, but no plain text either: `%41`, or a character cut off as in `a%E3%8`. */
const FEW_ESCAPES = /^(?:%[\da-f]{2})+%?[\da-f]?$|%[c-f][\da-f]%/i;

export function directionOf(text: string): Direction {
  const head = text.slice(0, HEAD_LENGTH).trim();
  if (head.split("\n").some(isLogLine)) return "readable";
  const hasEscapes = FEW_ESCAPES.test(head) || (isAbsoluteUrl(head) && /%[\da-f]{2}/i.test(head));
  return hasEscapes || hasEncodedValue(text) ? "decode" : "encode";
}
