import type { Key } from '../../dice/key.ts';
import { conclude, type Ending, type Joust } from '../joust.ts';
import { both, once, second, type Phase } from '../steps.ts';
import type { Choice } from '../table.ts';
import { attack } from './attack.ts';
import { effectsKey } from './effects.ts';
import type { GenesysEvent, Table } from './events.ts';
import { sufferInjuries } from './injuries.ts';
import { declare } from './manoeuvres.ts';
import { canRide, isSpent, type Rider } from './rider.ts';
import { makeSocialMove } from './social.ts';

const EXTRA_TILTS = 3;
/** The unhealed injuries that it takes before a d100 can reach a killing total. */
const INJURIES_TO_DIE = 6;
/** Injuries from strain never kill, so over a long league they would pile up until no pool could be thrown. */
const INJURIES_TO_GIVE_UP = 40;

const spentChoice: Choice<Rider, 'withdraw' | 'press'> = {
  name: 'spent',
  label: 'Spent: withdraw, or press on?',
  options: () => ['withdraw', 'press'],
  describe: (option) =>
    option === 'withdraw'
      ? 'Withdraw, forfeiting the tilts left'
      : 'Press on, and take a Critical Injury after the tilt',
  habit: ({ knight, injuries }) => (injuries.length < INJURIES_TO_GIVE_UP ? knight.whenSpent : 'withdraw'),
};

function considerLeaving(rider: Rider, _foe: Rider, table: Table): void {
  const hurt = !canRide(rider);
  rider.leaves = hurt || (isSpent(rider) && table.choose(spentChoice, rider) === 'withdraw');
  if (rider.leaves) table.tell?.({ type: 'leave', side: rider.side, why: hurt ? 'hurt' : 'spent' });
}

export function letPointsDecide(joust: Joust<Rider>, ending: Ending, onATie?: Rider): void {
  const [a, b] = joust.riders;
  const winner = a.points === b.points ? onATie : a.points > b.points ? a : b;
  conclude(joust, winner ? ending : 'draw', winner);
}

function beginTilt(a: Rider, b: Rider, table: Table, joust: Joust<Rider>): void {
  const { tilts, forfeitPoints } = a.house;
  if (a.leaves && b.leaves) letPointsDecide(joust, 'withdrawal');
  else if (a.leaves || b.leaves) {
    const stayer = a.leaves ? b : a;
    const points = Math.max(0, tilts - joust.tilt) * forfeitPoints;
    stayer.points += points;
    table.tell?.({ type: 'forfeit', side: stayer.side, points });
    letPointsDecide(joust, 'withdrawal', stayer);
  } else {
    joust.tilt++;
    table.tell?.({ type: 'tilt', tilt: joust.tilt, extra: joust.tilt > tilts });
  }
}

const lastTilt = ({ knockout, riders }: Joust<Rider>) => riders[0].house.tilts + (knockout ? EXTRA_TILTS : 0);

function endTilt(a: Rider, b: Rider, table: Table, joust: Joust<Rider>): void {
  table.tell?.({ type: 'score', points: [a.points, b.points] });
  if (a.unhorsed && b.unhorsed) return;
  if (a.unhorsed || b.unhorsed) conclude(joust, 'unhorsing', a.unhorsed ? b : a);
  else if (joust.tilt >= (a.points === b.points ? lastTilt(joust) : a.house.tilts))
    letPointsDecide(joust, 'points');
}

function addRider(key: Key, rider: Rider, tiltsLeft: number): void {
  const { injuries, house, knight } = rider;
  // Without effects, the count of injuries matters only once enough could pile up, at two a tilt, to kill.
  const couldKill = injuries.length + 2 * tiltsLeft > INJURIES_TO_DIE || knight.bonuses.length > 0;
  const count = house.injuryEffects || couldKill ? injuries.length : -1;
  key.add((rider.strain << 16) + (count << 8) + (knight.brawn << 4) + knight.presence);
  key.add(
    +rider.unhorsed |
      (+rider.cheered << 1) |
      (+rider.aiming << 2) |
      (+rider.hindered << 3) |
      (+rider.facesBrace << 4) |
      (+rider.wasWeary << 5) |
      (+rider.ridesSpent << 6) |
      (+rider.despaired << 7) |
      (+rider.leaves << 8) |
      (+(rider.fate !== null) << 9) |
      (effectsKey(rider.nextTilt) << 10),
  );
  key.add(effectsKey(rider.lasting));
}

export function tiltingKey(key: Key, joust: Joust<Rider>): void {
  const [a, b] = joust.riders;
  const tiltsLeft = lastTilt(joust) - Math.max(0, joust.tilt - 1);
  key.add(a.points - b.points);
  addRider(key, a, tiltsLeft);
  addRider(key, b, tiltsLeft);
}

export const tilting: Phase<Rider, GenesysEvent>[] = [
  { steps: [once(makeSocialMove), second(makeSocialMove)], key: tiltingKey },
  {
    steps: [
      both(considerLeaving),
      once(beginTilt),
      both(declare),
      both(attack),
      both(sufferInjuries),
      once(endTilt),
    ],
    while: ({ riders }) => !riders[0].unhorsed,
    key: tiltingKey,
  },
];
