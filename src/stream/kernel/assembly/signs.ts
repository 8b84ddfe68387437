// Searches for signs. A sign is a few bytes, each from a set, and has one bit in the host's tables. Its first three
// bytes are looked up by their nibbles, 16 positions at a time.
import { SIGN_BYTES, SIGN_LENGTH, SIGN_NIBBLES } from "../layout";
import { filled } from "./vectors";

function likelySigns(position: usize, offset: usize): v128 {
  const bytes = v128.load(position + offset);
  return v128.and(
    i8x16.swizzle(v128.load(offset * 32, SIGN_NIBBLES), v128.and(bytes, filled(0x0f))),
    i8x16.swizzle(v128.load(offset * 32 + 16, SIGN_NIBBLES), i8x16.shr_u(bytes, 4)),
  );
}

function startsSign(position: usize): bool {
  let signs = 0xff;
  for (let offset: usize = 0; signs && offset < <usize>SIGN_LENGTH; offset++)
    signs &= load<u8>(offset * 256 + load<u8>(position + offset), SIGN_BYTES);
  return signs !== 0;
}

/** Where the next sign starts, or `end`. */
export function nextSign(position: usize, end: usize): usize {
  for (; position < end; position += 16) {
    const signs = v128.and(
      inline.always(likelySigns(position, 0)),
      v128.and(inline.always(likelySigns(position, 1)), inline.always(likelySigns(position, 2))),
    );
    if (!v128.any_true(signs)) continue;
    for (let lanes = i8x16.bitmask(i8x16.ne(signs, filled(0))); lanes; lanes &= lanes - 1) {
      if (startsSign(position + ctz(lanes))) return min(position + ctz(lanes), end);
    }
  }
  return end;
}
