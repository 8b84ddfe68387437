// Standard error while the command runs: messages, and the progress line that they replace.
import { isTerminal, printError, STDERR, STDOUT } from "./system.ts";

const FIRST_SHOWN_MS = 500;
const REDRAWN_MS = 100;
/** Less than this is a trickle, as from `tail -f`, and not long work. */
const FIRST_SHOWN_BYTES = 1e6;
const BAR_CELLS = 20;
const CLEAR_LINE = "\r\x1b[K";

let isOnScreen = false;

export function clearProgress(): void {
  if (isOnScreen) printError(CLEAR_LINE);
  isOnScreen = false;
}

/** Writes an error to standard error. Users' text in it must have passed `showControls`. */
export function complain(message: string): void {
  clearProgress();
  printError(`urlcodec: ${message}\n`);
}

let isQuiet = false;

export function setQuiet(quiet: boolean): void {
  isQuiet = quiet;
}

/** As `complain`, for what `-q` silences. */
export function notify(message: string): void {
  if (!isQuiet) complain(message);
}

const toldSubjects = new Set<string>();

/** For a notice that many lines may earn. Once one has, `look` is not called again for that subject. */
export function notifyOnce(subject: string, look: () => string | undefined, place?: () => string): void {
  const message = toldSubjects.has(subject) ? undefined : look();
  if (!message) return;
  toldSubjects.add(subject);
  notify(place ? `${place()}: ${message}` : message);
}

/** Returns a function to call with each count of bytes read. `total` is 0 where it is unknown. */
export function startProgress(total: number): (bytes: number) => void {
  const started = Date.now();
  let nextDraw = started + FIRST_SHOWN_MS;
  let done = 0;
  return (bytes) => {
    done += bytes;
    const now = Date.now();
    // Results that scroll past on the same screen are their own progress.
    if (isQuiet || now < nextDraw || done < FIRST_SHOWN_BYTES || !isTerminal(STDERR) || isTerminal(STDOUT))
      return;
    nextDraw = now + REDRAWN_MS;
    const share = Math.min(1, done / total);
    const bar = `[${"#".repeat(share * BAR_CELLS).padEnd(BAR_CELLS, "-")}] ${Math.floor(share * 100)}%  `;
    const speed = done / 1000 / (now - started);
    printError(`${CLEAR_LINE}${total ? bar : ""}${(done / 1e6).toFixed(0)} MB  ${speed.toFixed(0)} MB/s`);
    isOnScreen = true;
  };
}
