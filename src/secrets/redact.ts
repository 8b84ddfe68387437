// Replaces the secrets of a text, whole or as it streams by.
import { applySplices, slice } from "../url/spans.ts";
import { Copies } from "./copies.ts";
import { defaultRules, type Rules } from "./names.ts";
import { isNoSecret, merged, replacementOf, scanText, type Secret } from "./scanner.ts";

export interface RedactOptions {
  /** More names to hide, as globs in any letter case. */
  also?: readonly string[] | undefined;
  /** Names whose values stay. */
  keep?: readonly string[] | undefined;
}

/** Enough for the `name` that stands some lines above its `value`. */
const CONTEXT_LENGTH = 512;

/** The length of the last lines that the next one may complete: a mail's soft breaks, or a `value` before its `name`. */
export const unfinishedLines = (text: string): number =>
  /(?<=^|\n)(?:(?:.{60,76}=\r?\n)+|(?<!"name".*\n)\s*"value": ?".*",\r?\n)$/.exec(text)?.[0].length ?? 0;

/** Takes a text in pieces of whole lines. */
export class Redactor {
  readonly #copies = new Copies();
  readonly #onSecret: ((secret: Secret) => void) | undefined;
  /** The end of the text so far, as far as it says how to read what follows. */
  #context = "";
  #offset = 0;

  constructor(onSecret?: (secret: Secret) => void) {
    this.#onSecret = onSecret;
  }

  /** `cells` are secrets of `lines` that only their place in a table gives away. */
  redact(lines: string, rules: Rules, cells: readonly Secret[] = []): string {
    const known = this.#context.length;
    const text = this.#context + lines;
    const offset = this.#offset - known;
    const { secrets, openGroup = Infinity } = scanText(text, rules);
    for (const cell of cells)
      if (!isNoSecret(cell)) secrets.push({ ...cell, start: known + cell.start, end: known + cell.end });
    const found = merged(secrets);
    // Not the half of a secret that an inner reading found.
    const starts = new Set(found.map(({ start }) => start));
    for (const { start, end, value, kind } of secrets)
      if (start >= known && kind !== "kept" && (starts.has(start) || kind === "jwt"))
        this.#copies.remember(value, offset + end - 1);
    const all = merged(secrets.concat(this.#copies.find(text, offset))).filter(({ start }) => start >= known);
    for (const secret of all) this.#onSecret?.(secret);

    const from = Math.max(0, Math.min(openGroup, text.length - CONTEXT_LENGTH));
    const lineStart = text.lastIndexOf("\n", from) + 1;
    this.#context = text.slice(
      from - lineStart > CONTEXT_LENGTH ? text.indexOf("\n", from) + 1 || text.length : lineStart,
    );
    this.#offset += lines.length;
    const splices = all.map(({ start, end }) => ({
      start,
      end,
      text: replacementOf(slice(text, { start, end })),
    }));
    return splices.length > 0 ? applySplices(text, splices, { start: known, end: text.length }) : lines;
  }
}

function checkGlobs(globs: unknown, name: string): void {
  if (!Array.isArray(globs) || globs.some((glob) => typeof glob !== "string"))
    throw new TypeError(`${name} must be an array of strings`);
}

/**
 * Replaces passwords, tokens, cookies and their later copies with `REDACTED`, under any layers of escaping.
 * Nothing else changes, so JSON stays JSON.
 */
export function redact(text: string, { also = [], keep = [] }: RedactOptions = {}): string {
  if (typeof text !== "string") throw new TypeError("text must be a string");
  checkGlobs(also, "also");
  checkGlobs(keep, "keep");
  return new Redactor().redact(text, defaultRules(also, keep));
}
