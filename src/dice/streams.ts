import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Dice, Face } from './dice.ts';
import type { Pool } from './pool.ts';

type Label = string | number;

const WORDS_IN_A_HASH = 8;
const WORD_VALUES = 2 ** 32;

/** 128 bits, since anyone who sees the dice could search a shorter seed and foretell the rest. */
export function chooseSeed(): string {
  return bytesToHex(randomBytes(16));
}

function hash(seed: string, labels: readonly Label[]): DataView {
  return new DataView(sha256(utf8ToBytes(JSON.stringify([seed, ...labels]))).buffer);
}

/** Each die depends only on the seed, the address, its kind and its index, so no undo or reordering changes it. */
export function throwDice({ kinds }: Dice, pool: Pool, seed: string, address: readonly Label[]): Face[] {
  const thrown: Face[] = [];
  for (const { name, faces } of kinds) {
    const count = pool.dice[name] ?? 0;
    for (let first = 0; first < count; first += WORDS_IN_A_HASH) {
      const words = hash(seed, ['die', ...address, name, first]);
      for (let word = 0; word < Math.min(WORDS_IN_A_HASH, count - first); word++) {
        const face = faces[Math.floor((words.getUint32(4 * word) / WORD_VALUES) * faces.length)]!;
        thrown.push({ die: name, face });
      }
    }
  }
  return thrown;
}

/** A fast stream for lots, prose and simulation. Streams with different labels tell nothing of each other. */
export class Stream {
  private readonly generator;

  constructor(seed: string, ...labels: Label[]) {
    const words = hash(seed, ['stream', ...labels]);
    this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => words.getInt32(offset)));
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / WORD_VALUES;
  }

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last]!;
      items[last] = items[other]!;
      items[other] = item;
    }
    return items;
  }
}
