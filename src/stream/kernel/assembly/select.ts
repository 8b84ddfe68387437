// The values of one parameter, from lines that are each a plain URL or a plain line of an access log. Any other
// line is handed over.
import { NAME } from "../layout";
import { convert, stopAt, stoppedAt } from "./decode";
import { CR, LF } from "./lines";
import { nextSign } from "./sift";
import { filled, isByte } from "./vectors";

const SPACE: u8 = 0x20;
const QUOTE: u8 = 0x22;
const HASH: u8 = 0x23;
const AMPERSAND: u8 = 0x26;
const EQUALS: u8 = 0x3d;
const QUESTION_MARK: u8 = 0x3f;
/** The host has a limit of its own to apply. */
const MAX_LINE_LENGTH: usize = 0x10000;
const MAX_MAIL_LINE_LENGTH: usize = 78;

/** The host learns whether lines have the name from the first of each kind, which is handed over. */
let hasMetFound: bool = false;
let hasMetMissing: bool = false;

/** The first of that byte, of `#` and of the spaces and controls, one of which ends any line or pads the block. */
function find(position: usize, byte: u8): usize {
  const wanted = filled(byte);
  const hashes = filled(HASH);
  const spaces = filled(SPACE);
  let found = 0;
  for (; !found; position += 16) {
    const bytes = v128.load(position);
    found = i8x16.bitmask(
      v128.or(v128.or(i8x16.eq(bytes, wanted), i8x16.eq(bytes, hashes)), i8x16.le_u(bytes, spaces)),
    );
  }
  return position - 16 + ctz(found);
}

/** Whether a line starts with `/`, `http:` or `https:`, and so is no bare query, `data:` URL or JSON. */
function startsUrl(line: usize): bool {
  if (load<u8>(line) === 0x2f) return true;
  return load<u32>(line) === 0x70747468 && (load<u8>(line, 4) === 0x3a || load<u16>(line, 4) === 0x3a73);
}

/** Writes each value with the line's ending after it. Returns the end of the output, or 0 to hand the line over. */
function writeValues(query: usize, queryEnd: usize, output: usize, hasCr: bool): usize {
  // One value that is not clean could change how the others are read.
  convert(query, queryEnd, output);
  if (stoppedAt !== queryEnd) return 0;

  for (let pair = query, pairEnd = query; pair < queryEnd; pair = pairEnd + 1) {
    pairEnd = min(find(pair, AMPERSAND), queryEnd);
    let matched: usize = 0;
    while (load<u8>(matched, NAME) && load<u8>(matched, NAME) === load<u8>(pair + matched)) matched++;
    const nameEnd = pair + matched;
    const next = load<u8>(nameEnd);
    // An escape may spell the rest of the name.
    if (next === 0x25) return 0;
    if (load<u8>(matched, NAME) || (next !== EQUALS && nameEnd !== pairEnd)) continue;
    output = convert(min(nameEnd + 1, pairEnd), pairEnd, output);
    if (hasCr) store<u8>(output++, CR);
    store<u8>(output++, LF);
  }
  return output;
}

function isFirstOfKind(isFound: bool): bool {
  if (isFound ? hasMetFound : hasMetMissing) return false;
  if (isFound) hasMetFound = true;
  else hasMetMissing = true;
  return true;
}

/** Converts whole lines up to the first that it must hand over, and returns the end of the output. */
export function select(line: usize, end: usize, output: usize): usize {
  while (line < end && startsUrl(line)) {
    const mark = find(line, QUESTION_MARK);
    const queryEnd = find(mark, HASH);
    let urlEnd = queryEnd;
    while (load<u8>(urlEnd) === HASH) urlEnd = find(urlEnd + 1, HASH);
    const hasCr = load<u8>(urlEnd) === CR;
    const lineFeed = urlEnd + <usize>hasCr;
    if (load<u8>(lineFeed) !== LF || lineFeed - line > MAX_LINE_LENGTH) break;
    // It may go on in the next line, as in a mail's source.
    if (load<u8>(urlEnd - 1) === EQUALS && urlEnd - line <= MAX_MAIL_LINE_LENGTH) break;

    const valuesEnd = writeValues(min(mark + 1, queryEnd), queryEnd, output, hasCr);
    if (!valuesEnd || isFirstOfKind(valuesEnd > output)) break;
    output = valuesEnd;
    line = lineFeed + 1;
  }
  stopAt(line);
  return output;
}

/** The first of that byte, or `end`. */
function indexOf(byte: u8, position: usize, end: usize): usize {
  for (; position < end; position += 16) {
    const found = i8x16.bitmask(isByte(position, byte));
    if (found) return min(position + ctz(found), end);
  }
  return end;
}

/** Whether all is printable ASCII, with no sign of JSON (`{`), markup (`<`, `](`), mail (`=3D`, `=E7=`) or a `\`. */
function isPlainText(position: usize, end: usize): bool {
  for (; position < end; position += 16) {
    // As signed bytes, those past ASCII are less than a space too.
    const isUnprintable = v128.or(i8x16.lt_s(v128.load(position), filled(SPACE)), isByte(position, 0x7f));
    const isEscaped = v128.or(isByte(position, 0x7b), isByte(position, 0x5c));
    const isMarkup = v128.or(isByte(position, 0x3c), v128.and(isByte(position, 0x5d), isByte(position + 1, 0x28)));
    const has3D = v128.and(isByte(position + 1, 0x33), isByte(position + 2, 0x44));
    const isMail = v128.and(isByte(position, EQUALS), v128.or(has3D, isByte(position + 3, EQUALS)));
    const found = i8x16.bitmask(v128.or(v128.or(isUnprintable, isEscaped), v128.or(isMarkup, isMail)));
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
export function selectLogged(line: usize, end: usize, output: usize): usize {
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
    load<u64>(targetEnd) === 0x2e312f5054544820 && // ␣HTTP/1.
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
