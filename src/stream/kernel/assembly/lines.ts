import { filled, isByte } from "./vectors";

export const LF: u8 = 0x0a;
export const CR: u8 = 0x0d;
export const SPACE: u8 = 0x20;

function endsUnit(position: usize, separator: u8): bool {
  return load<u8>(position) === LF || load<u8>(position) === separator;
}

/** The start of the line or word that holds `position`, no earlier than `start`. */
export function unitStart(start: usize, position: usize, separator: u8): usize {
  for (; position > start; position -= 16) {
    const found = i8x16.bitmask(v128.or(isByte(position - 16, LF), isByte(position - 16, separator)));
    if (found) return max(start, position + 16 - clz(found));
  }
  return start;
}

/** Just past the next separator or line feed, no later than `end`. */
export function unitEnd(position: usize, end: usize, separator: u8): usize {
  while (position < end && !endsUnit(position, separator)) position++;
  return min(position + 1, end);
}

/** Counts the line feeds. The bytes after `end` must be padding. */
export function countLines(position: usize, end: usize): i32 {
  const lineFeeds = filled(LF);
  let count = 0;
  for (; position < end; position += 32) {
    const low = i8x16.bitmask(i8x16.eq(v128.load(position), lineFeeds));
    const high = i8x16.bitmask(i8x16.eq(v128.load(position, 16), lineFeeds));
    count += popcnt(low | (high << 16));
  }
  return count;
}
