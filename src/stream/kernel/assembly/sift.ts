// Passes over the lines of a log that show no sign of a wanted name, and takes its values from plain lines of an
// access log. Any other line is handed over.
import { NAME } from "../layout";
import { stopAt } from "./decode";
import { CR, LF, SPACE, unitEnd, unitStart } from "./lines";
import { HASH, QUESTION_MARK } from "./query";
import { EQUALS, isFirstOfKind, MAX_LINE_LENGTH, writeValues } from "./select";
import { nextSign } from "./signs";
import { filled, isByte } from "./vectors";

const QUOTE: u8 = 0x22;

let keepsOthers: bool = false;

export function configureSieve(keeps: bool): void {
  keepsOthers = keeps;
}

/** The first of that byte, or `end`. */
function indexOf(byte: u8, position: usize, end: usize): usize {
  for (; position < end; position += 16) {
    const found = i8x16.bitmask(isByte(position, byte));
    if (found) return min(position + ctz(found), end);
  }
  return end;
}

/** Whether all is printable ASCII, with no sign of JSON (`{`), markup (`<`, `](`) or a `\`. */
function isPlainText(position: usize, end: usize): bool {
  for (; position < end; position += 16) {
    // As signed bytes, those past ASCII are less than a space too.
    const isUnprintable = v128.or(i8x16.lt_s(v128.load(position), filled(SPACE)), isByte(position, 0x7f));
    const isEscaped = v128.or(isByte(position, 0x7b), isByte(position, 0x5c));
    const isMarkup = v128.or(
      isByte(position, 0x3c),
      v128.and(isByte(position, 0x5d), isByte(position + 1, 0x28)),
    );
    const found = i8x16.bitmask(v128.or(v128.or(isUnprintable, isEscaped), isMarkup));
    if (found) return position + ctz(found) >= end;
  }
  return true;
}

function startsWebUrl(position: usize): bool {
  const rest = position + 4 + <usize>(load<u8>(position, 4) === 0x73); // s
  return load<u32>(position) === 0x70747468 && (load<u32>(rest) & 0xffffff) === 0x2f2f3a; // http ://
}

function isWithin(position: usize, low: u8, high: u8): bool {
  return load<u8>(position) >= low && load<u8>(position) <= high;
}

/** Whether a stretch between a log's links can be neither a link nor a parameter that is wanted. */
function isFiller(start: usize, end: usize): bool {
  return indexOf(EQUALS, start, end) === end && nextSign(start, end) === end;
}

function writeValuesOf(url: usize, end: usize, output: usize, hasCr: bool): usize {
  const queryEnd = indexOf(HASH, url, end);
  return writeValues(min(indexOf(QUESTION_MARK, url, queryEnd) + 1, queryEnd), queryEnd, output, hasCr);
}

/**
 * For `192.0.2.1 - - [time] "GET /a?q=1 HTTP/1.1" 200 5 "https://b.example/?q=2" "agent"`, which ends at `end`.
 * Returns the end of the output, or 0 to hand the line over.
 */
function selectLogged(line: usize, end: usize, output: usize): usize {
  if (load<u8>(--end) !== LF || end - line > MAX_LINE_LENGTH || !isWithin(line, 0x30, 0x39)) return 0;
  const hasCr = load<u8>(end - 1) === CR;
  end -= <usize>hasCr;
  const method = indexOf(QUOTE, line, end) + 1;
  let target = method;
  while (isWithin(target, 0x41, 0x5a)) target++;
  const methodLength = target++ - method;
  const targetEnd = indexOf(SPACE, target, end);
  const requestEnd = indexOf(QUOTE, target, end);
  const referrer = indexOf(QUOTE, requestEnd + 1, end) + 1;
  const referrerEnd = indexOf(QUOTE, referrer, end);
  const hasReferrer = load<u16>(referrer) !== 0x222d; // -"
  const isCombined =
    referrerEnd < end &&
    load<u16>(method - 3) === 0x205d && // ]␣
    methodLength - 3 <= 6 &&
    load<u16>(target - 1) === 0x2f20 && // ␣/
    load<u32>(targetEnd) === 0x54544820 && // ␣HTT
    load<u32>(targetEnd, 4) === 0x2e312f50 && // P/1.
    isWithin(targetEnd + 8, 0x30, 0x39) &&
    requestEnd === targetEnd + 9 &&
    load<u8>(requestEnd, 1) === SPACE &&
    load<u8>(referrer - 2) === SPACE &&
    indexOf(SPACE, referrer, end) === referrerEnd + 1 &&
    (!hasReferrer || startsWebUrl(referrer));
  if (!isCombined || !isPlainText(line, end)) return 0;
  if (!isFiller(line, method) || !isFiller(requestEnd, referrer) || !isFiller(referrerEnd, end)) return 0;

  let valuesEnd = writeValuesOf(target, targetEnd, output, hasCr);
  if (valuesEnd && hasReferrer) valuesEnd = writeValuesOf(referrer, referrerEnd, valuesEnd, hasCr);
  return valuesEnd > output && isFirstOfKind(true) ? 0 : valuesEnd;
}

/** Drops or copies whole lines up to the first that it must hand over, and returns the end of the output. */
export function sift(position: usize, end: usize, output: usize): usize {
  let line = position;
  while (line < end) {
    const sign = nextSign(position, end);
    line = sign === end ? end : unitStart(position, sign, LF);
    if (keepsOthers) {
      memory.copy(output, position, line - position);
      output += line - position;
    }
    position = unitEnd(sign, end, LF);
    const valuesEnd = line < end && load<u8>(NAME) ? selectLogged(line, position, output) : 0;
    if (!valuesEnd) break;
    output = valuesEnd;
  }
  stopAt(line);
  return output;
}
