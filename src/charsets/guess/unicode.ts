// Scores a UTF-8 reading, which may be in any language. Legacy bytes that are valid UTF-8 by accident nearly
// always come out as two-byte characters of unrelated scripts, so those are the ones told apart here.
import { isLatinLetter, type Costs } from "./reading.ts";

type Script = "latin" | "greek" | "cyrillic" | "armenian" | "hebrew" | "arabic" | "other" | "any";

/** A letter of a living alphabet, once the text is known to be in it. */
const LETTER_BITS = 5.5;
/** Accented letters are spread over many languages. */
const ACCENTED_BITS = 8;
/** Signs such as © and °, and the letters that one or two languages add to an alphabet. */
const UNCOMMON_BITS = 11;
/** Phonetic and historic letters, and the gaps between alphabets. */
const RARE_BITS = 22;
const CONTROL_BITS = 30;
/** Three or four bytes are seldom valid by accident, so such a character costs about what a common Han does. */
const LONG_CHARACTER_BITS = 11;

/** Starting a word in an alphabet other than Latin. */
const ALPHABET_BITS = 3;
/** Two scripts in one word. */
const MIXED_SCRIPT_BITS = 12;
/** Accented letters mostly stand between plain ones. */
const ACCENT_RUN_BITS = 6;
/** Signs such as © and ¼ mostly stand beside ASCII. */
const SIGN_BESIDE_LETTER_BITS = 5;

const BLOCKS: readonly (readonly [first: number, script: Script, bits: number])[] = [
  [0x80, "any", CONTROL_BITS],
  [0xa0, "any", UNCOMMON_BITS],
  [0xc0, "latin", ACCENTED_BITS],
  [0x100, "latin", UNCOMMON_BITS],
  [0x180, "latin", RARE_BITS],
  [0x1a0, "latin", UNCOMMON_BITS], // Vietnamese
  [0x1a2, "latin", RARE_BITS],
  [0x1af, "latin", UNCOMMON_BITS],
  [0x1b1, "latin", RARE_BITS],
  [0x218, "latin", UNCOMMON_BITS], // Romanian
  [0x21c, "latin", RARE_BITS],
  [0x259, "latin", UNCOMMON_BITS], // Azerbaijani
  [0x25a, "latin", RARE_BITS],
  [0x2bb, "any", UNCOMMON_BITS], // Apostrophes
  [0x2bd, "other", RARE_BITS],
  [0x300, "any", UNCOMMON_BITS],
  [0x310, "other", RARE_BITS],
  [0x370, "other", RARE_BITS],
  [0x386, "greek", LETTER_BITS],
  [0x3cf, "other", RARE_BITS],
  [0x400, "cyrillic", UNCOMMON_BITS],
  [0x410, "cyrillic", LETTER_BITS],
  [0x450, "cyrillic", ACCENTED_BITS],
  [0x460, "other", RARE_BITS],
  [0x490, "cyrillic", UNCOMMON_BITS],
  [0x500, "other", RARE_BITS],
  [0x531, "armenian", ACCENTED_BITS],
  [0x590, "hebrew", RARE_BITS],
  [0x5d0, "hebrew", LETTER_BITS],
  [0x5eb, "other", RARE_BITS],
  [0x621, "arabic", LETTER_BITS],
  [0x653, "arabic", UNCOMMON_BITS],
  [0x700, "other", RARE_BITS],
  [0x800, "any", LONG_CHARACTER_BITS],
];

/** Ending a word, or going on in ASCII: about what the trained languages pay. */
const WORD_END_BITS = 2;
const ASCII_BITS = 4.5;

function blockOf(code: number): (typeof BLOCKS)[number] | undefined {
  return code < 0x80 ? undefined : BLOCKS.findLast(([first]) => first <= code);
}

function scriptOf(code: number): Script {
  return isLatinLetter(code) ? "latin" : (blockOf(code)?.[1] ?? "any");
}

function joiningBits(previous: number, code: number): number {
  const [before, script] = [scriptOf(previous), scriptOf(code)];
  const areTwoByte = Math.min(previous, code) >= 0x80 && Math.max(previous, code) < 0x800;
  if (script === "any" || before === "any") {
    const startsAlphabet = script !== "any" && script !== "latin";
    return (startsAlphabet ? ALPHABET_BITS : 0) + (areTwoByte ? SIGN_BESIDE_LETTER_BITS : 0);
  }
  if (before !== script) return MIXED_SCRIPT_BITS;
  return script === "latin" && areTwoByte ? ACCENT_RUN_BITS : 0;
}

export const unicodeCosts: Costs = {
  latinBits: 0,
  isLatin: false,
  bits: (previous, code) =>
    joiningBits(previous, code) + (code === 0x20 ? WORD_END_BITS : (blockOf(code)?.[2] ?? ASCII_BITS)),
};
