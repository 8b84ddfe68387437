// The punctuation that a sentence puts around a link.

const BRACKETS = "()[]{}<>（）［］｛｝＜＞「」『』【】〈〉《》〔〕〖〗｢｣«»‹›“”‘’";

/** The bracket or quote that closes this one, or none if it opens nothing. */
export function closerOf(char: string): string | undefined {
  const index = BRACKETS.indexOf(char);
  return index % 2 === 0 ? BRACKETS[index + 1] : undefined;
}

const BRACKET = new RegExp(`[${BRACKETS.replace("]", "\\]")}]`, "g");

/** The indexes of the closing brackets that nothing opened. */
export function* unpairedClosers(text: string): Generator<number, undefined> {
  /** By closing bracket, how many are still to come. */
  const awaited = new Map<string, number>();
  for (const { 0: char, index } of text.matchAll(BRACKET)) {
    const closer = closerOf(char) ?? char;
    const count = (awaited.get(closer) ?? 0) + (closer === char ? -1 : 1);
    if (count < 0) yield index;
    else awaited.set(closer, count);
  }
}

/** What may follow a link at the end of a clause. */
export const SENTENCE_MARKS = ".,;:!?。、，．！？；：…";
