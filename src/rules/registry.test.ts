import { expect, test } from 'vitest';
import { gameNamed } from '../../test/fixtures.ts';
import { bothLose, ENDINGS } from './joust.ts';
import { ruleSetNamed } from './registry.ts';
import { diceFor } from './rule-set.ts';

test('a rule set is found by its name, however typed, or the known ones are listed', () => {
  expect(ruleSetNamed(' GENESYS ').title).toBe('Genesys');
  expect(() => ruleSetNamed('chess')).toThrow(/no rule set "chess". Use storyteller or genesys/);
});

test('a roll has its own dice', () => {
  const game = gameNamed('genesys');
  expect(['injury', 'characteristic'].map((roll) => diceFor(game, roll).kinds[0].name)).toEqual([
    'd100',
    'd10',
  ]);
  expect(() => diceFor(game, 'saddle')).toThrow('Genesys has no roll "saddle".');
});

test('both lose only by falling together, or when neither rides', () => {
  expect(ENDINGS.filter(bothLose)).toEqual(['doubleFall', 'noContest']);
});
