// Text as people see it: what is visible, and characters where a string counts UTF-16 units.

/** Takes no room on a line: controls, default-ignorable characters, and line and paragraph separators. */
export const ZERO_WIDTH_CLASS = "[\\p{Cc}\\p{DI}\\p{Zl}\\p{Zp}]";

/** Cannot be told by looking: those, spaces of any width, and format, private-use and non-characters. */
export const INVISIBLE: RegExp = /[\p{Cc}\p{DI}\p{Z}\p{Cf}\p{Cs}\p{Co}\p{NChar}]/u;

export const NON_ASCII: RegExp = /[^\0-\x7f]/;

export const isVisibleNonAscii = (text: string): boolean => text > "\x7f" && !INVISIBLE.test(text);

export const isSurrogate = (unit: number): boolean => unit >= 0xd800 && unit <= 0xdfff;

/** `U+6771` for 東. */
export const codePointLabel = (char: string): string =>
  `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;

export function countCharacters(text: string): number {
  if (!/[\ud800-\udbff]/.test(text)) return text.length;
  let count = 0;
  for (let index = 0; index < text.length; count++) index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return count;
}

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export function positionOf(text: string, index: number): Position {
  let line = 1;
  let start = 0;
  for (let feed; (feed = text.indexOf("\n", start)) >= 0 && feed < index; start = feed + 1) line++;
  return { line, column: countCharacters(text.slice(start, index)) + 1 };
}

/** Where a text ends that starts at `start`. */
export function positionAfter(start: Position, text: string): Position {
  const { line, column } = positionOf(text, text.length);
  return { line: start.line + line - 1, column: line > 1 ? column : start.column + column - 1 };
}

/** For many indexes of a file, quickest in rising order. As in editors, a lone CR ends a line too. */
export function positionsIn(text: string): (index: number) => Position {
  let last = { index: 0, position: { line: 1, column: 1 } };
  return (index) => {
    if (index < last.index) last = { index: 0, position: { line: 1, column: 1 } };
    const between = text.slice(last.index, index + 1).replace(/\r(?=[^\n])/g, "\n");
    last = { index, position: positionAfter(last.position, between.slice(0, index - last.index)) };
    return last.position;
  };
}
