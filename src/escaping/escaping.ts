// A container's own escaping, such as &amp; or \/, as opposed to that of the URLs in it.
import {
  applySplices,
  byStart,
  locatorFrom,
  locatorThrough,
  moveSplice,
  slice,
  spliceMatches,
  withoutOverlaps,
  type Locator,
  type Span,
  type Splice,
} from "../url/spans.ts";

export interface Escaping {
  /** The splices that turn what is written into what is meant. */
  readonly unescape: (written: string) => Splice[];
  /** What to write in the place of `written` so that it means `text`. Undefined if that cannot stand there. */
  readonly rewrite: (written: string, text: string) => string | undefined;
  /** For an escaping with state, such as a shell's open quote: the one in force after this text. */
  readonly after?: ((written: string) => Escaping) | undefined;
  /** For such an escaping: what opens and what closes the quote that is in force. */
  readonly marks?: readonly [open: string, close: string] | undefined;
  /** What to write for a passage with nothing left in it, where that would otherwise vanish, as a shell's word does. */
  readonly empty?: string | undefined;
}

/** A link, a cell or a string, as it is written in a text. */
export interface Passage extends Span {
  readonly escaping: Escaping;
}

export const VERBATIM: Escaping = { unescape: () => [], rewrite: (_, text) => text };

export const unescaped = (written: string, escaping: Escaping): string =>
  applySplices(written, escaping.unescape(written));

/** What a passage says, with its escaping undone. */
export const meaningOf = (text: string, passage: Passage): string =>
  unescaped(slice(text, passage), passage.escaping);

/** Maps a span of a passage's meaning to the text. */
export function locatorIn(text: string, passage: Passage): Locator {
  const written = slice(text, passage);
  const escapes = passage.escaping.unescape(written);
  if (escapes.length === 0) return locatorFrom(passage.start);
  return locatorThrough(written, () => escapes, passage.start);
}

/** The escaping in force at each index of a passage. Ask in rising order. */
export function escapingsIn(text: string, { start, escaping }: Passage): (index: number) => Escaping {
  return (index) => {
    escaping = escaping.after?.(text.slice(start, index)) ?? escaping;
    start = index;
    return escaping;
  };
}

/** One escaping inside another, as in HTML that a JSON string quotes. */
export function nested(outer: Escaping, inner: Escaping): Escaping {
  if (outer === VERBATIM || inner === VERBATIM) return outer === VERBATIM ? inner : outer;
  const after = (written: string): Escaping =>
    nested(outer.after?.(written) ?? outer, inner.after?.(unescaped(written, outer)) ?? inner);
  const spelled = (mark: string): string => outer.rewrite("", mark) ?? mark;
  return {
    unescape(written) {
      const own = outer.unescape(written);
      const locate = locatorThrough(written, () => own);
      const deeper = inner.unescape(applySplices(written, own));
      if (own.length === 0) return deeper;
      // An inner escape takes in the outer ones that spell it. The sort is stable, so it comes before them.
      return withoutOverlaps([...deeper.map((splice) => moveSplice(splice, locate)), ...own].sort(byStart));
    },
    rewrite(written, text) {
      const between = inner.rewrite(unescaped(written, outer), text);
      return between === undefined ? undefined : outer.rewrite(written, between);
    },
    after: (outer.after ?? inner.after) && after,
    marks: inner.marks ? [spelled(inner.marks[0]), spelled(inner.marks[1])] : outer.marks,
    empty: inner.empty ? outer.rewrite("", inner.empty) : outer.empty,
  };
}

export interface Edit extends Splice {
  /** Where the text stood before, if it is only moved. Its spelling then moves with it. */
  readonly from?: Span;
}

/** What leaves one state of an escaping and enters another. */
const transition = ({ marks: from }: Escaping, { marks: to }: Escaping): string =>
  from && to && from[0] !== to[0] ? from[1] + to[0] : "";

