// Scores characters by a trained model.
import type { LanguageName } from "./model-format.ts";
import { kinds, model } from "./model.ts";
import { PairFilter } from "./pair-filter.ts";
import type { Costs } from "./reading.ts";
import { charactersOf } from "./repertoire.ts";

/** The second character of a word is about this much likelier than its frequency alone says. */
export const KNOWN_PAIR_BITS = 6;

/** Most values in a language with its own script hold no Latin letters. */
const FOREIGN_LATIN_BITS = 3;

const KIND_PATTERNS = kinds.map(({ pattern }) => new RegExp(pattern, "u"));
const BMP_SIZE = 0x10000;
const FIRST_CJK = 0x3000;

/** Stands for every character beyond the BMP: those of GBK and Big5 are nearly all rare Han. */
const RARE_HAN = 0x3400;

/** Stands for a character's state until it has been looked up. */
const UNKNOWN = 0xff;

const withinBmp = (code: number): number => (code < BMP_SIZE ? code : RARE_HAN);

/** Reads one base-36 digit. */
function digitAt(digits: string, index: number): number {
  const code = digits.charCodeAt(index);
  return code - (code > 0x39 ? 0x57 : 0x30);
}

export class Language implements Costs {
  readonly latinBits: number;
  readonly isLatin: boolean;
  readonly #name: LanguageName;
  readonly #stateCount: number;
  readonly #transitions: string;
  readonly #knownPairs: PairFilter;
  readonly #states = new Uint8Array(BMP_SIZE).fill(UNKNOWN);
  readonly #characterBits = new Uint8Array(BMP_SIZE);
  #characters: string | undefined;

  constructor(name: LanguageName) {
    this.isLatin = model.groups[name].includes("a");
    this.latinBits = this.isLatin ? 0 : FOREIGN_LATIN_BITS;
    this.#name = name;
    this.#stateCount = kinds.length + model.groups[name].length;
    this.#transitions = model.transitions[name];
    this.#knownPairs = PairFilter.fromBase64(model.knownPairs[name]);
  }

  bits(previous: number, code: number): number {
    const row = this.#stateOf(withinBmp(previous)) * this.#stateCount;
    const transition = digitAt(this.#transitions, row + this.#stateOf(withinBmp(code)));
    const isKnown = previous >= FIRST_CJK && code >= FIRST_CJK && this.#knownPairs.has(previous, code);
    return transition + (this.#characterBits[withinBmp(code)] ?? 0) - (isKnown ? KNOWN_PAIR_BITS : 0);
  }

  #stateOf(code: number): number {
    const state = this.#states[code] ?? UNKNOWN;
    return state === UNKNOWN ? this.#lookUp(code) : state;
  }

  #lookUp(code: number): number {
    const name = this.#name;
    const char = String.fromCharCode(code).toLowerCase().charAt(0);
    const kind = KIND_PATTERNS.findIndex((pattern) => pattern.test(char));
    const group = model.groups[name].findIndex((members) => members.includes(char));
    const state = group < 0 ? kind : kinds.length + group;

    this.#characters ??= charactersOf(model.repertoire[name]) + model.otherCharacters[name];
    const index = this.#characters.indexOf(char);
    this.#characterBits[code] =
      index >= 0 ? digitAt(model.costs[name], index) : (kinds[kind]?.unseenBits ?? 0);
    this.#states[code] = state;
    return state;
  }
}
