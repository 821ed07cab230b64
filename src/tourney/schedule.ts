import type { Pair } from '../rules/joust.ts';

/** Rounds of pairs of places in a group. */
export type Schedule = readonly (readonly Readonly<Pair<number>>[])[];

const schedules: Schedule[] = [];

/** All play all, by the circle method. With an odd number, each knight sits out one round. */
export function roundRobin(size: number): Schedule {
  return (schedules[size] ??= circle(size));
}

function circle(size: number): Schedule {
  const turning = size % 2 === 0 ? size - 1 : size;
  return Array.from({ length: turning }, (_, round) => {
    const pairs: Pair<number>[] = [];
    if (turning < size) pairs.push(round % 2 === 0 ? [round, turning] : [turning, round]);
    for (let step = 1; 2 * step < turning; step++) {
      const ahead = (round + step) % turning;
      const behind = (round - step + turning) % turning;
      pairs.push(step % 2 === 0 ? [ahead, behind] : [behind, ahead]);
    }
    return pairs;
  });
}

/** Has a newcomer, in the last place, meet every member in the first rounds from `from` that both have free. */
export function withNewcomer(schedule: Schedule, newcomer: number, from: number): Schedule {
  const rounds = Array.from({ length: Math.max(schedule.length, from) }, (_, round) => [
    ...(schedule[round] ?? []),
  ]);
  const unmet = new Set(Array(newcomer).keys());
  for (let round = from; unmet.size > 0; round++) {
    const pairs = (rounds[round] ??= []);
    const free = [...unmet].find((member) => !pairs.some((pair) => pair.includes(member)));
    if (free === undefined) continue;
    pairs.push([free, newcomer]);
    unmet.delete(free);
  }
  return rounds;
}
