import type { Dice, Die } from './dice.ts';
import { checkTotal, hintNumbered, parseNumbered } from './numbered-throw.ts';
import { sizeOf } from './pool.ts';

export type Total = { readonly total: number };

/** Dice whose faces add up to a number, such as the d100 of a table. */
export function numbered(sides: number): Dice<Total> {
  const faces = Array.from({ length: sides }, (_, index) => String(index + 1));
  const die: Die = { name: `d${sides}`, colour: 'white', slot: 0, faces };
  const dice: Dice<Total> = {
    kinds: [die],
    total: (thrown) => ({ total: thrown.reduce((sum, { face }) => sum + Number(face), 0) }),
    plus: ({ total }, plus) => ({ total: total + plus }),
    outcomes(pool, visit) {
      let chances = [1];
      for (let left = sizeOf(pool); left > 0; left--) {
        const next = Array<number>(chances.length + sides).fill(0);
        chances.forEach((chance, total) => {
          for (let face = 1; face <= sides; face++) next[total + face]! += chance / sides;
        });
        chances = next;
      }
      chances.forEach((chance, total) => visit({ total }, chance));
    },
    describe: ({ total }) => String(total),
    parse: (text, pool) => parseNumbered(dice, text, pool),
    check: (given, pool) => checkTotal(dice, given, pool),
    hint: (pool) => hintNumbered(dice, pool),
  };
  return dice;
}
