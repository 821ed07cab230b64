import type { Deed } from '../save/log.ts';
import { IMPLIED, type Course, type Fact } from './course.ts';
import type { Sitting } from './sitting.ts';
import type { Steward } from './steward.ts';

/** Brings back what a correction set aside, in its old order, as far as no open joust holds it up. */
export function bringBack(steward: Steward): void {
  const { minutes } = steward;
  /** Knights whose later facts must wait for an earlier one. */
  const held = new Set<number>();
  for (const fact of minutes.aside.values()) {
    const knights = knightsIn(fact);
    if (knights === 'all') {
      if (fact.is === 'round' || (fact.is === 'night' && fact.atDusk)) {
        if (held.size === 0) rideNewPairings(steward);
        if (minutes.course.due.size > 0) return;
      }
      if (held.size > 0 || minutes.open.size > 0) return;
    } else if (knights.some((knight) => held.has(knight) || minutes.sittingOf(knight))) {
      for (const knight of knights) held.add(knight);
      continue;
    }
    restore(steward, fact);
  }
}

function knightsIn(fact: Fact | Sitting): readonly number[] | 'all' {
  if (fact.is === 'sitting') return fact.fixture.knights;
  if (fact.is !== 'deed' || fact.deed.did === 'house' || fact.deed.did === 'swap') return 'all';
  const { deed } = fact;
  return deed.did === 'change' || deed.did === 'leave' ? [deed.knight] : [];
}

function rideNewPairings(steward: Steward): void {
  // The map is live, so a joust that must be ridden again is met too.
  for (const fixture of steward.minutes.course.due.values())
    if (steward.isFree(fixture)) steward.begin(fixture);
}

function restore(steward: Steward, fact: Fact | Sitting): void {
  const { minutes } = steward;
  const { entry } = fact;
  if (fact.is === 'deed' && stillHolds(steward, fact.deed)) {
    steward.write({ is: 'stands', entry });
    if (fact.deed.did === 'change') steward.seeToFate(fact.deed.knight);
    return;
  }
  if (fact.is === 'sitting') {
    const fixture = minutes.fixture(fact.fixture.id, fact.fixture.knights);
    if (fixture) return steward.begin(fixture, false, fact);
    steward.disturbed.push(fact);
  }
  steward.write({ is: 'drop', entry });
  if (minutes.course.tourney?.isOver && fact.is === 'round') return;
  if (fact.is === 'round') steward.beginRound();
  else if (fact.is === 'night') steward.nightfall();
}

/** A death or a maiming follows from a sheet, and is found again if it still does. */
function stillHolds({ minutes }: Steward, deed: Deed): boolean {
  if (deed.did !== 'leave') return true;
  return deed.why === 'disqualified' || (deed.why === 'retired' && !minutes.course.out.has(deed.knight));
}

/** The jousts that a correction has changed, and those still set aside that could change once the open ones end. */
export function dependantsOf(
  { minutes, disturbed }: Steward,
  before: Course,
  corrected?: Sitting,
): Sitting[] {
  const found = disturbed.filter((sitting) => sitting !== corrected);
  const unsure = [...disturbed, ...(corrected ? [corrected] : [])].filter(({ fixture }) =>
    minutes.open.has(fixture.id),
  );
  const unsureKnights = new Set(unsure.flatMap(({ fixture }) => fixture.knights));
  for (const { fixture } of minutes.open.values()) {
    const isNew = !fixture.bout || found.some((sitting) => sitting.fixture.round === fixture.round);
    if (isNew) for (const knight of fixture.knights) unsureKnights.add(knight);
  }
  for (const fact of minutes.aside.values()) {
    if (fact.is !== 'sitting') continue;
    const { knights } = fact.fixture;
    const follows = knights.some((knight) => unsureKnights.has(knight));
    if (!follows && ![...unsure, ...found].some((earlier) => feeds(earlier, fact))) continue;
    found.push(fact);
    for (const knight of knights) unsureKnights.add(knight);
  }
  for (const walkover of before.ended.values()) {
    const { id, knights } = walkover.fixture;
    if (walkover.entry !== IMPLIED || minutes.course.ended.get(id)?.entry === IMPLIED) continue;
    if (minutes.aside.size === 0 || knights.some((knight) => unsureKnights.has(knight))) found.push(walkover);
  }
  return found
    .filter(({ fixture }) => fixture.kind !== 'rest')
    .sort((a, b) => a.fixture.round - b.fixture.round);
}

/** Whether one joust's result has a say in who rides the other. */
function feeds({ fixture: { bout: earlier } }: Sitting, { fixture: { bout: later } }: Sitting): boolean {
  if (!earlier || later?.stage !== 'knockout') return false;
  return earlier.stage === 'group' || earlier.place >> (later.round - earlier.round) === later.place;
}
