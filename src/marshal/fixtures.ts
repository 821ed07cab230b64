import type { Course } from './course.ts';
import type { Fixture } from './sitting.ts';

export const restId = (day: number, knight: number): string => `night-${day}-${knight}`;
export const treatmentId = (round: number, knight: number): string => `missed-${round}-${knight}`;

/** The fixture of that id, if it could be ridden now. Challenges and rests are on no schedule. */
export function fixtureNamed(course: Course, id: string, knights: readonly number[]): Fixture | undefined {
  const { due, ended, absent, round, day } = course;
  if (ended.has(id)) return undefined;
  if (knights.length === 2 && id.startsWith('challenge-'))
    return { id, kind: 'challenge', stage: 'Challenge', round, knights };
  if (knights.length !== 1) return due.get(id);
  const knight = knights[0]!;
  const rest = { id, kind: 'rest', stage: 'Rest', round, knights } as const;
  if (id === restId(day - 1, knight)) return { ...rest, respite: 'overnight' };
  return id === treatmentId(round, knight) && absent.has(knight)
    ? { ...rest, respite: 'missedRound' }
    : undefined;
}
