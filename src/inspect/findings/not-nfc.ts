// not-nfc: a letter and its accent written apart, as macOS stores file names.
import type { Field } from "../../query/field.ts";
import { spliceMatches } from "../../url/spans.ts";
import { repairingValue, type Draft } from "../draft.ts";

/** Marks, and the vowels and final consonants of Hangul. */
const FOLLOWER = String.raw`\p{M}\u1160-\u11ff`;
/** NFC would swap these for other kanji, and they are how some names are spelled. */
const COMPATIBILITY_KANJI = String.raw`\uf900-\ufaff\u{2f800}-\u{2fa1f}`;
/** Sorting marks takes quadratic time, and no real letter has more than a few. */
const CLUSTER = new RegExp(`[^${FOLLOWER}${COMPATIBILITY_KANJI}\\p{Cs}][${FOLLOWER}]{1,30}`, "gu");

export function findDecomposed(field: Field): Draft[] {
  const clusters = spliceMatches(field.decoded, 0, CLUSTER, ([cluster]) => cluster.normalize("NFC"));
  const composed = clusters.filter(({ start, end, text }) => text.length < end - start);
  return repairingValue({ code: "not-nfc" }, field, composed);
}
