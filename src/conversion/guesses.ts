// Which lines of a text or of a file were read by a guess, and in which charsets.
import type { Charsets } from "../charsets/catalog.ts";
import { firstFault } from "../codec/charset.ts";
import { utf8 } from "../codec/utf8.ts";
import { unifyEscapes } from "../readable/unify.ts";
import { hasShift } from "../url/values.ts";
import { charsetsUsed, convert, innermost } from "./convert.ts";
import { charsetOf, UTF_8, type Settings } from "./settings.ts";

const LISTED_LINES = 3;

export interface Guess {
  /** The one with most lines first. */
  readonly charsets: readonly string[];
  readonly firstLines: readonly number[];
  readonly hasMoreLines: boolean;
}

export class GuessTally {
  readonly #settings: Settings;
  readonly #charsets: Charsets;
  readonly #counts = new Map<string, number>();
  /** One more than are listed. */
  readonly #lines = new Set<number>();

  constructor(settings: Settings, charsets: Charsets) {
    this.#settings = settings;
    this.#charsets = charsets;
  }

  see(line: string, lineNumber: () => number): void {
    const [settings, charsets, counts] = [this.#settings, this.#charsets, this.#counts];
    if (charsetOf(settings) !== "auto") return;
    const inner = innermost(
      settings.direction === "readable" ? unifyEscapes(line, false)[0] : line,
      settings,
    );
    if (!firstFault(inner, utf8).fault && !hasShift(inner)) return;
    const legacy = charsetsUsed(inner, settings, charsets).filter((name) => name !== UTF_8);
    if (legacy.length === 0) return;
    const listsLine = this.#lines.size <= LISTED_LINES;
    if (listsLine || legacy.some((name) => !counts.has(name))) {
      // Readable leaves some values that have a charset, such as one byte in prose.
      if (convert(line, settings, charsets) === convert(line, { ...settings, charset: UTF_8 }, charsets))
        return;
      if (listsLine) this.#lines.add(lineNumber());
    }
    for (const name of legacy) counts.set(name, (counts.get(name) ?? 0) + 1);
  }

  get guess(): Guess | undefined {
    if (this.#lines.size === 0) return undefined;
    return {
      charsets: [...this.#counts].sort(([, left], [, right]) => right - left).map(([name]) => name),
      firstLines: [...this.#lines].slice(0, LISTED_LINES),
      hasMoreLines: this.#lines.size > LISTED_LINES,
    };
  }
}
