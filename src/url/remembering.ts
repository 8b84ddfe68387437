// Logs repeat their names, paths and links, and judging one costs far more than remembering the answer.

const LONGEST_REMEMBERED = 4096;

/** A copy to keep, where a slice would keep all of its source alive. */
export const detached = (text: string): string => ` ${text}`.slice(1);

/** For a function that never gives `undefined`. Once it has `capacity` answers, it forgets them all. */
export function remembering<Answer>(
  capacity: number,
  compute: (text: string) => Answer,
): (text: string) => Answer {
  let known = new Map<string, Answer>();
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return compute(text);
    let answer = known.get(text);
    if (answer === undefined) {
      // `clear` would keep the old table, and with it the texts, until a full collection.
      if (known.size === capacity) known = new Map();
      const copy = detached(text);
      known.set(copy, (answer = compute(copy)));
    }
    return answer;
  };
}
