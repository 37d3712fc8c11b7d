import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Seeds are 30 bits, which is six characters of a code. */
export const SEED_RANGE = 2 ** 30;

/** Seeded random numbers. Codes depend on every number drawn, so the sequence must never change. */
export class Random {
  private readonly source: { next(): number };
  /** The next 32 random bits. Making them a draw ahead lets the processor do it while it waits for other work. */
  private word: number;

  constructor(seed: number) {
    // Nearby seeds start alike unless each word of the state is scrambled.
    this.source = xoroshiro128plusFromState(
      [1, 2, 3, 4].map((word) => scrambled(seed + Math.imul(word, 0x9e3779b9))),
    );
    this.word = this.source.next();
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    const { word } = this;
    this.word = this.source.next();
    if (bound > 0xffff) return ((word >>> 0) * 2 ** -32 * bound) | 0;
    // This gives the same number without the slow trip through floating point.
    return (Math.imul(word >>> 16, bound) + (Math.imul(word & 0xffff, bound) >>> 16)) >>> 16;
  }

  /** Tosses a coin. It gives 0 or 1, so that callers can compute with it instead of branching. */
  bit(): number {
    return this.bits(1);
  }

  /** Tosses a coin for each place in `scratch`, and lists there the places that came up heads. */
  toss(scratch: Int32Array): Int32Array {
    let count = 0;
    for (let first = 0; first < scratch.length; first += 30) {
      // One draw tosses 30 coins, a bit for each. The inner loop finds the lowest 1 bit and then clears it.
      let heads = this.bits(Math.min(30, scratch.length - first));
      for (; heads !== 0; heads &= heads - 1) scratch[count++] = first + 31 - Math.clz32(heads & -heads);
    }
    return scratch.subarray(0, count);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place, by the Fisher-Yates method. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }

  private bits(count: number): number {
    const { word } = this;
    this.word = this.source.next();
    return word >>> (32 - count);
  }
}

/** The seed that a text stands for. A number in range is its own seed, and with no text the seed is random. */
export function seedOf(text?: string | number): number {
  if (text === undefined) return Math.floor(Math.random() * SEED_RANGE);
  if (/^(0|[1-9]\d*)$/.test(String(text)) && Number(text) < SEED_RANGE) return Number(text);
  return fingerprint(new TextEncoder().encode(String(text).normalize()));
}

/** A 30-bit hash that is the same on every machine. */
export function fingerprint(bytes: Uint8Array): number {
  let hash = bytes.length;
  for (let at = 0; at < bytes.length; at++) hash = scrambled(hash + bytes[at] + 1);
  return hash >>> 2;
}

/** The last step of MurmurHash3, in which each bit of the word changes about half of the result. */
function scrambled(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}
