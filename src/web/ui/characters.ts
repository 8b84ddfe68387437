import { codePointLabel, INVISIBLE } from "../../url/characters.ts";

const SYMBOLS: Readonly<Record<string, string>> = { " ": "SP", "\t": "TAB", "\n": "LF", "\r": "CR" };

/** What is shown in place of an invisible character. */
export const standIn = (char: string): string => SYMBOLS[char] ?? codePointLabel(char);

/** Splits a text so that every odd piece is one invisible character. */
export const splitAtInvisible = (text: string): string[] =>
  text.split(new RegExp(`(${INVISIBLE.source})`, "u"));

/** For a sentence, which cannot hold markup. */
export const spellInvisible = (text: string): string =>
  splitAtInvisible(text)
    .map((piece, index) => (index % 2 && piece !== " " ? `⟨${standIn(piece)}⟩` : piece))
    .join("");

/** Moves an index that lies inside a surrogate pair back to the pair's start. */
export const characterStart = (text: string, index: number): number =>
  (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;

/** At most `limit` UTF-16 units of whole characters, and an ellipsis if there were more. */
export const clip = (text: string, limit: number): string =>
  text.length > limit ? `${text.slice(0, characterStart(text, limit))}…` : text;

/** The user's text as a label. */
export const shortName = (text: string, limit: number = 40): string => spellInvisible(clip(text, limit));
