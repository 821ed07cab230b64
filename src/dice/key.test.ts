import { expect, test } from 'vitest';
import { Key, KeyIndex } from './key.ts';
import { Stream } from './streams.ts';

test('an index numbers keys as a Map would, however far it grows', () => {
  const stream = new Stream('keys');
  const [index, key, numbers] = [new KeyIndex(), new Key(), new Map()];
  const WORDS = [0, 1, -1, 2 ** 15, 2 ** 16, 2 ** 31 - 1, -(2 ** 31)];
  const [fast, slow] = [[], []];
  for (let left = 30_000; left > 0; left--) {
    const words = Array.from({ length: left % 100 === 0 ? 32 : stream.below(7) }, () => stream.pick(WORDS));
    key.length = 0;
    for (const word of words) key.add(word);
    if (!numbers.has(`${words}`)) numbers.set(`${words}`, numbers.size);
    fast.push(index.numberOf(key));
    slow.push(numbers.get(`${words}`));
  }
  expect(fast).toEqual(slow);
  expect(index.size).toBe(numbers.size);
});
