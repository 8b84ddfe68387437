// The quoted strings of a line, in whatever language it is: JSON, a log, CSV, a shell or a printed object.
import { matchAt } from "../url/match.ts";
import { lineAround, shifted, slice, type Span } from "../url/spans.ts";

/** The span is what lies between the quotes. */
export interface Quoted extends Span {
  /** Whether it doubles its quotes as CSV does, and so has no other escape. */
  readonly isCell: boolean;
}

/** Not the quote of `it's` or `5"`, but that of Python's `b'…'`. */
const OPENING = /["'`](?<=(?:^|\W)[bur]?.)/g;
const STOPS: Readonly<Record<string, RegExp>> = {
  '"': /\\.|"+|[\r\n]/g,
  // A shell leaves its quotes to write one, and YAML and SQL double it.
  "'": /\\.|'\\''|'"'"'|''?|[\r\n]/g,
  "`": /\\.|`|[\r\n]/g,
};
/** PowerShell's "{`"a`":1}". */
const STOPS_AFTER_BACKTICKS = /`.|"|[\r\n]/g;

const STOPS_OF_CELL = /"+|[\r\n]/g;
/** Up to a first quote that is doubled. */
const CELL_START = /"[^"\r\n]*(?<!\\)(?:"")+(?!")/y;

/** The string that a quote opens. A log may have cut it off, but an apostrophe that nothing closes opens none. */
export function stringAt(text: string, opening: number): Quoted | undefined {
  const quote = text.charAt(opening);
  const start = opening + 1;
  const hasBackticks = /^"[[{]+`"/.test(text.slice(opening, opening + 8));
  const isCell = !hasBackticks && matchAt(CELL_START, text, opening) !== null;
  const stops = isCell ? STOPS_OF_CELL : hasBackticks ? STOPS_AFTER_BACKTICKS : STOPS[quote];
  if (!stops) return undefined;
  stops.lastIndex = start;
  for (let stop; (stop = stops.exec(text));) {
    const { 0: mark, index } = stop;
    if (/^[\r\n]/.test(mark)) return quote === '"' ? { start, end: index, isCell } : undefined;
    // CSV doubles a quote, and some servers log one as it came.
    const closes = /^"+$/.test(mark) ? mark.length % 2 === 1 : mark === quote;
    if (closes && !/[a-z\d]/i.test(text.charAt(stops.lastIndex)))
      return { start, end: stops.lastIndex - 1, isCell };
  }
  return quote === '"' ? { start, end: text.length, isCell } : undefined;
}

function stringsOf(line: string, offset: number): Quoted[] {
  const strings: Quoted[] = [];
  /** Quotes that nothing on this line closes. */
  let unclosed = "";
  OPENING.lastIndex = 0;
  for (let opening; (opening = OPENING.exec(line));) {
    if (unclosed.includes(opening[0]) || line[opening.index - 1] === "\\") continue;
    const found = stringAt(line, opening.index);
    if (found) strings.push(shifted(found, offset));
    else unclosed += opening[0];
    OPENING.lastIndex = (found?.end ?? opening.index) + 1;
  }
  return strings;
}

/** Tells the line and the string around an index. Asked in rising order, it reads each line once. */
export class Surroundings {
  readonly #text: string;
  #line: Span = { start: 0, end: -1 };
  #strings: Quoted[] = [];
  #next = 0;

  constructor(text: string) {
    this.#text = text;
  }

  lineAt(index: number): Span {
    if (index >= this.#line.start && index <= this.#line.end) return this.#line;
    this.#line = lineAround(this.#text, index);
    [this.#strings, this.#next] = [stringsOf(slice(this.#text, this.#line), this.#line.start), 0];
    return this.#line;
  }

  stringAround(index: number): Quoted | undefined {
    this.lineAt(index);
    while ((this.#strings[this.#next]?.end ?? Infinity) <= index) this.#next++;
    const found = this.#strings[this.#next];
    return found && found.start <= index ? found : undefined;
  }
}
