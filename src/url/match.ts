// A search that starts at an index: there alone with a sticky pattern, and from there on with a global one.

export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export const textAt = (pattern: RegExp, text: string, index: number): string | undefined =>
  matchAt(pattern, text, index)?.[0];

/** Where the match ends, or `index` if there is none. */
export function endAt(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : index;
}
