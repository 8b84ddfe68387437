// A value is a stretch of input between literal delimiters. It has one charset.
import { DELIMITERS } from "./escapes.ts";
import type { Span } from "./spans.ts";

/** The switch to two-byte or katakana text in ISO-2022-JP, whose bytes may look like delimiters. */
const WIDE_SHIFT = "%1[Bb](?:(?:\\$|%24)(?:[B@]|%4[02])|(?:\\(|%28)(?:I|%49))";
const ROMAN_SHIFT = "%1[Bb](?:\\(|%28)(?:J|%4[Aa])";
const SHIFT = new RegExp(`${WIDE_SHIFT}|${ROMAN_SHIFT}`);
const DELIMITER_OR_SHIFT = new RegExp(`[${DELIMITERS}]|(${WIDE_SHIFT})|${ROMAN_SHIFT}`, "g");
const ESCAPE_OR_SPACE = /%1[Bb]((?:\(|%28)(?:[BJ]|%4[2Aa]))?|[\0- ]/g;

/** Whether the text contains one of the escape sequences by which ISO-2022-JP is known. */
export const hasShift = (text: string): boolean => SHIFT.test(text);

/**
 * Where the bytes of a shift end, given where they start. Delimiters are bytes in a closed shift. One that is
 * left open ends at the next literal `& # "`, so that it cannot swallow the rest of a query or of a JSON line.
 */
export function shiftEnd(text: string, start: number): number {
  ESCAPE_OR_SPACE.lastIndex = start;
  const next = ESCAPE_OR_SPACE.exec(text);
  const isClosed = next?.[1] !== undefined;
  return isClosed ? next.index : start + text.slice(start, next?.index).search(/[&#"]|$/);
}

/** Where the value that `index` lies in ends. `index` must not be inside a shift. */
export function valueEnd(text: string, index: number): number {
  for (;;) {
    DELIMITER_OR_SHIFT.lastIndex = index;
    const found = DELIMITER_OR_SHIFT.exec(text);
    if (!found) return text.length;
    if (found[0].length === 1) return found.index;
    index = DELIMITER_OR_SHIFT.lastIndex;
    const end = shiftEnd(text, index);
    // Old software ends its text with the Roman shift, so that one counts only if it is left again.
    if (found[1] || text[end] === "%") index = end;
  }
}

/** Each value that contains a `%`. */
export function* escapedValues(text: string): Generator<Span> {
  for (let end = 0, percent; (percent = text.indexOf("%", end)) >= 0;) {
    let start = percent;
    while (start > end && !DELIMITERS.includes(text.charAt(start - 1))) start--;
    end = valueEnd(text, percent);
    yield { start, end };
  }
}

/** The value with an escape that `index` lies in, if there is one. */
export function valueAround(text: string, index: number): string {
  for (const { start, end } of escapedValues(text)) if (end > index) return text.slice(start, end);
  return "";
}
