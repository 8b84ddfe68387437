// Passwords, hidden from whoever looks at the screen.
import type { Finding } from "../../inspect/types.ts";
import { BULLET, maskPasswords } from "../../text/mask.ts";

/** Replaces each secret UTF-16 unit with a bullet, so that all indexes still hold. */
export type Mask = (text: string) => string;

const maskAll: Mask = (text) => BULLET.repeat(text.length);

/** The mask for a name or a value by itself, which may be a password or only contain one. */
export function maskOfField(real: string, shown: string): Mask | undefined {
  if (real === shown) return undefined;
  return shown === maskAll(shown) || maskPasswords(real) === real ? maskAll : maskPasswords;
}

/** A URL, and the same URL as it may be shown, which has the same length. */
export interface Masked {
  readonly url: string;
  readonly shown: string;
}

/** Where a `?` or `&` in a password misleads the parser, a parameter's name is a piece of that password. */
export function shownName(name: string, { url, shown }: Masked): string {
  if (url === shown) return name;
  return url.includes(name) && !shown.includes(name) ? maskAll(name) : maskPasswords(name);
}

/** A finding's words must not quote what the mask hides. */
export function withoutSecrets(finding: Finding, masked: Masked): Finding {
  const { code, details, index } = finding;
  if (code === "truncated") {
    const survived = masked.shown[index] === BULLET ? "" : shownName(details.survived, masked);
    return { ...finding, details: { survived } };
  }
  if (!details || !("name" in details)) return finding;
  return { ...finding, details: { ...details, name: shownName(details.name, masked) } } as Finding;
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
