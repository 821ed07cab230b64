import { describe, expect, test } from 'vitest';
import { ride, scars, strainOf, tilt } from '../../../test/genesys.ts';

const UPRIGHT = [false, false];

describe('the tilts', () => {
  test('after three tilts, points decide', () => {
    const played = ride({}, `${tilt('ss', 's')} ${tilt('0', 'ss')} ${tilt('s', 's')} end`);
    expect(played.verdict).toEqual({ winner: 1, ending: 'points', points: [3, 4], unhorsed: UPRIGHT });
    expect(played.told('score').map(({ points }) => points.join('–'))).toEqual(['2–1', '2–3', '3–4']);
  });

  test('equal points are a draw', () => {
    const { verdict } = ride({}, `${tilt('s', 's').repeat(3)} end`);
    expect(verdict).toEqual({ winner: null, ending: 'draw', points: [3, 3], unhorsed: UPRIGHT });
  });

  test('house rule: tilts replaces the three', () => {
    expect(ride({ house: { tilts: 1 } }, `${tilt('s')} end`).verdict.winner).toBe(0);
    expect(ride({ house: { tilts: 5 } }, `${tilt('s').repeat(5)} end`).verdict.points).toEqual([5, 0]);
  });

  test('a fall ends the joust, and the other knight wins whatever the score', () => {
    const { verdict } = ride({}, `${tilt('ss').repeat(2)} ${tilt('ss', 't')} end`);
    expect(verdict).toEqual({ winner: 1, ending: 'unhorsing', points: [6, 5], unhorsed: [true, false] });
    expect(ride({}, `${tilt('t', 's')} end`).verdict).toMatchObject({ winner: 0, points: [5, 1] });
  });
});

describe('leaving', () => {
  test('a spent knight withdraws, and the other gains 1 point for each tilt not ridden', () => {
    const played = ride({ b: { strain: 11 } }, `${tilt('aa')} B spent withdraw/press ~ withdraw`);
    expect(played.verdict).toEqual({ winner: 0, ending: 'withdrawal', points: [2, 0], unhorsed: UPRIGHT });
    expect(played.told('leave')).toMatchObject([{ side: 1, why: 'spent' }]);
    expect(played.told('forfeit')).toMatchObject([{ side: 0, points: 2 }]);
  });

  test('then points decide, and a tie goes to the one who stayed', () => {
    const after = (first) => ride({ a: { strain: 11 } }, `${tilt(first)} ${tilt('0', 'aa')}`).verdict;
    expect(after('ss')).toMatchObject({ winner: 0, ending: 'withdrawal', points: [2, 1] });
    expect(after('s')).toMatchObject({ winner: 1, ending: 'withdrawal', points: [1, 1] });
  });

  test('if both leave, points decide', () => {
    const after = (a) => ride({ both: { strain: 11 } }, tilt(a, 'aa')).verdict;
    expect(after('saa')).toMatchObject({ winner: 0, ending: 'withdrawal', points: [1, 0] });
    expect(after('aa')).toMatchObject({ winner: null, ending: 'draw', points: [0, 0] });
  });

  test('a knight who comes spent still has a social move before choosing', () => {
    const a = { strain: 12, social: 'auto', squirePresence: 2 };
    expect(ride({ a }, 'A squire = s; A attack').tilt).toBe(1);
    expect(ride({ a }, 'A squire = 0; A recovery').verdict).toMatchObject({ winner: 1, points: [0, 3] });
  });

  test('a knight who cannot ride leaves without being asked', () => {
    const played = ride({ a: { injuries: scars(2), whenSpent: 'press' } }, `${tilt('d')} A injury = 93`);
    expect(played.told('leave')).toMatchObject([{ side: 0, why: 'hurt' }]);
    expect(played.verdict).toMatchObject({ winner: 1, ending: 'withdrawal', points: [0, 2] });
  });

  test('house rule: forfeitPoints is the price of each tilt not ridden', () => {
    expect(ride({ house: { forfeitPoints: 4 }, b: { strain: 11 } }, tilt('aa')).verdict.points).toEqual([
      8, 0,
    ]);
  });

  test('a walkover is worth tilts × forfeitPoints, and nothing is rolled for it', () => {
    const setting = {
      house: { tilts: 4, forfeitPoints: 2 },
      a: { social: 'crowd', strain: 3 },
      b: { fate: 'maimed' },
    };
    const played = ride(setting, 'end');
    expect(played.verdict).toEqual({ winner: 0, ending: 'walkover', points: [8, 0], unhorsed: UPRIGHT });
    expect(played.told('roll')).toEqual([]);
  });
});

