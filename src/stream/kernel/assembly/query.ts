// Whether a + is a space. Only a line with a + is looked at, 16 bytes at a time.
import { DECODE, HAND_OVER, KEEP, QUERY_MARKS } from "../layout";
import { PLUS_BY_SHAPE, PLUS_EVERYWHERE, PLUS_IN_QUERY, PLUS_IN_URL_QUERY } from "../layout";
import { CR, LF, SPACE, unitStart } from "./lines";
import { filled, isByte } from "./vectors";

export const HASH: u8 = 0x23;
export const QUESTION_MARK: u8 = 0x3f;
const SLASH: u8 = 0x2f;
const COLON: u8 = 0x3a;
const UNSETTLED: i32 = -1;

let scanned: usize = 0;
let isInQuery: bool = false;
/** For the line of the last +. */
let lineRule: i32 = UNSETTLED;

export function resetQuery(lineStart: usize): void {
  scanned = lineStart;
  lineRule = UNSETTLED;
}

/** Whether a line starts with `/`, `http://` or `https://`, and so is no bare query, `data:` URL or JSON. */
export function startsUrl(line: usize): bool {
  if (load<u8>(line) === SLASH) return true;
  const colon = line + 4 + <usize>(load<u8>(line, 4) === 0x73);
  return load<u32>(line) === 0x70747468 && (load<u32>(colon) & 0xffffff) === 0x2f2f3a;
}

/** The first space, control or byte past ASCII; with `orDelimiter`, also `/`, `:` or `?`. */
function wordEnd(position: usize, orDelimiter: bool): usize {
  let found = 0;
  for (; !found; position += 16) {
    let marks = i8x16.le_s(v128.load(position), filled(SPACE));
    if (orDelimiter) {
      const delimiters = v128.or(isByte(position, SLASH), isByte(position, COLON));
      marks = v128.or(marks, v128.or(delimiters, isByte(position, QUESTION_MARK)));
    }
    found = i8x16.bitmask(marks);
  }
  return position - 16 + ctz(found);
}

/** The plain cases of url/spaces.ts: a URL, a value with no delimiter, and words. */
function ruleOfLine(line: usize, rule: i32): i32 {
  if (rule === PLUS_IN_QUERY || startsUrl(line)) return PLUS_IN_QUERY;
  const delimiter = wordEnd(line, true);
  const next = load<u8>(delimiter);
  if (next === LF || (next === CR && load<u8>(delimiter, 1) === LF))
    return rule === PLUS_BY_SHAPE ? PLUS_EVERYWHERE : PLUS_IN_QUERY;
  // By the last letters of `mailto:`, `tel:` and `data:`.
  const last = load<u8>(delimiter - 1) | 0x20;
  const mayLackForm = next === COLON && (last === 0x6f || last === 0x6c || last === 0x61);
  if (mayLackForm || rule === PLUS_IN_URL_QUERY || load<u8>(line) <= SPACE) return UNSETTLED;
  let gap = next === SPACE ? delimiter : wordEnd(delimiter, false);
  if (load<u8>(gap) !== SPACE && load<u8>(gap) !== 0x09) return UNSETTLED;
  while (load<u8>(++gap) === SPACE);
  return load<u8>(gap) > SPACE ? PLUS_IN_QUERY : UNSETTLED;
}

/** Just past the last `?`, character that ends a query or byte past ASCII, since the last +. With none, that + itself. */
function afterMark(position: usize): usize {
  while (position > scanned) {
    const low = i8x16.le_s(v128.load(position - 16), filled(HASH));
    const found = i8x16.bitmask(v128.or(low, isByte(position - 16, QUESTION_MARK)));
    position -= clz(found) - 16;
    if (!found) continue;
    if (load<i8>(position - 1) < 0 || load<u8>(load<u8>(position - 1), QUERY_MARKS)) break;
    position--;
  }
  return max(position, scanned);
}

/** `DECODE` makes it a space. */
export function plusAction(plus: usize, rule: i32): i32 {
  // A log's `10:00:00 +0900`.
  if (rule !== PLUS_IN_URL_QUERY && load<u8>(plus - 1) === SPACE && load<u8>(plus - 2) > SPACE) return KEEP;
  const mark = afterMark(plus);
  // Some characters past ASCII end a query too.
  if (mark > scanned && load<i8>(mark - 1) < 0) return HAND_OVER;
  if (mark > scanned || lineRule === UNSETTLED) {
    const line = unitStart(scanned, mark, LF);
    if (line > scanned || lineRule === UNSETTLED) lineRule = ruleOfLine(line, rule);
    isInQuery = mark > line && load<u8>(mark - 1) === QUESTION_MARK;
    // In `uri`, only the first `?` starts a query, and only a `#` ends it.
    const isPlainUrl =
      rule !== PLUS_IN_URL_QUERY || mark === line || (isInQuery && afterMark(mark - 1) === line);
    if (lineRule === UNSETTLED || !isPlainUrl) return HAND_OVER;
  }
  scanned = plus;
  return lineRule === PLUS_EVERYWHERE || isInQuery ? DECODE : KEEP;
}
