// A textarea cannot hold the input as it is: it turns CRLF and CR into LF, and takes seconds to lay out a
// megabyte. So it shows a copy, with the middle of a long text folded away, and its edits are mapped back.
import { applySplices, type Span, type Splice } from "../../url/spans.ts";
import { characterStart } from "./characters.ts";

const LONG_TEXT_UNITS = 40_000;
const EDGE_UNITS = 1_000;
const FOLD_MARK = "\n[…]\n";

export interface BoxText {
  readonly text: string;
  /** The stretch that the mark stands for. */
  readonly fold?: Span | undefined;
}

export const isLong = (text: string): boolean => text.length > LONG_TEXT_UNITS;

export const asInTextarea = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Moves an index out of a surrogate pair or a CRLF. */
const boundaryNear = (text: string, index: number): number =>
  text.startsWith("\r\n", index - 1) ? index - 1 : characterStart(text, index);

export const foldOf = (text: string): Span | undefined =>
  isLong(text)
    ? { start: boundaryNear(text, EDGE_UNITS), end: boundaryNear(text, text.length - EDGE_UNITS) }
    : undefined;

/** The textarea's value. */
export const shownText = ({ text, fold }: BoxText): string =>
  fold
    ? asInTextarea(text.slice(0, fold.start)) + FOLD_MARK + asInTextarea(text.slice(fold.end))
    : asInTextarea(text);

/** Where an index of the text lies in the textarea's value. One inside the fold lies at the mark. */
export function shownIndex({ text, fold }: BoxText, index: number): number {
  if (fold && index >= fold.end) return shownText({ text: text.slice(0, index), fold }).length;
  return asInTextarea(text.slice(0, Math.min(index, fold?.start ?? index))).length;
}

/** The index that lies `units` of the textarea's value after `from`. */
function advance(text: string, from: number, units: number): number {
  let index = from + units;
  for (let at = from - 1; (at = text.indexOf("\r\n", at + 1)) >= 0 && at < index;) index++;
  return index;
}

/** Where a span of the textarea's value lies in the text. It takes in the fold only with all of the mark. */
export function exactSpan(box: BoxText, { start, end }: Span): Span {
  const { text, fold } = box;
  if (!fold) return { start: advance(text, 0, start), end: advance(text, 0, end) };
  const markStart = shownIndex(box, fold.start);
  const markEnd = markStart + FOLD_MARK.length;
  const exact = (index: number): number =>
    index >= markEnd || start > markStart
      ? advance(text, fold.end, Math.max(0, index - markEnd))
      : advance(text, 0, Math.min(index, markStart));
  return { start: exact(start), end: exact(end) };
}

export function commonPrefixLength(left: string, right: string): number {
  let length = 0;
  while (length < left.length && left.charCodeAt(length) === right.charCodeAt(length)) length++;
  return length;
}

/**
 * The one splice that turns `before` into `after`. Two texts alone leave it open where `aa` became `a`, so it
 * starts no later than `selectionStart` did, and its new text reaches at least to the `caret`.
 */
export function spliceBetween(before: string, after: string, selectionStart: number, caret: number): Splice {
  const longest = Math.min(before.length, after.length - caret);
  let kept = 0;
  while (kept < longest && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  const end = before.length - kept;
  const start = Math.min(commonPrefixLength(before, after), selectionStart, end, after.length - kept);
  return { start, end, text: after.slice(start, after.length - kept) };
}

/** The real text after its `masked` form was edited. The caret tells one bullet from the next. */
export const editBehindMask = (text: string, masked: string, edited: string, caret: number): string =>
  applySplices(text, [spliceBetween(masked, edited, masked.length, caret)]);

/** Takes a splice from `exactSpan`, which lies before the fold, after it or around it. */
export function spliced({ text, fold }: BoxText, splice: Splice): BoxText {
  const edited = applySplices(text, [splice]);
  if (isLong(splice.text) || (fold && splice.start <= fold.start && splice.end >= fold.end)) {
    return { text: edited, fold: foldOf(edited) };
  }
  const shift = fold && splice.end <= fold.start ? edited.length - text.length : 0;
  return { text: edited, fold: fold && { start: fold.start + shift, end: fold.end + shift } };
}

/** For a box that never folds: the text, with a span of the textarea's value replaced. */
export const replaceShown = (text: string, shown: Splice): string =>
  applySplices(text, [{ ...exactSpan({ text }, shown), text: shown.text }]);

/** For a box that never folds: repeats on the text the edit that left the textarea with `value`. */
export function followEdit(text: string, value: string): string {
  const edited = replaceShown(text, spliceBetween(asInTextarea(text), value, text.length, 0));
  // An edit can bring a lone CR and an LF together, which would make one line end of two.
  return asInTextarea(edited) === value ? edited : value;
}

/** What Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y ask of a box that keeps its own history. */
export function historyKeyOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  const { key, ctrlKey, metaKey, shiftKey, altKey, isComposing } = event;
  if (!(ctrlKey || metaKey) || altKey || isComposing) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key.toLowerCase() === "y" && ctrlKey ? "redo" : undefined;
}
