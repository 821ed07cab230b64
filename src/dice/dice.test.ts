import { describe, expect, test } from 'vitest';
import { d10s } from './d10.ts';
import { Distribution } from './distribution.ts';
import { countSymbols, narrative } from './narrative.ts';
import { parsePool } from './notation.ts';
import { numbered } from './numbered.ts';
import { diceIn } from './pool.ts';

const poolOf = (dice, count) => ({ dice: { [dice.kinds[0].name]: count }, plus: 0 });

function chancesOf(each) {
  const chances = new Map();
  each((result, chance) => {
    const key = JSON.stringify(result);
    if (chance > 0) chances.set(key, (chances.get(key) ?? 0) + chance);
  });
  return chances;
}

/** The slow and obvious way: every face of every die. */
function everyThrow(dice, left, visit, faces = [], chance = 1) {
  const [die, ...rest] = left;
  if (!die) return visit(dice.total(faces), chance);
  for (const face of die.faces)
    everyThrow(dice, rest, visit, [...faces, { die: die.name, face }], chance / die.faces.length);
}

function expectBruteForce(dice, pool, read = (result) => result) {
  const fast = chancesOf((visit) => dice.outcomes(pool, (result, chance) => visit(read(result), chance)));
  const slow = chancesOf((visit) =>
    everyThrow(dice, diceIn(pool, dice), (result, chance) => visit(read(result), chance)),
  );
  expect([...fast.keys()].sort()).toEqual([...slow.keys()].sort());
  for (const [result, chance] of slow) expect(fast.get(result), result).toBeCloseTo(chance, 12);
}

function meanOf(dice, pool, measure) {
  let mean = 0;
  dice.outcomes(pool, (result, chance) => (mean += measure(result) * chance));
  return mean;
}

describe('d10s', () => {
  test('their outcomes are those of every throw, under any terms', () => {
    for (const difficulty of [2, 6, 10]) {
      for (const [onesCancel, canBotch] of [
        [true, true],
        [true, false],
        [false, false],
      ]) {
        const dice = d10s({ difficulty, onesCancel, canBotch });
        for (const size of [0, 1, 3]) expectBruteForce(dice, poolOf(dice, size));
      }
    }
  });

  test('a pool at the limit keeps its precision', () => {
    const dice = d10s({ difficulty: 6, onesCancel: false, canBotch: false });
    expect(meanOf(dice, poolOf(dice, 100), () => 1)).toBeCloseTo(1, 12);
    expect(meanOf(dice, poolOf(dice, 100), ({ successes }) => successes)).toBeCloseTo(50, 10);
  });

  test('automatic successes prevent a botch, and a penalty never goes below 0', () => {
    const { plus, describe } = d10s({ difficulty: 6, onesCancel: true, canBotch: true });
    const botch = { successes: 0, botch: true };
    const results = [
      plus(botch, 0),
      plus(botch, 1),
      plus(botch, -1),
      plus({ successes: 1, botch: false }, -3),
    ];
    expect(results.map(describe)).toEqual(['a botch', '1 success', 'a botch', '0 successes']);
  });
});

describe('narrative dice', () => {
  test('each die has the faces of the real one', () => {
    const tallies = narrative.kinds.map(({ colour, faces }) => {
      const count = (letter) => faces.join('').split(letter).length - 1;
      return [
        colour,
        faces.length,
        ...[...'satfhd-'].map(count),
        faces.filter((face) => new Set(face).size > 1).length,
      ];
    });
    // prettier-ignore
    expect(tallies).toEqual([
      // sides, then s a t f h d and blanks in all, then faces with two different symbols
      ['yellow', 12, 9, 8, 1, 0, 0, 0, 1, 3],
      ['green',   8, 5, 5, 0, 0, 0, 0, 1, 1],
      ['blue',    6, 2, 4, 0, 0, 0, 0, 2, 1],
      ['red',    12, 0, 0, 0, 8, 8, 1, 1, 2],
      ['purple',  8, 0, 0, 0, 4, 6, 0, 1, 1],
      ['black',   6, 0, 0, 0, 2, 2, 0, 2, 0],
    ]);
  });

  test('a triumph and one failure are 0 net successes, and the triumph stands', () => {
    const faces = [
      { die: 'proficiency', face: 't' },
      { die: 'difficulty', face: 'f' },
    ];
    expect(narrative.total(faces)).toEqual({ successes: 0, advantage: 0, triumphs: 1, despairs: 0 });
  });

  test.each(['no dice', '1y', '1r', '2y2r', '1y1g1b1k', '2g1p1k', '2b1r1p'])(
    'the outcomes of %s are those of every throw',
    (pool) => {
      const anyAtAll = (symbols) => ({
        ...symbols,
        triumphs: symbols.triumphs > 0,
        despairs: symbols.despairs > 0,
      });
      expectBruteForce(narrative, parsePool(pool), anyAtAll);
    },
  );

  test('a large pool keeps its precision', () => {
    const pool = parsePool('12y 12r');
    expect(meanOf(narrative, pool, ({ successes }) => successes)).toBeCloseTo(10 - 9, 10);
    expect(meanOf(narrative, pool, ({ triumphs }) => Number(triumphs === 0))).toBeCloseTo(
      (11 / 12) ** 12,
      12,
    );
  });

  test('a result is put in words', () => {
    expect(
      ['', 'sa', 'ffhhh', 'ttd', 'dd'].map((letters) => narrative.describe(countSymbols(letters))),
    ).toEqual([
      '0 successes',
      '1 success, 1 advantage',
      '2 failures, 3 threat',
      '1 success, 2 triumphs, 1 despair',
      '2 failures, 2 despairs',
    ]);
  });
});

test('the outcomes of numbered dice are those of every throw', () => {
  for (const [sides, count] of [
    [100, 1],
    [6, 3],
    [10, 0],
  ])
    expectBruteForce(numbered(sides), poolOf(numbered(sides), count));
});

test('a distribution gives each outcome its share of the fractions', () => {
  const STEPS = 20_000;
  for (const chances of [
    [1],
    [0.5, 0.5],
    [0.7, 0, 0.001, 0.299],
    Array(7).fill(1 / 7),
    [0.1, 0.2, 0.3, 0.4],
  ]) {
    const distribution = new Distribution([...chances.keys()], chances);
    const drawn = chances.map(() => 0);
    for (let step = 0; step < STEPS; step++) drawn[distribution.draw(step / STEPS)]++;
    chances.forEach((chance, outcome) => {
      expect(Math.abs(drawn[outcome] - chance * STEPS)).toBeLessThanOrEqual(chance && chances.length);
    });
    expect(chances[distribution.draw(1 - 2 ** -32)]).toBeGreaterThan(0);
  }
});
