// Places in a text, and edits that leave all else as it was.

/** In UTF-16 units; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** New text for a span. */
export interface Splice extends Span {
  readonly text: string;
}

/** Maps a span of a derived text, such as a decoded value, to the text that it came from. */
export type Locator = (span: Span) => Span;

/** Maps the spans of a text that was cut out of another at `offset`. */
export const locatorFrom =
  (offset: number): Locator =>
  ({ start, end }) => ({ start: offset + start, end: offset + end });

/** The same thing, in a text that has `offset` more units before it. */
export const shifted = <Moved extends Span>(moved: Moved, offset: number): Moved =>
  offset === 0 ? moved : { ...moved, start: offset + moved.start, end: offset + moved.end };

export const slice = (text: string, { start, end }: Span): string => text.slice(start, end);

export const byStart = (left: Span, right: Span): number => left.start - right.start;

/** Spans in order, with those that touch or overlap made one. */
export function joinAdjacent(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans) {
    const last = joined.at(-1);
    if (!last || last.end < start) joined.push({ start, end });
    else joined[joined.length - 1] = { start: last.start, end: Math.max(last.end, end) };
  }
  return joined;
}

/** Of spans in order, those that overlap no earlier one. */
export function withoutOverlaps<Kept extends Span>(spans: readonly Kept[]): Kept[] {
  let passed = 0;
  return spans.filter(({ start, end }) => start >= passed && ((passed = end), true));
}

/** Of the spans, those that overlap none of the others. Both lists are in order. */
export function clearOf<Kept extends Span>(others: readonly Span[], spans: readonly Kept[]): Kept[] {
  let next = 0;
  return spans.filter(({ start, end }) => {
    while ((others[next]?.end ?? Infinity) <= start) next++;
    return (others[next]?.start ?? Infinity) >= end;
  });
}

/** How many items two lists or texts both start with, and then how many both end with. */
export function sharedEnds(left: ArrayLike<string>, right: ArrayLike<string>): [head: number, tail: number] {
  const shortest = Math.min(left.length, right.length);
  let [head, tail] = [0, 0];
  while (head < shortest && left[head] === right[head]) head++;
  while (tail < shortest - head && left[left.length - 1 - tail] === right[right.length - 1 - tail]) tail++;
  return [head, tail];
}

/** What is left of two texts without the whole characters that both start and end with. */
export function differingSpans(left: string, right: string): [Span, Span] {
  const splitsPair = (text: string, index: number): boolean => (text.codePointAt(index - 1) ?? 0) > 0xffff;
  let [head, tail] = sharedEnds(left, right);
  if (splitsPair(left, head) || splitsPair(right, head)) head--;
  if (splitsPair(left, left.length - tail) || splitsPair(right, right.length - tail)) tail--;
  return [
    { start: head, end: left.length - tail },
    { start: head, end: right.length - tail },
  ];
}

/** The same splice in the text that `locate` leads to, perhaps spelled another way there. */
export function moveSplice(splice: Splice, locate: Locator, text: string = splice.text): Splice {
  const { start, end } = locate(splice);
  return { start, end, text };
}

const PIECES_PER_BLOCK = 4096;

/** Joins many short strings. Plain `+=` is as quick, but keeps some 30 bytes for each of them. */
export class TextBuilder {
  #blocks = "";
  #tail = "";
  #pieces = 0;

  add(piece: string): void {
    if (!piece) return;
    if (++this.#pieces % PIECES_PER_BLOCK) {
      this.#tail += piece;
    } else {
      // join makes one flat string, which frees the pieces.
      this.#blocks += [this.#tail, piece].join("");
      this.#tail = "";
    }
  }

  finish(last: string): string {
    return this.#blocks + this.#tail + last;
  }
}

/** The splices must be in order and apart. With `within`, only that stretch of the result is given. */
export function applySplices(
  text: string,
  splices: Iterable<Splice>,
  within: Span = { start: 0, end: text.length },
): string {
  const output = new TextBuilder();
  let copied = within.start;
  for (const splice of splices) {
    output.add(text.slice(copied, splice.start));
    output.add(splice.text);
    copied = splice.end;
  }
  return output.finish(text.slice(copied, within.end));
}

/** One splice for each match of a global pattern, in a text that starts at `offset`. */
export function spliceMatches(
  text: string,
  offset: number,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): Splice[] {
  // `matchAll` copies its pattern, which costs more than a search of a short text.
  if (text.search(pattern) < 0) return [];
  return Array.from(text.matchAll(pattern), (match) => ({
    start: offset + match.index,
    end: offset + match.index + match[0].length,
    text: replace(match),
  }));
}

/**
 * Maps spans of `applySplices(text, splices)` back to the text, and then adds `offset`. A span that touches a
 * splice's new text covers all of its old text; deleted text at a span's edge stays outside it.
 */
export function locatorThrough(text: string, splices: () => Iterable<Splice>, offset: number = 0): Locator {
  let origins: Origins | undefined;
  return ({ start, end }) => {
    const { starts, ends } = (origins ??= originsOf(text, splices()));
    const last = offset + (ends[end] ?? text.length);
    return { start: start < end ? offset + (starts[start] ?? text.length) : last, end: last };
  };
}

/** For each index of a spliced text, where a span that starts or ends there did so before. */
interface Origins {
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
}

function doubled(numbers: Uint32Array): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

function originsOf(text: string, splices: Iterable<Splice>): Origins {
  let starts = new Uint32Array(text.length + 1);
  let ends = new Uint32Array(text.length + 1);
  let length = 0;
  let copied = 0;
  const add = (start: number, end: number): void => {
    if (length + 1 === ends.length) [starts, ends] = [doubled(starts), doubled(ends)];
    if (length === 0) ends[0] = start;
    starts[length] = start;
    ends[++length] = end;
  };
  for (const splice of splices) {
    for (; copied < splice.start; copied++) add(copied, copied + 1);
    for (let unit = 0; unit < splice.text.length; unit++) add(splice.start, splice.end);
    copied = splice.end;
  }
  for (; copied < text.length; copied++) add(copied, copied + 1);
  return { starts, ends };
}

/** The line that `index` lies in, without its LF. */
export function lineAround(text: string, index: number): Span {
  const end = text.indexOf("\n", index);
  return { start: index && text.lastIndexOf("\n", index - 1) + 1, end: end < 0 ? text.length : end };
}
