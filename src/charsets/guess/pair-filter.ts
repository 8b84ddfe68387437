// A Bloom filter of pairs of characters: under 10 bits a member, with a false-positive rate of 1%.
import { fromBase64 } from "@exodus/bytes/base64.js";

export const BITS_PER_PAIR = 9.5;
const PROBES = 6;

function hash(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 16), 0x7feb352d);
  return Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b) >>> 4;
}

export class PairFilter {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  static fromBase64(text: string): PairFilter {
    return new PairFilter(fromBase64(text));
  }

  has(first: number, second: number): boolean {
    if (this.bytes.length === 0) return false;
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = this.#bitOf(first, second, probe);
      if (!((this.bytes[bit >> 3] ?? 0) & (1 << (bit & 7)))) return false;
    }
    return true;
  }

  add(first: number, second: number): void {
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = this.#bitOf(first, second, probe);
      this.bytes[bit >> 3] = (this.bytes[bit >> 3] ?? 0) | (1 << (bit & 7));
    }
  }

  #bitOf(first: number, second: number, probe: number): number {
    return hash(hash(first * PROBES + probe) ^ second) % (this.bytes.length * 8);
  }
}