describe('riding spent', () => {
  test('a spent knight who presses on takes a Critical Injury after each tilt', () => {
    const script = `A spent ~ press; A attack 1y2g1r1k = 0; B attack = 0; A exhaustion 1d100 = 8
      A spent = press; ${tilt()} A exhaustion 1d100+10 = 2; A spent = withdraw`;
    const played = ride({ a: { strain: 12, whenSpent: 'press' } }, script);
    expect(played.knights[0].injuries).toEqual([8, 12]);
    expect(played.told('injury').map(({ cause }) => cause)).toEqual(['exhaustion', 'exhaustion']);
    expect(played.told('ridesSpent')).toEqual(Array(2).fill({ type: 'ridesSpent', side: 0, private: true }));
  });

  test('a knight who is spent by paying for a manoeuvre rides spent', () => {
    const played = ride({ a: { strain: 11 } }, `A manoeuvre = aim; ${tilt()} A exhaustion 1d100 = 8`);
    expect(played.knights[0].injuries).toEqual([8]);
  });

  test('becoming spent during a tilt costs nothing until the next', () => {
    const played = ride({ a: { strain: 11 } }, `${tilt('0', 'aa')} A spent`);
    expect([played.knights[0].injuries, played.told('ridesSpent')]).toEqual([[], []]);
  });

  test('left to themselves, nobody presses on with 40 unhealed injuries', () => {
    const habit = (count) =>
      ride({ a: { strain: 12, whenSpent: 'press', injuries: scars(count) } }, 'A spent').pending[0].habit;
    expect([39, 40].map(habit)).toEqual(['press', 'withdraw']);
  });

  test('strain has no cap', () => {
    const script = `A manoeuvre = aim; ${tilt('hh', 'aaaa')} A exhaustion`;
    expect(strainOf(ride({ a: { strain: 60, whenSpent: 'press' } }, script))).toEqual([64, 0]);
  });
});

describe('a drawn knockout joust', () => {
  const LEVEL = `${tilt('ss', 's')} ${tilt('0', 's')} ${tilt()}`;

  test('at 2–2 after three tilts, it goes on a tilt at a time', () => {
    const played = ride({ knockout: true }, `${LEVEL} ${tilt('s', 's')} ${tilt('0', 's')} end`);
    expect(played.verdict).toMatchObject({ winner: 1, ending: 'points', points: [3, 4] });
    expect(played.told('tilt').map(({ extra }) => extra)).toEqual([false, false, false, true, true]);
  });

  test('it goes on for three more tilts at most', () => {
    expect(ride({ knockout: true }, `${LEVEL} ${tilt().repeat(3)} end`).verdict.ending).toBe('draw');
  });

  test('leaving in the extra tilts loses it, and forfeits no points', () => {
    const { verdict } = ride({ knockout: true, a: { strain: 11 } }, `${LEVEL} ${tilt('0', 'aa')}`);
    expect(verdict).toMatchObject({ winner: 1, ending: 'withdrawal', points: [2, 2] });
  });

  test('a knockout joust that is not level ends after three tilts', () => {
    expect(ride({ knockout: true }, `${tilt('s')} ${tilt()} ${tilt()} end`).verdict.winner).toBe(0);
  });

  test('it cannot go on when both are unhorsed or both gone', () => {
    expect(ride({ knockout: true, a: { duel: false } }, `${tilt('t', 't')} end`).verdict.ending).toBe('draw');
    expect(ride({ knockout: true, both: { strain: 11 } }, tilt('aa', 'aa')).verdict.ending).toBe('draw');
  });
});
