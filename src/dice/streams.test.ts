import { describe, expect, test } from 'vitest';
import { narrative } from './narrative.ts';
import { parsePool } from './notation.ts';
import { numbered } from './numbered.ts';
import { chooseSeed, Stream, throwDice } from './streams.ts';

const d10s = (count, seed, ...address) =>
  throwDice(numbered(10), { dice: { d10: count }, plus: 0 }, seed, address).map(({ face }) => face);

/** Pearson's statistic, in standard deviations from what even chances over so many `kinds` would give. */
function unevenness(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  const squares = [...counts.values()].reduce((sum, count) => sum + count ** 2, 0);
  const statistic = (squares * kinds) / samples.length - samples.length;
  return Math.abs(statistic - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('a chosen seed has 128 bits, and is new each time', () => {
  expect(chooseSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(chooseSeed()).not.toBe(chooseSeed());
});

describe('digital dice', () => {
  test('they depend on the seed and the address alone', () => {
    const thrown = d10s(20, 'seed', 'joust', 1);
    expect(d10s(20, 'seed', 'joust', 1)).toEqual(thrown);
    for (const other of [
      ['seed ', 'joust', 1],
      ['seed', 'joust', 2],
      ['seed', 'joust1'],
      ['seedjoust', 1],
    ]) {
      expect(d10s(20, ...other)).not.toEqual(thrown);
    }
  });

  test('adding a die to a pool leaves the others as they fell', () => {
    expect(d10s(20, 'seed').slice(0, 9)).toEqual(d10s(9, 'seed'));
    const thrown = (pool) => throwDice(narrative, parsePool(pool), 'seed', []);
    expect(thrown('3y 9g 2b 9p').filter(({ die }) => die === 'ability' || die === 'difficulty')).toEqual(
      thrown('9g 9p'),
    );
  });

  test('faces are even, with no pattern between dice, kinds or neighbouring seeds', () => {
    const throws = times(3000, (seed) => d10s(9, String(seed)));
    expect(unevenness(throws.flat(), 10)).toBeLessThan(4);
    for (const other of [1, 8])
      expect(
        unevenness(
          throws.map((faces) => `${faces[0]} ${faces[other]}`),
          100,
        ),
      ).toBeLessThan(4);
    expect(
      unevenness(
        throws.slice(1).map((faces, seed) => `${faces[0]} ${throws[seed][0]}`),
        100,
      ),
    ).toBeLessThan(4);
    const twins = { kinds: ['one', 'other'].map((name) => ({ ...numbered(10).kinds[0], name })) };
    const pairs = times(3000, (seed) =>
      throwDice(twins, { dice: { one: 1, other: 1 }, plus: 0 }, String(seed), []),
    );
    expect(
      unevenness(
        pairs.map(([a, b]) => `${a.face} ${b.face}`),
        100,
      ),
    ).toBeLessThan(4);
  });
});

describe('a stream', () => {
  const start = (stream) => times(5, () => stream.fraction());

  test('it repeats for the same seed and labels, and for no others', () => {
    expect(start(new Stream('seed', 'lots', 1))).toEqual(start(new Stream('seed', 'lots', 1)));
    const others = [
      ['seed', 'lots', 1],
      ['seed', 'lots', 2],
      ['seed', 'prose', 1],
      ['seeds', 'lots', 1],
    ];
    expect(new Set(others.flatMap((labels) => start(new Stream(...labels)))).size).toBe(20);
  });

  test('it picks and shuffles evenly, from its first draw on', () => {
    const stream = new Stream('seed');
    expect(
      unevenness(
        times(6000, () => stream.shuffle([...'abcd']).join('')),
        24,
      ),
    ).toBeLessThan(4);
    expect(new Set(times(100, () => stream.pick([...'abc'])))).toEqual(new Set('abc'));
    expect(
      unevenness(
        times(2000, (block) => new Stream('seed', block).below(20)),
        20,
      ),
    ).toBeLessThan(4);
  });
});
