import { describe, expect, it } from 'vitest';
import { Stream } from '../dice/streams.ts';
import { Oddsmaker } from '../odds/oddsmaker.ts';
import { checkRoster } from '../roster/roster.ts';
import { gameOf, ruleSets } from '../rules/registry.ts';
import { parseBlazon } from './blazon.ts';
import { muster } from './muster.ts';
import { inventNames } from './names.ts';
import { ranksOf, Recruit } from './recruit.ts';
import { musterRivals } from './rival.ts';

describe.each(ruleSets)('mustering $title knights', (ruleSet) => {
  const rules = ruleSet.name;
  const ranks = (knight) => ranksOf(ruleSet).map(([name]) => knight[name]);
  const total = (knights) => knights.flatMap(ranks).reduce((sum, rank) => sum + rank);

  it('gives a valid, varied field with arms, and the same one for the same seed', () => {
    const knights = muster(16, { rules, seed: 'a' });
    expect(checkRoster({ rules, knights }).knights).toEqual(knights);
    expect(new Set(knights.map((knight) => JSON.stringify({ ...knight, name: '', arms: '' }))).size).toBe(16);
    expect(Math.max(...knights.flatMap(ranks))).toBeLessThanOrEqual(5);
    for (const { arms } of knights) expect(parseBlazon(arms).field).toBeDefined();
    expect(muster(16, { rules, seed: 'a' })).toEqual(knights);
    expect(muster(16, { rules, seed: 'b' })).not.toEqual(knights);
  });

  it('makes each quality better than the last', () => {
    const totals = ['squire', 'knight', 'veteran', 'champion'].map((quality) =>
      total(muster(20, { rules, seed: 'a', quality })),
    );
    expect(totals).toEqual([...new Set(totals)].sort((a, b) => a - b));
  });

  it("needs only the sheet's sections", () => {
    const recruit = new Recruit({ ...ruleSet, mustering: undefined }, { title: 'Ser', name: 'Odo' }, 'a');
    expect(total([recruit.knight(1)])).toBeGreaterThan(total([recruit.knight(0)]));
  });
});

describe('names', () => {
  it('are enough for the largest roster', () => {
    expect(new Set([...inventNames(new Stream('a'), [])].map(({ name }) => name)).size).toBe(5740);
  });

  it('share no word with the field, until they must', () => {
    const beside = muster(20, { rules: 'genesys', seed: 'a' });
    const field = [...beside, ...muster(20, { rules: 'genesys', seed: 'a', beside })];
    expect(new Set(field.flatMap(({ name }) => name.split(' ').slice(-2))).size).toBe(80);
  });

  it('stop at the limit of a roster', () => {
    expect(() => muster(4096, { rules: 'genesys', seed: 'a', beside: [{ name: 'Jory' }] })).toThrow(/4,096/);
  });
});

describe('rivals', () => {
  const fenn = { name: 'Ser Fenn', strength: 3, dexterity: 4, stamina: 3, wits: 3, melee: 3, ride: 3 };
  const isolde = { name: 'Ser Isolde', brawn: 3, jousting: 3, riding: 3, shield: 1 };

  it.each([
    [0.15, { knights: [fenn] }],
    [0.4, { knights: [fenn], houseRules: { pointsToWin: 2 } }],
    [0.85, { knights: [fenn] }],
    [0.4, { knights: [isolde], houseRules: { injuryEffects: false } }],
  ])('are beaten about %d of the time', (chance, given) => {
    const roster = checkRoster(given);
    const [{ knight }] = musterRivals(1, roster, { against: 'ser', chance, seed: 'a' });
    const { win } = new Oddsmaker(gameOf(roster)).odds(roster.knights[0], knight);
    expect(Math.abs(win[0] - chance)).toBeLessThan(0.02);
  });

  it('are refused when there can be none', () => {
    const ask = (knight) => () =>
      musterRivals(1, checkRoster([knight]), { against: 'fenn', chance: 0.95, seed: 'a' });
    expect(ask({ ...fenn, damage: 10 })).toThrow(/cannot ride/);
    expect(ask({ ...fenn, armorPenalty: 20 })).toThrow(/The nearest was 0%/);
  });
});
