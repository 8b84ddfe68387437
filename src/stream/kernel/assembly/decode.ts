import { ACTIONS, CODE_POINTS, DECODE, HAND_OVER, KEEP, SEQUENCE } from "../layout";
import { FALL_BACK, GUESS, LEGACY, LEGACY_CHARACTERS, NEEDS_TRAIL, UNREADABLE } from "../layout";
import { PLUS_EVERYWHERE, PLUS_NOWHERE } from "../layout";
import { unitStart } from "./lines";
import { plusAction, resetQuery } from "./query";
import { BACKSLASH, hexPair, PERCENT, plainValueEnd, shiftJisValueEnd } from "./values";
import { filled } from "./vectors";

/** Provided by the host, under the name of this file. */
declare function codePointAction(codePoint: u32): i32;
declare function legacyCharacter(legacyBytes: u32): u32;

const PLUS: u8 = 0x2b;

let plusRule: i32 = PLUS_NOWHERE;
let strayAction: i32 = HAND_OVER;
let invalidAction: i32 = HAND_OVER;
let readsLoggedBytes: bool = false;

/** Where `decode` stopped: the end, or the start of a line or word that it hands over. */
export let stoppedAt: usize = 0;

export function configureDecoder(plus: i32, stray: i32, invalid: i32, loggedBytes: bool): void {
  plusRule = plus;
  strayAction = stray;
  invalidAction = invalid;
  readsLoggedBytes = loggedBytes;
}

/** 0x100 plus the byte of the `%XX` or `\xHH` at `position`, or 0. */
function escapedByte(position: usize): u32 {
  if (load<u8>(position) === PERCENT) return hexPair(position + 1);
  return readsLoggedBytes && load<u16>(position) === 0x785c ? hexPair(position + 2) : 0;
}

function escapeLength(position: usize): usize {
  return load<u8>(position) === PERCENT ? 3 : 4;
}

function askHost(codePoint: u32): i32 {
  const action = codePointAction(codePoint);
  store<u8>(codePoint, action, CODE_POINTS);
  return action;
}

function legacyUtf8(bytes: u32): u32 {
  let utf8 = load<u32>(bytes << 2, LEGACY_CHARACTERS);
  if (!utf8) store<u32>(bytes << 2, (utf8 = legacyCharacter(bytes)), LEGACY_CHARACTERS);
  return utf8;
}

function isContinuation(escaped: u32): bool {
  return escaped >> 6 === 0x180 >> 6;
}

function isScalarValue(codePoint: u32, length: usize): bool {
  const lowest: u32 = length === 2 ? 0x80 : length === 3 ? 0x800 : 0x10000;
  return codePoint >= lowest && codePoint <= 0x10ffff && (codePoint < 0xd800 || codePoint > 0xdfff);
}

