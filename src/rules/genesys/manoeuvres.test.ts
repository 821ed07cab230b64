import { describe, expect, test } from 'vitest';
import { ride, strainOf, tilt } from '../../../test/genesys.ts';

describe('manoeuvres', () => {
  test("bracing costs 1 strain, and upgrades the opponent's difficulty by the better of Riding and Defensive", () => {
    const script = (pool) => `A manoeuvre = brace; A attack 1y2g1r; B attack ${pool}`;
    expect(strainOf(ride({ a: { riding: 2, defensive: 1 } }, script('1y2g2r')))).toEqual([1, 0]);
    expect(strainOf(ride({ a: { riding: 1, defensive: 3 } }, script('1y2g2r1p')))).toEqual([1, 0]);
  });

  test("aiming costs 1 strain, for a boost on one's own attack", () => {
    const played = ride({ b: { riding: 1 } }, 'B manoeuvre = aim; A attack 1y2g1r; B attack 1y2g1b1r');
    expect(strainOf(played)).toEqual([0, 1]);
    expect(played.told('manoeuvre')).toMatchObject([{ side: 1, declared: 'aim' }]);
  });

  test("hindering costs 1 strain, for a setback on the opponent's attack", () => {
    const script = 'A manoeuvre = hinder; A attack 1y2g1r; B attack 1y2g1r1k';
    expect(strainOf(ride({ a: { riding: 1 } }, script))).toEqual([1, 0]);
  });

  test('a knight may brace and also aim or hinder, for 2 strain', () => {
    const script = `A manoeuvre none/brace/aim/hinder/brace+aim/brace+hinder = brace+aim; B manoeuvre = brace+hinder
      A attack 1y2g1b1r1p1k; B attack 1y2g1r1p`;
    expect(strainOf(ride({ both: { riding: 1 } }, script))).toEqual([2, 2]);
  });

  test('house rule: manoeuvres allows only one a tilt', () => {
    expect(ride({ house: { manoeuvres: 1 } }, 'A manoeuvre none/brace/aim/hinder').pending).toHaveLength(1);
  });

  test('a manoeuvre lasts one tilt', () => {
    const script = `A manoeuvre = brace+aim; B manoeuvre = hinder; ${tilt()} A attack 1y2g1r; B attack 1y2g1r`;
    expect(strainOf(ride({ both: { riding: 1 } }, script))).toEqual([2, 1]);
  });

  test('its strain is paid before the pool is built', () => {
    expect(strainOf(ride({ a: { strain: 5 } }, 'A manoeuvre = aim; A attack 1y2g1b1r1k'))).toEqual([6, 0]);
  });
});

describe('tactics', () => {
  const declares = (a) => ride({ a }, 'A manoeuvre').pending[0].habit;

  test('balanced braces while that leaves strain under half the threshold', () => {
    const at = (strain, strainThreshold) =>
      declares({ tactic: 'balanced', riding: 1, strain, strainThreshold });
    expect([at(4, 12), at(5, 12), at(5, 13), at(6, 13)]).toEqual(['brace', 'none', 'brace', 'none']);
  });

  test('balanced aims when there is no rank to brace with', () => {
    expect(declares({ tactic: 'balanced' })).toBe('aim');
    expect(declares({ tactic: 'balanced', defensive: 1 })).toBe('brace');
  });

  test('aim, hinder and brace are declared, useful or not, while they leave the knight unspent', () => {
    for (const tactic of ['aim', 'hinder', 'brace']) {
      expect([10, 11].map((strain) => declares({ tactic, strain }))).toEqual([tactic, 'none']);
    }
  });

  test('steady declares nothing', () => {
    expect(declares({ tactic: 'steady', riding: 3 })).toBe('none');
  });
});
