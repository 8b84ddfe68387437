// Remembers secrets, to find them again where nothing else gives them away.
import { detached } from "../url/remembering.ts";
import type { Secret } from "./scanner.ts";

const MIN_COPY_LENGTH = 8;
const MAX_COPY_LENGTH = 4096;
/** Of spellings, and of their characters. Once either is reached, those from before the last time are forgotten. */
const GENERATION_SIZE = 10_000;
const GENERATION_LENGTH = 1_000_000;

/** Any eight characters cover four that start at a multiple of five, so only those are looked up. */
const STRIDE = 5;
const HASH_BITS = 18;

function hashAt(text: string, index: number): number {
  const four =
    text.charCodeAt(index) ^
    (text.charCodeAt(index + 1) << 8) ^
    (text.charCodeAt(index + 2) << 16) ^
    (text.charCodeAt(index + 3) << 24);
  return Math.imul(four, 0x9e3779b1) >>> (32 - HASH_BITS);
}

/** The hot loop, by itself so that it stays optimized. */
function nextHit(text: string, from: number, offsets: Uint8Array): number {
  for (let index = from; index + 4 <= text.length; index += STRIDE)
    if (offsets[hashAt(text, index)]) return index;
  return -1;
}

function spellingsOf(value: string): Set<string> {
  let plain = value;
  try {
    plain = decodeURIComponent(value);
  } catch {
    // It is no URL's, then.
  }
  const encoded = plain.isWellFormed() ? encodeURIComponent(plain) : plain;
  return new Set(
    [value, encoded, JSON.stringify(plain).slice(1, -1), plain].filter(
      (text) => !/[\r\n]|(?<!\\)"|\\$/.test(text),
    ),
  );
}

/** To replace a number of JSON would break it. */
const isJsonNumber = (text: string, start: number): boolean =>
  /^[\d.]*\s*[,\]}]/.test(text.slice(start, start + 64)) &&
  /(?:":|[[,]|^)\s*[\d.-]*$/.test(text.slice(Math.max(0, start - 64), start).replace(/^[^]*\n/, ""));

export class Copies {
  /** Each spelling, and the place in the whole input after which it is a copy. */
  #recent = new Map<string, number>();
  #older = new Map<string, number>();
  #recentLength = 0;
  /** By their first characters, longest first. */
  #lengths = new Map<string, number[]>();
  /** By the hash of four characters, a bit for each offset at which a spelling has them. */
  #offsets: Uint8Array | undefined;

  remember(value: string, place: number): void {
    if (value.length < MIN_COPY_LENGTH || value.length > MAX_COPY_LENGTH) return;
    if ((this.#recent.get(value) ?? Infinity) <= place) return;
    for (const spelling of spellingsOf(value)) {
      if (spelling.length < MIN_COPY_LENGTH || (this.#recent.get(spelling) ?? Infinity) <= place) continue;
      const own = detached(spelling);
      this.#recent.set(own, Math.min(place, this.#older.get(own) ?? place));
      this.#recentLength += own.length;
      this.#index(own);
    }
  }

  /** `offset` is the text's place in the whole input. */
  find(text: string, offset: number): Secret[] {
    const offsets = this.#offsets;
    const copies: Secret[] = [];
    for (let index = 0; offsets && (index = nextHit(text, index, offsets)) >= 0; index += STRIDE) {
      for (
        let bits = offsets[hashAt(text, index)] ?? 0, start = index;
        bits > 0 && start >= 0;
        bits >>= 1, start--
      ) {
        const value = bits & 1 ? this.#copyAt(text, start, offset) : undefined;
        if (value) copies.push({ start, end: start + value.length, kind: "copy", value });
      }
    }
    if (this.#recent.size >= GENERATION_SIZE || this.#recentLength >= GENERATION_LENGTH) this.#forgetOlder();
    return copies;
  }

  #copyAt(text: string, start: number, offset: number): string | undefined {
    for (const length of this.#lengths.get(text.slice(start, start + MIN_COPY_LENGTH)) ?? []) {
      const value = text.slice(start, start + length);
      const place = this.#recent.get(value) ?? this.#older.get(value) ?? Infinity;
      // After a backslash, the first character is half of an escape.
      if (place < offset + start && text[start - 1] !== "\\" && !isJsonNumber(text, start)) return value;
    }
    return undefined;
  }

  #index(spelling: string): void {
    const offsets = (this.#offsets ??= new Uint8Array(1 << HASH_BITS));
    for (let offset = 0; offset < STRIDE; offset++) {
      const hash = hashAt(spelling, offset);
      offsets[hash] = (offsets[hash] ?? 0) | (1 << offset);
    }
    const start = spelling.slice(0, MIN_COPY_LENGTH);
    const lengths = this.#lengths.get(start) ?? [];
    if (!lengths.includes(spelling.length))
      this.#lengths.set(
        start,
        [...lengths, spelling.length].sort((left, right) => right - left),
      );
  }

  #forgetOlder(): void {
    [this.#older, this.#recent, this.#recentLength, this.#lengths] = [this.#recent, new Map(), 0, new Map()];
    this.#offsets?.fill(0);
    for (const spelling of this.#older.keys()) this.#index(spelling);
  }
}
