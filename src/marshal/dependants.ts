import { IMPLIED, type Course } from './course.ts';
import type { Sitting } from './sitting.ts';
import type { Steward } from './steward.ts';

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
    const now = minutes.course.ended.get(id);
    if (walkover.entry !== IMPLIED) continue;
    if (now?.entry === IMPLIED && now.outcome.verdict?.winner === walkover.outcome.verdict?.winner) continue;
    if (now || minutes.aside.size === 0 || knights.some((knight) => unsureKnights.has(knight)))
      found.push(walkover);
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
