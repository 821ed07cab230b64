import { Refusal } from '../dice/refusal.ts';
import { quote } from '../roster/faults.ts';
import { bringBack } from './aside.ts';
import type { Riding } from './command.ts';
import type { Minutes } from './minutes.ts';
import type { Fixture } from './sitting.ts';
import type { Steward } from './steward.ts';

type Ride = Omit<Extract<Riding, { do: 'ride' }>, 'do'>;

/** Does all that needs nobody's word, up to the next joust that could be ridden. */
export function advance(steward: Steward): void {
  const { minutes } = steward;
  bringBack(steward);
  while (minutes.atDusk) {
    const { tourney, sheets } = minutes.course;
    if (!tourney!.dayIsDone) steward.beginRound();
    else if (steward.asksGameMaster && sheets.some((_, knight) => minutes.isPlayed(knight))) return;
    else steward.nightfall();
  }
}

export function ride(steward: Steward, { joust, until = 'end', auto = false, byHand = false }: Ride): void {
  const { minutes } = steward;
  if (joust !== undefined) return rideOne(steward, joust, auto, byHand);
  steward.auto = auto;
  steward.did ||= 'riding on';
  for (const id of [...minutes.open.keys()]) steward.proceed(id);
  advance(steward);
  const { round } = minutes.course;
  for (let moved = true; moved;) {
    moved = false;
    for (const fixture of [...minutes.course.due.values()]) {
      if (until === 'player' && minutes.open.size > 0) return;
      if (!minutes.course.due.has(fixture.id) || !steward.isFree(fixture)) continue;
      steward.cut();
      steward.did = titleOf(minutes, fixture);
      steward.begin(fixture, byHand);
      advance(steward);
      if (until === 'joust' || (until === 'round' && minutes.course.round !== round)) return;
      moved = true;
    }
  }
}

function rideOne(steward: Steward, id: string, auto: boolean, byHand: boolean): void {
  const { minutes } = steward;
  if (minutes.course.ended.has(id)) return;
  const fixture = minutes.open.get(id)?.fixture ?? minutes.course.due.get(id);
  if (!fixture) throw noSuchJoust(id);
  steward.did = titleOf(minutes, fixture);
  if (!minutes.open.has(id)) {
    checkFree(minutes, fixture.knights);
    steward.begin(fixture, byHand);
  }
  if (minutes.open.has(id)) steward.proceed(id, auto ? steward.leftToThemselves : undefined);
}

export function checkFree(minutes: Minutes, knights: readonly number[]): void {
  for (const knight of knights) {
    const sitting = minutes.sittingOf(knight);
    if (sitting) throw new Refusal(`Finish ${titleOf(minutes, sitting.fixture)} first.`);
  }
}

export function titleOf(minutes: Minutes, { knights }: Pick<Fixture, 'knights'>): string {
  const names = knights.map((knight) => minutes.nameOf(knight));
  return names.length === 1 ? `${names[0]!}'s night` : names.join(' against ');
}

export function noSuchJoust(id: string): Refusal {
  return new Refusal(`There is no joust ${quote(id)}, ridden or due in this round.`);
}
