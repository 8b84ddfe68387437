// Typing in a box that shows bullets in place of passwords.

/**
 * The real text after someone edited its `masked` form into `edited`.
 * The caret stands after what was typed, which tells one bullet from the next.
 */
export function editBehindMask(text: string, masked: string, edited: string, caret: number): string {
  const shorter = Math.min(masked.length, edited.length);
  let tail = 0;
  while (tail < Math.min(shorter, edited.length - caret) && masked.at(-1 - tail) === edited.at(-1 - tail))
    tail++;
  let head = 0;
  while (head < shorter - tail && masked[head] === edited[head]) head++;
  return text.slice(0, head) + edited.slice(head, edited.length - tail) + text.slice(text.length - tail);
}
