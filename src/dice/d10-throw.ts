import type { D10Result } from './d10.ts';
import type { Dice, Throw } from './dice.ts';
import { sizeOf, type Pool } from './pool.ts';
import { Refusal } from './refusal.ts';
import { canThrow, figuresIn, miscounted, plainly, quote, resultLike, unreadable } from './throw.ts';
import { plural } from './words.ts';

const NET = /^(?:net |= ?)?(\d+) ?(?:net ?)?(?:s|succ?|sux|success(?:es)?|hits?)?$/;
const FAILURE = /^(?:a )?(?:fail(?:ed|ure)?|miss(?:ed)?)$/;
const BOTCH = /^(?:a )?botch(?:ed)?$/;

export function parseD10s(dice: Dice<D10Result>, text: string, pool: Pool): Throw<D10Result> {
  const plain = plainly(text);
  const net = (successes: number, botch = false) => ({ result: checkD10s(dice, { successes, botch }, pool) });
  const figures = figuresIn(plain);
  if (figures) {
    const faces = facesIn(figures, pool);
    if (!faces) return net(Number(figures[0]));
    return { faces: faces.map((face) => ({ die: dice.kinds[0].name, face })) };
  }
  const successes = NET.exec(plain)?.[1];
  if (successes) return net(Number(successes));
  if (FAILURE.test(plain)) return net(0);
  if (BOTCH.test(plain)) return net(0, true);
  throw unreadable(text, hintD10s(pool));
}

/** `undefined` when the one figure is a count of successes. */
function facesIn(figures: string[], pool: Pool): string[] | undefined {
  const size = sizeOf(pool);
  const lone = figures.length === 1 ? figures[0]! : undefined;
  if (lone !== undefined) {
    if (size === 1 && (lone === '0' || lone === '1')) {
      throw new Refusal(`With one die, "${lone}" could be its face or its successes. Type ${EITHER[lone]}.`);
    }
    if (size === 2 && lone === '10') {
      throw new Refusal('"10" could be one face or two. Type both faces with a space between them.');
    }
    const isCount =
      /^(?:\d|[1-9]\d+)$/.test(lone) && (Number(lone) <= size || (lone.length === 1 && size !== 1));
    if (isCount) return undefined;
  }
  // Faces may be run together. Each figure is then a die, unless every ten is written out as 10.
  const byFigure = figures.flatMap((run) => (run === '10' ? [run] : run.split('')));
  const byTens = figures.flatMap((run) => run.match(/10|\d/g) ?? []);
  const faces = byFigure.length === size || lone === undefined || byTens.includes('0') ? byFigure : byTens;
  if (faces.length !== size) throw miscounted(faces.length, pool);
  const overgrown = lone === undefined && figures.find((run) => run.length === 2 && run !== '10');
  if (overgrown) throw new Refusal(`A d10 has no face ${quote(overgrown)}. Put a space between faces.`);
  return faces.map((face) => (face === '0' ? '10' : face));
}

const EITHER = { 0: '"10" for a ten, or "0s" for no success', 1: '"1s" for a success, "0s" or "botch"' };

export function checkD10s(dice: Dice<D10Result>, given: unknown, pool: Pool): D10Result {
  const result = resultLike<D10Result>({ successes: 0, botch: false }, given);
  if (canThrow(dice, pool, result)) return result;
  const size = plural(sizeOf(pool), 'die', 'dice');
  throw new Refusal(
    result.botch && result.successes === 0
      ? 'This roll cannot botch. Type "0s" for no success.'
      : `A pool of ${size} cannot throw ${dice.describe({ ...result, botch: false })}${result.botch ? ' and a botch' : ''}. ` +
          'Count the dice alone: automatic successes are added for you.',
  );
}

export function hintD10s(pool: Pool): string {
  const size = sizeOf(pool);
  if (size === 0) return 'There are no dice to throw: type 0.';
  const faces =
    size === 1 ? 'the face (7)' : `${size} faces (${'7 1 0'.slice(0, 2 * size - 1)}${size > 3 ? ' …' : ''})`;
  return `Type ${faces}, or the net successes on the dice (1s).`;
}
