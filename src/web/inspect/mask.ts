// Passwords, hidden from whoever looks at the screen.
import { BULLET, maskPasswords } from "../../secrets/mask.ts";

/** Replaces each secret UTF-16 unit with a bullet, so that all indexes still hold. */
export type Mask = (text: string) => string;

const maskAll: Mask = (text) => BULLET.repeat(text.length);

/** The mask for a name or a value by itself, which may be a password or only contain one. */
export function maskOfField(real: string, shown: string): Mask | undefined {
  if (real === shown) return undefined;
  return shown === maskAll(shown) || maskPasswords(real) === real ? maskAll : maskPasswords;
}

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
