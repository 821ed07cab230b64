import { numbered, type Total } from '../../src/dice/numbered.ts';
import { conclude, type Joust } from '../../src/rules/joust.ts';
import { both, once, type Phase } from '../../src/rules/steps.ts';
import { defineRoll, type Choice, type Table } from '../../src/rules/table.ts';
import { MARKS, type Mark, type PennantEvent, type Rider } from './sheet.ts';

const d6s = numbered(6);
const [d6] = d6s.kinds;

export const strikeRoll = defineRoll<Rider, null, number, Total>({
  name: 'strike',
  label: 'Strike',
  dice: () => d6s,
  pool(pool, { knight, bruises }) {
    pool.add(d6, 2, 'the course');
    pool.plus(knight.lance, 'Lance');
    pool.plus(-bruises, 'bruises');
  },
  read: ({ total }) => total,
});

export const seatRoll = defineRoll<Rider, null, boolean, Total>({
  name: 'seat',
  label: 'Seat',
  dice: () => d6s,
  pool(pool, { knight }) {
    pool.add(d6, 1, 'the blow');
    pool.plus(knight.seat, 'Seat');
  },
  read: ({ total }) => total >= 7,
});

const markChoice: Choice<Rider, Mark> = {
  name: 'mark',
  label: 'Aim where?',
  secret: true,
  options: () => MARKS,
  describe: (mark) => (mark === 'helm' ? 'The helm: 12 or more' : 'The shield: 10 or more'),
  habit: ({ knight }) => knight.mark,
};

function begin(_a: Rider, _b: Rider, table: Table<PennantEvent>, joust: Joust<Rider>): void {
  joust.tilt++;
  table.tell?.({ type: 'course', course: joust.tilt });
}

function aim(rider: Rider, _foe: Rider, table: Table<PennantEvent>): void {
  rider.mark = table.choose(markChoice, rider);
}

function strike(rider: Rider, foe: Rider, table: Table<PennantEvent>): void {
  const { side, mark } = rider;
  const total = table.roll(strikeRoll, rider, null);
  foe.reeling = mark === 'helm' && total >= 12;
  const points = foe.reeling ? 2 : mark === 'shield' && total >= 10 ? 1 : 0;
  rider.points += points;
  table.tell?.({ type: 'strike', side, mark, points });
}

function keepSeat(rider: Rider, _foe: Rider, table: Table<PennantEvent>): void {
  if (!rider.reeling || table.roll(seatRoll, rider, null)) return;
  rider.unhorsed = rider.injured = true;
  rider.bruises++;
  table.tell?.({ type: 'fall', side: rider.side });
}

function judge(a: Rider, b: Rider, _table: Table<PennantEvent>, joust: Joust<Rider>): void {
  if (a.unhorsed && b.unhorsed) conclude(joust, 'doubleFall');
  else if (a.unhorsed || b.unhorsed) conclude(joust, 'unhorsing', a.unhorsed ? b : a);
  else if (joust.tilt < a.house.courses) return;
  else if (a.points === b.points) conclude(joust, 'draw');
  else conclude(joust, 'points', a.points > b.points ? a : b);
}

export const courses: Phase<Rider, PennantEvent> = {
  steps: [once(begin), both(aim), both(strike), both(keepSeat), once(judge)],
  while: () => true,
  key(key, { tilt, riders }) {
    key.add(tilt);
    for (const { points, bruises, mark, reeling, unhorsed } of riders) {
      for (const part of [points, bruises, MARKS.indexOf(mark), +reeling, +unhorsed]) key.add(part);
    }
  },
};
