// The legacy charsets that can be guessed by their statistics, each with the language that it is judged in.
import type { Charset } from "../../codec/charset.ts";
import { findCharset } from "../tables.ts";
import { Language } from "./language.ts";
import type { LanguageName } from "./model-format.ts";

/**
 * The last number is a handicap in bits. Korean and Big5 words win by wide margins, so a near tie with them is more
 * often the other side's word. Those after windows-1251 are rarer on the web.
 */
const ROWS: readonly (readonly [charset: string, language: LanguageName, handicapBits: number])[] = [
  ["Shift_JIS", "japanese", 0],
  ["EUC-JP", "japanese", 0],
  ["EUC-KR", "korean", 0.75],
  ["GBK", "simplifiedChinese", 0],
  ["Big5", "traditionalChinese", 0.5],
  ["windows-1252", "western", 0],
  ["windows-1251", "cyrillic", 0],
  ["windows-874", "thai", 5],
  ["KOI8-R", "cyrillic", 5],
  ["windows-1253", "greek", 5],
  ["windows-1255", "hebrew", 4],
  ["windows-1256", "arabic", 5],
  ["windows-1254", "turkish", 3],
  ["windows-1250", "centralEuropean", 3],
  ["ISO-8859-2", "centralEuropean", 3.25],
];

const languages: Partial<Record<LanguageName, Language>> = {};

/** Its tables and its model load on first use. */
export class CandidateCharset {
  readonly name: string;
  readonly handicapBits: number;
  readonly #language: LanguageName;

  constructor([name, language, handicapBits]: (typeof ROWS)[number]) {
    [this.name, this.#language, this.handicapBits] = [name, language, handicapBits];
  }

  get isJapanese(): boolean {
    return this.#language === "japanese";
  }

  get charset(): Charset {
    return findCharset(this.name);
  }

  get language(): Language {
    return (languages[this.#language] ??= new Language(this.#language));
  }
}

const ALL = ROWS.map((row) => new CandidateCharset(row));

/** Always in this order, Shift_JIS first, which lists of costs follow and which settles exact ties. */
export const candidateCharsets = (): readonly CandidateCharset[] => ALL;