/** Converts until `end` or the first thing that it cannot settle, and returns the end of the output. */
export function convert(position: usize, end: usize, output: usize): usize {
  const percents = filled(PERCENT);
  const pluses = filled(plusRule === PLUS_NOWHERE ? PERCENT : PLUS);
  const backslashes = filled(readsLoggedBytes ? BACKSLASH : PERCENT);
  resetQuery(position);
  const start = position;
  /** The end of the last value that fell back to a legacy charset. */
  let legacyEnd: usize = 0;

  while (position < end) {
    const bytes = v128.load(position);
    v128.store(output, bytes);
    const found = i8x16.bitmask(
      v128.or(i8x16.eq(bytes, percents), v128.or(i8x16.eq(bytes, pluses), i8x16.eq(bytes, backslashes))),
    );
    if (!found) {
      position += 16;
      output += 16;
      continue;
    }
    position += ctz(found);
    output += ctz(found);
    if (position >= end) break;

    // Runs of three-byte characters that are known to be decoded: most of any CJK URL.
    const runStart = position;
    // oxlint-disable-next-line no-loss-of-precision -- these are 64-bit integers
    while (position >= legacyEnd && (load<u64>(position) & 0x00ff0000ff0000ff) === 0x0025000025000025) {
      const sequence = hexPair(position + 1) | (hexPair(position + 4) << 9) | (hexPair(position + 7) << 18);
      if ((sequence & (0x1f0 | (0x1c0 << 9) | (0x1c0 << 18))) !== (0x1e0 | (0x180 << 9) | (0x180 << 18)))
        break;
      const codePoint = ((sequence & 0x0f) << 12) | ((sequence >> 3) & 0xfc0) | ((sequence >> 18) & 0x3f);
      if (codePoint < 0x800 || load<u8>(codePoint, CODE_POINTS) !== DECODE) break;
      store<u32>(output, (sequence & 0xff) | ((sequence >> 1) & 0xff00) | ((sequence >> 2) & 0xff0000));
      position += 9;
      output += 3;
    }
    if (position > runStart) continue;

    const first = load<u8>(position);
    if (first === PLUS) {
      const action = plusRule === PLUS_EVERYWHERE ? DECODE : plusAction(position, plusRule);
      if (action === HAND_OVER) break;
      if (action === DECODE) store<u8>(output, 0x20);
      position++;
      output++;
      continue;
    }

    const lead = escapedByte(position);
    let next = position + escapeLength(position);
    let length: usize = 1;
    let decoded = lead & 0xff;
    let action = <i32>load<u8>(decoded, ACTIONS);
    if (action === SEQUENCE && position < legacyEnd) action = LEGACY;
    if (!lead) {
      const second = load<u8>(position, 1);
      if (first === PERCENT && (strayAction === HAND_OVER || second === 0x75)) break; // u
      next = position + (first === BACKSLASH && second === BACKSLASH ? 2 : 1);
      action = KEEP;
    } else if (action === SEQUENCE) {
      const expected = <usize>clz(~decoded << 24);
      let codePoint = decoded & (0x7f >> (<u32>expected));
      let last = next;
      for (let byte: u32; length < expected && isContinuation((byte = escapedByte(last))); length++) {
        decoded |= (byte & 0xff) << ((<u32>length) << 3);
        codePoint = (codePoint << 6) | (byte & 0x3f);
        last += escapeLength(last);
      }
      if (length === expected && length > 1 && length < 5 && isScalarValue(codePoint, length)) {
        action = load<u8>(codePoint, CODE_POINTS);
        if (!action) action = askHost(codePoint);
        next = last;
      } else {
        action = invalidAction;
        if (action === FALL_BACK || action === GUESS) {
          // To `readable`, one such byte may be prose.
          legacyEnd =
            action === GUESS
              ? shiftJisValueEnd(start, position, end)
              : plainValueEnd(start, position, end, readsLoggedBytes ? 2 : 1);
          if (legacyEnd) continue;
          break;
        }
      }
    } else if (action === LEGACY) {
      decoded = legacyUtf8(decoded);
      if (decoded === NEEDS_TRAIL) {
        // A trail byte may stand as a literal ASCII character.
        const escapedTrail = escapedByte(next);
        const trail: u32 = escapedTrail ? escapedTrail & 0xff : load<u8>(next);
        if (!escapedTrail && trail >= 0x80) break;
        decoded = legacyUtf8(((lead & 0xff) << 8) | trail);
        next += escapedTrail ? 3 : 1;
      }
      if (decoded <= <u32>UNREADABLE) break;
      length = 4 - (clz(decoded) >> 3);
      action = DECODE;
    }

    if (action === HAND_OVER) break;
    if (action === DECODE) {
      store<u32>(output, decoded);
      output += length;
    } else {
      v128.store(output, v128.load(position));
      output += next - position;
    }
    position = next;
  }
  stoppedAt = min(position, end);
  return output - (position - stoppedAt);
}

export function stopAt(position: usize): void {
  stoppedAt = position;
}

/** Decodes whole lines or words up to the first that it must hand over, and returns the end of the output. */
export function decode(start: usize, end: usize, output: usize, separator: u8): usize {
  const outputEnd = convert(start, end, output);
  if (stoppedAt === end) return outputEnd;
  // The hot loop does not watch for separators. Converting the unit's start again tells how much to take back.
  const unit = unitStart(start, stoppedAt, separator);
  const partial = convert(unit, end, outputEnd) - outputEnd;
  stoppedAt = unit;
  return outputEnd - partial;
}
