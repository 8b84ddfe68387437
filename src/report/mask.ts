// Keeps passwords out of what a report shows. No other file of a report calls the scanner.
import type { Excerpt } from "../inspect/diff/diff.ts";
import type { Finding } from "../inspect/types.ts";
import { isPasswordName, onlyNames } from "../secrets/names.ts";
import { findSecrets } from "../secrets/scanner.ts";
import { applySplices, slice, type Span } from "../url/spans.ts";

/** Replaces each secret UTF-16 unit with a bullet, so that all indexes still hold. */
export type Mask = (text: string) => string;

const BULLET = "•";
/** Tokens stay, since they are what people come to inspect. */
const PASSWORDS = onlyNames(isPasswordName);

export const maskSecrets: Mask = (text) =>
  applySplices(
    text,
    findSecrets(text, PASSWORDS).map((span) => ({
      ...span,
      text: slice(text, span).replace(/[^\r\n]/g, BULLET),
    })),
  );
export const hasSecret = (text: string): boolean => maskSecrets(text) !== text;
export const hasBullets = (text: string): boolean => text.includes(BULLET);
const maskAll: Mask = (text) => BULLET.repeat(text.length);

/** A URL, or a text made from one, and the same as it may be shown. */
export interface Masked {
  readonly url: string;
  readonly shown: string;
}

export const maskUrl = (url: string, hidesSecrets: boolean): Masked => ({
  url,
  shown: hidesSecrets ? maskSecrets(url) : url,
});

const bulletRuns = (shown: string): RegExpExecArray[] => [...shown.matchAll(/•+/g)];

/** A text after a fix. That may have escaped what gave a password away, as in `-u%20admin:1234`. */
export function maskFixed(
  fixed: string,
  { url, shown }: Masked,
  hidesSecrets: boolean = url !== shown,
): Masked {
  const masked = maskUrl(fixed, hidesSecrets);
  const runs = bulletRuns(shown);
  if (url === shown || bulletRuns(masked.shown).length >= runs.length) return masked;
  const spellings = runs.map(({ 0: { length }, index }) =>
    url
      .slice(index, index + Math.min(length, 256))
      .replace(/[^a-z\d]/gi, "(?:(?:%\\w\\w){1,4}|[^a-z\\d%]|%)"),
  );
  return { url: fixed, shown: masked.shown.replace(new RegExp(spellings.join("|"), "g"), maskAll) };
}

/** The mask for a name or a value by itself, which may be a password or only contain one. */
export function maskOfField(real: string, shown: string): Mask | undefined {
  if (real === shown) return undefined;
  return shown === maskAll(shown) || !hasSecret(real) ? maskAll : maskSecrets;
}

/** Where a `?` or `&` in a password misleads the parser, a parameter's name is a piece of that password. */
export function shownName(name: string, { url, shown }: Masked): string {
  if (url === shown) return name;
  return url.includes(name) && !shown.includes(name) ? maskAll(name) : maskSecrets(name);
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
 * The decoded excerpt of the input's `span`, as it may be shown. Where the span touches a password, the masked
 * input stands in: out of its URL, a password may not look like one.
 */
export function shownExcerpt(decoded: Excerpt | undefined, span: Span, { url, shown }: Masked): Excerpt {
  if (decoded && url === shown) return decoded;
  const around = slice(shown, { start: Math.max(0, span.start - 1), end: span.end + 1 });
  if (!decoded || decoded.text === url || hasBullets(around)) return { ...span, text: shown };
  return { ...decoded, text: maskSecrets(decoded.text) };
}