/** Turns edits of a passage's meaning, in order, into splices of the text. No byte between them changes. */
export function writeBack(text: string, passage: Passage, edits: readonly Edit[]): Splice[] {
  const locate = locatorIn(text, passage);
  const places = edits.map((edit) => ({
    ...locate(edit),
    text: edit.text,
    from: edit.from && locate(edit.from),
  }));
  const bounds = passage.escaping.after
    ? places.flatMap(({ start, end, from }) => [start, end, ...(from ? [from.start, from.end] : [])])
    : [];
  const escapingAt = escapingsIn(text, passage);
  const states = new Map(
    bounds.sort((left, right) => left - right).map((index) => [index, escapingAt(index)]),
  );
  const stateAt = (index: number): Escaping => states.get(index) ?? passage.escaping;
  const splices = places.map(({ start, end, text: meaning, from }) => ({
    start,
    end,
    // Moved text keeps the quotes that it stood in, so a shell's `$KEY` stays a variable.
    text: from
      ? transition(stateAt(start), stateAt(from.start)) +
        slice(text, from) +
        transition(stateAt(from.end), stateAt(end))
      : (stateAt(start).rewrite(text.slice(start, end), meaning) ?? meaning),
  }));
  const { start, end } = passage;
  const { empty } = passage.escaping;
  const growth = splices.reduce((sum, splice) => sum + splice.text.length - (splice.end - splice.start), 0);
  return empty && growth < 0 && growth === start - end ? [{ start, end, text: empty }] : splices;
}

/** The same escaping, in a place where only some texts fit. */
export function restricted({ unescape, rewrite }: Escaping, fits: (written: string) => boolean): Escaping {
  return {
    unescape,
    rewrite(written, text) {
      const result = rewrite(written, text);
      return result !== undefined && fits(result) ? result : undefined;
    },
  };
}

export interface EscapeRules {
  /** Global. It may match more than escapes, if `decode` returns those matches unchanged. */
  readonly pattern: RegExp;
  readonly decode: (escape: string) => string;
  readonly encode: (text: string) => string;
}

/**
 * Writes `text` as `written` spells it. Their common start and end are copied. In between, the nth `&` is
 * spelled as the nth `&` was, and so on for each character: unlike a diff, that takes linear time.
 */
function respell(
  written: string,
  escapes: readonly Splice[],
  text: string,
  encode: EscapeRules["encode"],
): string {
  // For each character or escape: how it is written, and what it means.
  const spellings: string[] = [];
  const meanings: string[] = [];
  let copied = 0;
  const addPlain = (end: number): void => {
    for (const char of written.slice(copied, end)) {
      spellings.push(char);
      meanings.push(char);
    }
  };
  for (const escape of escapes) {
    addPlain(escape.start);
    spellings.push(slice(written, escape));
    meanings.push(escape.text);
    copied = escape.end;
  }
  addPlain(written.length);

  let changed = text;
  let first = 0;
  let last = meanings.length;
  for (let meant; (meant = meanings[first]) && changed.startsWith(meant); first++)
    changed = changed.slice(meant.length);
  for (let meant; last > first && (meant = meanings[last - 1]) && changed.endsWith(meant); last--)
    changed = changed.slice(0, -meant.length);

  const stacks = new Map<string | undefined, (string | undefined)[]>();
  for (let index = last - 1; index >= first; index--) {
    const stack = stacks.get(meanings[index]) ?? [];
    stack.push(spellings[index]);
    stacks.set(meanings[index], stack);
  }
  const middle = changed.replace(/[^]/gu, (char) => {
    const stack = stacks.get(char) ?? [];
    return (stack.length > 1 ? stack.pop() : stack[0]) ?? encode(char);
  });
  return spellings.slice(0, first).join("") + middle + spellings.slice(last).join("");
}

/** An escaping that keeps the author's spelling of whatever stays: `&#38;` does not become `&amp;`. */
export function escapingOf({ pattern, decode, encode }: EscapeRules): Escaping {
  const unescape = (written: string): Splice[] =>
    spliceMatches(written, 0, pattern, ([escape]) => decode(escape)).filter(
      (splice) => splice.text !== slice(written, splice),
    );
  return {
    unescape,
    rewrite(written, text) {
      const respelled =
        written === "" || text === "" ? encode(text) : respell(written, unescape(written), text, encode);
      // A plain character can start an escape once its neighbours have changed.
      return applySplices(respelled, unescape(respelled)) === text ? respelled : encode(text);
    },
  };
}
