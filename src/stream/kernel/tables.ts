// Writes a plan into the kernel's memory.
import { DELIMITERS } from "../../url/escapes.ts";
import { QUERY_ENDS } from "../../url/spaces.ts";
import type { Sign } from "../sieve.ts";
import * as layout from "./layout.ts";
import type { DecodePlan, EncodePlan } from "./plan.ts";

const HEX_DIGITS = "0123456789ABCDEF";

export function fillEncodeTables(view: DataView, { spellings }: EncodePlan): void {
  const rows = [0, 1, 2, 3, 4, 5, 6, 7];
  for (const row of rows) view.setUint8(layout.ROW_BITS + row, 1 << row);
  view.setUint8(layout.SPACE_SPELLING, spellings[0x20]?.charCodeAt(0) ?? 0);
  for (let nibble = 0; nibble < 16; nibble++) {
    const keptRows = rows.filter((row) => spellings[row * 16 + nibble]?.length === 1);
    view.setUint8(
      layout.KEPT_BITS + nibble,
      keptRows.reduce((bits, row) => bits | (1 << row), 0),
    );
    view.setUint8(layout.HEX_DIGITS + nibble, HEX_DIGITS.charCodeAt(nibble));
    const lanes = [0, 4, 8, 12].flatMap((lane, i) =>
      (nibble >> i) & 1 ? [lane, lane + 1, lane + 2] : [lane],
    );
    lanes.forEach((lane, i) => view.setUint8(layout.COMPACTION_SHUFFLES + nibble * 16 + i, lane));
  }
}

export function fillDecodeTables(view: DataView, plan: DecodePlan): void {
  for (let byte = 0; byte < 256; byte++) view.setUint8(layout.ACTIONS + byte, plan.byteAction(byte));
  const digits = `${HEX_DIGITS}abcdef`;
  for (const high of digits) {
    for (const low of digits) {
      const pair = high.charCodeAt(0) | (low.charCodeAt(0) << 8);
      view.setUint16(layout.HEX_PAIRS + pair * 2, 0x100 | parseInt(high + low, 16), true);
    }
  }
  new TextEncoder().encodeInto(plan.selectedName ?? "", new Uint8Array(view.buffer, layout.NAME));
  for (const char of DELIMITERS) view.setUint8(layout.VALUE_ENDS + char.charCodeAt(0), 1);
  for (const char of `?\n${QUERY_ENDS}`) view.setUint8(layout.QUERY_MARKS + char.charCodeAt(0), 1);
}

/** The signs past the seventh share a bit, which lets more lines through and never fewer. */
export function fillSignTables(view: DataView, signs: readonly Sign[]): void {
  const mark = (address: number, bit: number): void => view.setUint8(address, view.getUint8(address) | bit);
  for (const [i, sign] of signs.entries()) {
    const bit = 1 << Math.min(i, 7);
    for (let place = 0; place < layout.SIGN_LENGTH; place++) {
      for (let byte = 0; byte < 256; byte++) {
        if (sign[place]?.test(String.fromCharCode(byte)) === false) continue;
        mark(layout.SIGN_BYTES + place * 256 + byte, bit);
        mark(layout.SIGN_NIBBLES + place * 32 + (byte & 0x0f), bit);
        mark(layout.SIGN_NIBBLES + place * 32 + 16 + (byte >> 4), bit);
      }
    }
  }
}
