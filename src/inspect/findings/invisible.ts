// invisible and not-nfc: characters that make the address another one than it looks.
//
// Invisible ones are Unicode's controls and default ignorable characters, less those that a script or an emoji needs.
import type { Field } from "../../query/field.ts";
import { codePointLabel, ZERO_WIDTH_CLASS } from "../../url/characters.ts";
import { spliceMatches, type Splice } from "../../url/spans.ts";
import { asGuess, repairingValue, type Draft } from "../draft.ts";

const JOINING_SCRIPTS =
  "Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Tibt Mymr Khmr";
const JOINING = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, String.raw`\p{scx=$1}`)}]`;

const NEEDED = [
  String.raw`(?<=${JOINING})[\u200c\u200d\u180e]`,
  // Persian attaches its endings to foreign words and numbers too.
  String.raw`[\u200c\u200d](?=\p{sc=Arab})`,
  String.raw`(?<=[\p{ExtPict}\p{EMod}]\ufe0f?)\u200d(?=\p{ExtPict})`,
  // Variation selectors pick the form of an emoji, a keycap or a kanji.
  String.raw`(?<=[#*\d]|[^\0-\x7f\p{Cc}\p{DI}])[\p{VS}\u034f]`,
  // The flags of England, Scotland and Wales.
  String.raw`(?<=\u{1f3f4})[\u{e0030}-\u{e007a}]{2,7}\u{e007f}`,
].join("|");
const CANDIDATE = new RegExp(
  String.raw`(?=${ZERO_WIDTH_CLASS})(?:[\t\n\r]|${NEEDED}|(${ZERO_WIDTH_CLASS}))`,
  "gu",
);

const MAX_NAMED = 5;

export function findInvisible(field: Field): Draft[] {
  const found = spliceMatches(field.decoded, 0, CANDIDATE, ([, char = ""]) => char).filter(
    ({ text }) => text,
  );
  if (found.length === 0) return [];
  const codePoints = [...new Set(found.map(({ text }) => text))].slice(0, MAX_NAMED).map(codePointLabel);
  const removals = found.map(({ start, end }) => ({ start, end, text: "" }));
  // An escaped one was written by a program, which may have meant it.
  const drafts = repairingValue({ code: "invisible", details: { codePoints } }, field, removals, "certain");
  const isEscaped = ({ start }: Splice): boolean => field.raw[start - field.start] === "%";
  return drafts.map((draft) => (draft.repair?.some(isEscaped) ? asGuess(draft) : draft));
}

/** Marks, and the vowels and final consonants of Hangul. */
const FOLLOWER = String.raw`\p{M}\u1160-\u11ff`;
/** NFC would swap these for other kanji, and they are how some names are spelled. */
const COMPATIBILITY_KANJI = String.raw`\uf900-\ufaff\u{2f800}-\u{2fa1f}`;
/** Sorting marks takes quadratic time, and no real letter has more than a few. */
const CLUSTER = new RegExp(`[^${FOLLOWER}${COMPATIBILITY_KANJI}\\p{Cs}][${FOLLOWER}]{1,30}`, "gu");

/** A letter and its accent written apart, as macOS stores file names. */
export function findDecomposed(field: Field): Draft[] {
  const clusters = spliceMatches(field.decoded, 0, CLUSTER, ([cluster]) => cluster.normalize("NFC"));
  const composed = clusters.filter(({ start, end, text }) => text.length < end - start);
  return repairingValue({ code: "not-nfc" }, field, composed);
}
