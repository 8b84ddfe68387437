// Whether a value that is not UTF-8 can be read in a legacy charset, from where the decoder stands.
import { HEX_PAIRS, VALUE_ENDS } from "../layout";

export const PERCENT: u8 = 0x25;
export const BACKSLASH: u8 = 0x5c;
const BAR: u8 = 0x7c;

/** 0x100 plus the byte that two hex digits spell, or 0. */
export function hexPair(position: usize): u32 {
  return load<u16>((<usize>load<u16>(position)) << 1, HEX_PAIRS);
}

function endsValue(position: usize): bool {
  return load<bool>(load<u8>(position), VALUE_ENDS);
}

function valueStart(start: usize, position: usize): usize {
  while (position > start && !endsValue(position - 1)) position--;
  return position;
}

/** The end of the value around `first` if it `isPlainShiftJis`, and otherwise 0. */
export function shiftJisValueEnd(start: usize, first: usize, end: usize): usize {
  let position = valueStart(start, first);
  let count = 0;
  while (position < end && !endsValue(position)) {
    const byte = load<u8>(position++);
    // The digits, + - and .
    if (byte >= 0x2b && byte <= 0x39) continue;
    const lead = byte === PERCENT ? hexPair(position) & 0xff : 0;
    position += 2;
    if (lead === 0x20) continue;
    if (lead < 0x81 || lead > 0x98 || (lead > 0x83 && lead < 0x88)) return 0;
    const trail = load<u8>(position);
    if (trail === BACKSLASH || trail === BAR) return 0;
    position += trail === PERCENT ? 3 : 1;
    count++;
  }
  return count < 2 ? 0 : position;
}

/** The byte of the `%XX` at `position`, or 0. */
function byteAt(position: usize): u32 {
  return load<u8>(position) === PERCENT ? hexPair(position + 1) & 0xff : 0;
}

function continuesUtf8(position: usize): bool {
  return byteAt(position) >> 6 === 2;
}

/** True of every value in look-alikes.ts that has no stray `%`, and of few others, by its first byte past ASCII. */
function mayBeLookAlike(first: usize): bool {
  // A percentage: two hex letters, the second in lower case, and a third letter.
  if (byteAt(first) >= 0xa0 && load<u8>(first, 2) >= 0x61 && load<u8>(first, 3) >= 0x61) return true;
  let position = first;
  while (position < first + 9 && continuesUtf8(position)) position += 3;
  const lead = byteAt(position);
  if (!continuesUtf8(position + 3)) return false;
  // Overlong, or without its end; or else without its start.
  if (position === first) return lead < 0xc2 || lead >= 0xe0;
  return lead >> 4 === 0xe && continuesUtf8(position + 6) && byteAt(position + 9) >> 4 === 0xe;
}

/**
 * The end of the value whose first byte past ASCII is at `first`. It is 0 for any other byte, for a value with fewer
 * such bytes than `fewest`, and for one with a stray `%`, with what may be a file's own syntax, or that may be
 * a look-alike.
 */
export function plainValueEnd(start: usize, first: usize, end: usize, fewest: i32): usize {
  if (mayBeLookAlike(first)) return 0;
  let position = valueStart(start, first);
  for (; position < end && !endsValue(position); position++) {
    const byte = load<u8>(position);
    if (byte === BACKSLASH || byte === BAR) return 0;
    if (byte !== PERCENT) continue;
    const escaped = hexPair(position + 1);
    if (!escaped || (escaped >= 0x180 && position < first)) return 0;
    if (escaped >= 0x180) fewest--;
  }
  return fewest > 0 ? 0 : position;
}
