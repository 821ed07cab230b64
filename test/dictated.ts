import { Stream } from '../src/dice/streams.ts';
import { gameOf } from '../src/rules/registry.ts';
import { NOBODY } from '../src/tourney/bout.ts';
import { drawLots } from '../src/tourney/draw.ts';
import { planTourney } from '../src/tourney/plan.ts';
import { seedingOf } from '../src/tourney/seeding.ts';
import { Tourney } from '../src/tourney/tourney.ts';
import { gameNamed, rosterOf } from './fixtures.ts';

// Tourneys with dictated results. Knights are the letters A, B, C…, and `-` is nobody.

export const numberOf = (letter) => (letter === '-' ? NOBODY : letter.charCodeAt(0) - 65);
export const lettersOf = (knights) =>
  knights.map((knight) => (knight === NOBODY ? '-' : String.fromCharCode(65 + knight))).join('');
const knightsOf = (letters) => [...letters].map(numberOf);

/** `sheets`: a count, or what each sheet says of `group`, `seeding` and `player`. */
export function planned(sheets, options = {}, rules = 'genesys') {
  const knights = Array.isArray(sheets) ? sheets : Array(sheets).fill({});
  const roster = rosterOf({ rules, knights });
  return planTourney(gameOf(roster).rules, roster.knights, options);
}

export const drawn = (sheets, options, seed = 'lots') => drawLots(planned(sheets, options), new Stream(seed));

/** Groups as `ABC DEF`. The later the letter, the better its lot. */
export function groupsOf(groups, advance, rules = 'genesys', house = {}) {
  const drawn = groups.split(' ').map((letters) => ({ name: letters, knights: knightsOf(letters) }));
  const lots = drawn.flatMap(({ knights }) => knights).map((_, knight) => knight);
  const format = advance ? 'groups' : 'league';
  return new Tourney(gameNamed(rules, house), { format, groups: drawn, advance, seeding: undefined, lots });
}

/** A is the best seed, B the next… */
export function knockoutOf(size, rules = 'storyteller', house = {}) {
  const lots = [...Array(size).keys()];
  const draw = { format: 'knockout', groups: [], advance: 0, seeding: seedingOf(lots), lots };
  return new Tourney(gameNamed(rules, house), draw);
}

/**
 * `A3>B1`: A beats B by 3 points to 1, and `>>` by unhorsing. `A2=B2` is a draw, and in `A&B` both fall.
 * Points left out are 1 for a winner and otherwise 0.
 */
function dictated(results, bout) {
  for (const result of results.split(' ').filter(Boolean)) {
    const [, first, firstPoints, how, second, secondPoints] = /^([A-Z])(\d*)(>>|[>=&])([A-Z])(\d*)$/.exec(
      result,
    );
    const side = bout.knights.indexOf(numberOf(first));
    if (side < 0 || !bout.knights.includes(numberOf(second))) continue;
    const inOrder = (pair) => (side === 0 ? pair : pair.toReversed());
    const won = how.startsWith('>');
    return {
      winner: won ? side : null,
      ending: { '>': 'points', '>>': 'unhorsing', '=': 'draw', '&': 'doubleFall' }[how],
      points: inOrder([Number(firstPoints || won), Number(secondPoints)]),
      unhorsed: inOrder([how === '&', how === '&' || how === '>>']),
    };
  }
  return undefined;
}

/** Settles the open jousts of this round. Where `results` is silent, the earlier letter wins. */
export function settle(tourney, results = '') {
  for (const bout of tourney.bouts.filter(({ verdict }) => !verdict)) {
    const [a, b] = [...lettersOf(bout.knights)].sort();
    tourney.record(bout, dictated(results, bout) ?? dictated(`${a}>${b}`, bout));
  }
  return tourney;
}

/** Rides so many rounds, or to the end, and returns their jousts. */
export function rideRounds(tourney, rounds = Infinity, results = '') {
  const bouts = [];
  for (let left = rounds; left > 0 && !tourney.isOver; left--) {
    tourney.beginRound();
    bouts.push(...settle(tourney, results).bouts);
  }
  return bouts;
}

export const tiesOf = ({ knockout }) => knockout.ties.map(({ knights }) => lettersOf(knights)).join(' ');

/** A group's order, with what broke each tie: `A B:lot C:lot`. */
export const orderOf = (tourney, group = 0) =>
  tourney
    .standings(group)
    .map(({ knight, brokenBy }) => lettersOf([knight]) + (brokenBy ? `:${brokenBy}` : ''))
    .join(' ');

/** The round, from 1, in which the knights on two lines of a bracket would meet. */
export const meetingRound = (line, other) => 32 - Math.clz32(line ^ other);
