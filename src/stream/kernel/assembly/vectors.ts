import { BYTE_VALUES } from "../layout";

/** A byte in every lane. V8 would build a constant anew on each turn of a loop, but keeps what it loads. */
export function filled(byte: u8): v128 {
  return v128.load8_splat(byte, BYTE_VALUES);
}

/** Marks which of 16 bytes are that one. */
export function isByte(position: usize, byte: u8): v128 {
  return i8x16.eq(v128.load(position), filled(byte));
}
