import { describe, expect, test } from 'vitest';
import { ride, scars, strainOf, tilt } from '../../../test/genesys.ts';

const BOTH_FALL = tilt('t', 't');
const A_LEADS = `${BOTH_FALL} A initiative = s; B initiative = 0;`;

describe('when both are unhorsed', () => {
  test('they duel if both want to', () => {
    const played = ride(
      {},
      `${BOTH_FALL} A duel duel/refuse ~ duel; B duel ~ duel; A initiative; B initiative`,
    );
    expect([played.told('duel').length, played.told('noDuel').length]).toEqual([1, 0]);
  });

  test('if either refuses, points decide', () => {
    const played = ride({ b: { duel: false } }, `${tilt('0', 's')} ${BOTH_FALL} B duel ~ refuse; end`);
    expect(played.verdict).toEqual({ winner: 1, ending: 'points', points: [5, 6], unhorsed: [true, true] });
    expect(played.told('noDuel')).toMatchObject([{ side: 1, why: 'refuses' }]);
    expect(ride({}, `${BOTH_FALL} A duel = refuse; end`).verdict).toMatchObject({
      winner: null,
      ending: 'draw',
    });
  });

  test('a knight who is spent after the tilt refuses, unless a player says otherwise', () => {
    const spent = { a: { strain: 11 } };
    expect(ride(spent, `${tilt('t', 'taa')} A duel ~ refuse`).verdict.ending).toBe('draw');
    expect(ride(spent, `${tilt('t', 'taa')} A duel = duel; A initiative`).told('duel')).toHaveLength(1);
  });

  test('a knight who cannot ride cannot fight, and nobody is asked', () => {
    const played = ride({ a: { injuries: scars(2) } }, `${tilt('td', 't')} A injury = 93; A treatment`);
    expect(played.verdict.ending).toBe('draw');
    expect(played.told('noDuel')).toMatchObject([{ side: 0, why: 'hurt' }]);
    expect(played.answered.map(({ question }) => question.name)).not.toContain('duel');
  });
});

describe('the first blow', () => {
  const first = (a, b) =>
    ride({}, `${BOTH_FALL} A initiative = ${a}; B initiative = ${b}`).pending.map(
      ({ side, name }) => `${'AB'[side]} ${name}`,
    );

  test('each rolls Presence + Cool, with no other dice', () => {
    const a = { presence: 3, cool: 1, strain: 8, injuries: [53, 63, 118] };
    expect(ride({ a }, `${BOTH_FALL} A initiative 1y2g; B initiative 2g`).pending).toHaveLength(2);
  });

  test('more successes strike first, then more advantage, and a tie is rolled again', () => {
    expect(first('s', 'aaaa')).toEqual(['A blow']);
    expect(first('sa', 'saa')).toEqual(['B blow']);
    expect(first('sa', 'sa')).toEqual(['A initiative', 'B initiative']);
  });

  test('the herald is told of each tie, and of who leads', () => {
    const script = `${BOTH_FALL} A initiative = s; B initiative = s; A initiative = 0; B initiative = a; B blow`;
    expect(ride({}, script).told('initiative')).toEqual([
      { type: 'initiative' },
      { type: 'initiative', side: 1 },
    ]);
    expect(ride({}, A_LEADS).told('initiative')).toEqual([{ type: 'initiative', side: 0 }]);
  });
});

describe('blows', () => {
  test('blows alternate, at Brawn + the better of Melee and Knightly against 2', () => {
    const setting = { both: { shield: 0 }, a: { jousting: 3, riding: 5, melee: 2 }, b: { knightly: 4 } };
    const played = ride(setting, `${A_LEADS} A blow 2y1g2p = 0; B blow 3y1g2p = f; A blow = 0; B blow`);
    expect(played.told('blow')).toMatchObject([0, 1, 0].map((side) => ({ side, landed: false })));
    expect(played.told('wounds')).toEqual([]);
  });

  test("a blow takes one setback for the target's Shield Use, one for strain, and lasting injury effects", () => {
    const setting = { a: { strain: 6, shield: 0 }, b: { shield: 3, strain: 5, injuries: [58] } };
    expect(ride(setting, `${A_LEADS} A blow 1y2g2p2k = 0; B blow 1y2g3p`).pending).toHaveLength(1);
  });

  test('an effect on the next tilt lapses when the tilting ends', () => {
    const script = `${tilt('td', 'td')} A injury = 38; B injury = 33; A initiative = s; B initiative = 0
      A blow 1y2g2p1k = 0; B blow 1y2g2p1k`;
    expect(ride({}, script).pending).toHaveLength(1);
  });

  test('a blow that succeeds deals Brawn + 3 + successes − soak wounds, at least 1', () => {
    const played = ride({ a: { brawn: 4, soak: 20 } }, `${A_LEADS} A blow = ss; B blow = sss; A blow`);
    const wounds = { type: 'wounds', private: true };
    expect(played.told('wounds')).toEqual([
      { ...wounds, side: 1, change: 4, wounds: 4, threshold: 13 },
      { ...wounds, side: 0, change: 1, wounds: 1, threshold: 14 },
    ]);
    expect(played.told('blow').map(({ landed }) => landed)).toEqual([true, true]);
  });

  test('swords are rebated: no injuries, no strain, and no wounds afterwards', () => {
    const a = { injuries: [118], strain: 0 };
    const script = `${A_LEADS} A blow 1y2g2r1k = d hh; B blow = s aa; A blow = 5s; B yield = yield; A treatment`;
    const played = ride({ a }, script);
    expect([strainOf(played), played.knights[0].injuries]).toEqual([[0, 0], [118]]);
    const again = ride({ b: played.knights[1] }, `${A_LEADS} A blow = s`);
    expect(again.told('wounds')).toMatchObject([{ side: 1, wounds: 2 }]);
  });
});

describe('yielding', () => {
  test('a knight left to themselves yields at half the wound threshold', () => {
    const habitAt = (woundThreshold) =>
      ride({ b: { woundThreshold } }, `${A_LEADS} A blow = 5s; B yield`).pending[0].habit;
    expect([habitAt(13), habitAt(12)]).toEqual(['fight', 'yield']);
  });

  test('a player may yield after any blow, landed or not', () => {
    for (const thrown of ['s', '0']) {
      expect(ride({}, `${A_LEADS} A blow = ${thrown}; B yield fight/yield = yield; end`).verdict.winner).toBe(
        0,
      );
    }
  });

  test('a player must yield once wounds exceed the threshold', () => {
    const script = `${A_LEADS} A blow = ss; B yield = fight; B blow = 0; A blow = s; end`;
    const played = ride({ b: { woundThreshold: 3 } }, script);
    expect(played.verdict.winner).toBe(0);
    expect(
      played.answered.filter(({ question }) => question.name === 'yield' && question.side === 1),
    ).toHaveLength(1);
  });

  test('the victor wins the joust and gains 5 points, and the other 2 if a blow of theirs landed', () => {
    const clean = ride({}, `${A_LEADS} A blow = 0; B blow = 6s; end`);
    expect(clean.verdict).toEqual({ winner: 1, ending: 'duel', points: [5, 10], unhorsed: [true, true] });
    const hardWon = ride({}, `${tilt('ss').repeat(2)} ${A_LEADS} A blow = s; B blow = 6s; end`);
    expect(hardWon.verdict).toMatchObject({ winner: 1, points: [11, 10] });
    expect(hardWon.told('yield')).toMatchObject([{ side: 0, consolation: 2 }]);
  });
});
