// The values of one parameter, from lines that are each a plain URL. Any other line is handed over.
import { NAME } from "../layout";
import { convert, stopAt, stoppedAt } from "./decode";
import { CR, LF, SPACE } from "./lines";
import { HASH, QUESTION_MARK, startsUrl } from "./query";
import { filled } from "./vectors";

const AMPERSAND: u8 = 0x26;
export const EQUALS: u8 = 0x3d;
/** The host has a limit of its own to apply. */
export const MAX_LINE_LENGTH: usize = 0x10000;

/** The host learns whether lines have the name from the first of each kind, which is handed over. */
let hasMetFound: bool = false;
let hasMetMissing: bool = false;

/**
 * The first of that byte, of `#` and of the spaces and controls, one of which ends any line or pads the block. As
 * signed bytes, those past ASCII are less than a space too, and some of them are one.
 */
function find(position: usize, byte: u8): usize {
  const wanted = filled(byte);
  const hashes = filled(HASH);
  const spaces = filled(SPACE);
  let found = 0;
  for (; !found; position += 16) {
    const bytes = v128.load(position);
    found = i8x16.bitmask(
      v128.or(v128.or(i8x16.eq(bytes, wanted), i8x16.eq(bytes, hashes)), i8x16.le_s(bytes, spaces)),
    );
  }
  return position - 16 + ctz(found);
}

/** Writes each value with the line's ending after it. Returns the end of the output, or 0 to hand the line over. */
export function writeValues(query: usize, queryEnd: usize, output: usize, hasCr: bool): usize {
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

export function isFirstOfKind(isFound: bool): bool {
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

    const valuesEnd = writeValues(min(mark + 1, queryEnd), queryEnd, output, hasCr);
    if (!valuesEnd || isFirstOfKind(valuesEnd > output)) break;
    output = valuesEnd;
    line = lineFeed + 1;
  }
  stopAt(line);
  return output;
}
