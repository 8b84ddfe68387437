// How a guessed reading is shown, the same in the page and the command.
import { NON_ASCII } from "../url/characters.ts";

export type Certainty = "likely" | "possible" | "doubtful";

/** The guesser is right 99 times in 100 from here up. */
const LIKELY = 0.9;
const POSSIBLE = 0.25;

export const certaintyOf = (confidence: number): Certainty =>
  confidence >= LIKELY ? "likely" : confidence >= POSSIBLE ? "possible" : "doubtful";

/** Readings differ only in their non-ASCII text, so one that does not fit starts shortly before it. */
export function fromDifference(reading: string, room: number): string {
  const start = reading.length > room ? reading.search(NON_ASCII) - Math.floor(room / 6) : 0;
  return start > 0 ? `…${reading.slice(start)}` : reading;
}
