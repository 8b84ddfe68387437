// The shape of model.ts. A cost is in bits: one more bit is half as likely. Each is one base-36 digit.

export interface CharacterKind {
  /** Matches one lower-case character. A character is of the first kind that matches. */
  readonly pattern: string;
  /** The cost of a member that has none of its own. */
  readonly unseenBits: number;
}

/** The rows of a two-byte charset that hold its Han or Hangul. */
export interface Repertoire {
  readonly charset: string;
  readonly leads: readonly [first: number, last: number];
}

/** A character's state is its group if it has one, or else its kind. Kinds are numbered first. */
export interface LanguageModel {
  readonly groups: readonly string[];
  /** A row for each state, with the cost of each state that may follow. */
  readonly transitions: string;
  /** Spares the model a list of thousands of characters that the charset tables hold already. */
  readonly repertoire: Repertoire | null;
  readonly otherCharacters: string;
  /** The cost of each character within its state: the repertoire's, then the others'. */
  readonly costs: string;
  /** A `PairFilter` in Base64, of pairs from words that would otherwise lose to another charset. */
  readonly knownPairs: string;
}

export type LanguageName =
  | "japanese"
  | "korean"
  | "simplifiedChinese"
  | "traditionalChinese"
  | "cyrillic"
  | "western"
  | "thai"
  | "greek"
  | "hebrew"
  | "arabic"
  | "turkish"
  | "centralEuropean";

/** Stored field by field, since like data compresses better side by side. */
export type Model = {
  readonly [Field in keyof LanguageModel]: Readonly<Record<LanguageName, LanguageModel[Field]>>;
};
