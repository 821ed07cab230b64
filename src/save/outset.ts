import { Faults } from '../roster/faults.ts';
import { checkRoster } from '../roster/roster.ts';
import { NOBODY } from '../tourney/bout.ts';
import { MAX_GROUP } from '../tourney/plan.ts';
import { seedOrder } from '../tourney/seeding.ts';
import { MAX_SAVED_KNIGHTS } from './limits.ts';
import type { Outset } from './log.ts';

/** The outset, if a tourney can be ridden from it. Recovery takes an edited one, so its checksum vouches for nothing. */
export function checkedOutset(outset: Outset): Outset | undefined {
  const roster = new Faults().attempt('', () => checkRoster(outset.roster, { midTourney: true }));
  return roster && couldBeDrawn(outset.draw, roster.knights.length) ? { ...outset, roster } : undefined;
}

function couldBeDrawn(draw: Outset['draw'], entrants: number): boolean {
  if (!draw) return entrants === 2;
  const { format, groups, advance, seeding, lots } = draw;
  const isEveryone = (knights: readonly number[]) =>
    knights.length === entrants &&
    knights.toSorted((a, b) => a - b).every((knight, place) => knight === place);
  if (entrants < 2 || entrants > MAX_SAVED_KNIGHTS || advance > entrants || !isEveryone(lots)) return false;
  if (!seeding) {
    return (
      (format === 'league' ? groups.length === 1 && advance === 0 : advance >= 2) &&
      groups.every(({ knights }) => knights.length >= 2 && knights.length <= MAX_GROUP) &&
      isEveryone(groups.flatMap(({ knights }) => knights))
    );
  }
  return (
    groups.length === 0 &&
    seeding.lines.length === seedOrder(entrants).length &&
    isEveryone(seeding.lines.filter((knight) => knight !== NOBODY)) &&
    isEveryone(seeding.seeds)
  );
}
