// Keeps a masked URL's passwords out of what a report says about it.
import { BULLET, maskPasswords } from "../secrets/mask.ts";
import { applyFixes } from "./repair.ts";
import type { Finding } from "./types.ts";

/** A URL, and the same URL as it may be shown, which has the same length. */
export interface Masked {
  readonly url: string;
  readonly shown: string;
}

/** Where a `?` or `&` in a password misleads the parser, a parameter's name is a piece of that password. */
export function shownName(name: string, { url, shown }: Masked): string {
  if (url === shown) return name;
  return url.includes(name) && !shown.includes(name) ? BULLET.repeat(name.length) : maskPasswords(name);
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

/** The URL with one fix applied, as it may be shown. */
export function shownFixed(finding: Finding, { url, shown }: Masked): string {
  const fixed = applyFixes(url, [finding]);
  return url === shown ? fixed : maskPasswords(fixed);
}
