import type { Pair, Verdict } from '../rules/joust.ts';

/** Knights are numbered by their place in the roster, for good. This number is a bye or an empty place. */
export const NOBODY = -1;

/** A joust's place in a tourney. */
export interface Bout {
  readonly stage: 'group' | 'knockout';
  /** The index of its group, or of its tie in this round of the knockout. */
  readonly place: number;
  /** Counted through the whole tourney, from 1. */
  readonly round: number;
  readonly knights: Readonly<Pair<number>>;
  /** More than 1 when a knockout joust is ridden again. */
  readonly meeting: number;
  verdict: Verdict | undefined;
}

/** Says who meets and for what, never when, so no change to the schedule can change a joust's dice. */
export function boutId({ stage, knights, meeting }: Bout): string {
  return `${stage}-${knights[0]}-${knights[1]}-${meeting}`;
}

/** The name of a knockout round that has this many ties. */
export function roundName(ties: number): string {
  return ties === 1
    ? 'Final'
    : ties === 2
      ? 'Semi-final'
      : ties === 4
        ? 'Quarter-final'
        : `Round of ${2 * ties}`;
}

export function winnerOf({ knights, verdict }: Bout): number {
  return verdict && verdict.winner !== null ? knights[verdict.winner] : NOBODY;
}

export function walkover(aComes: boolean, bComes: boolean, points: number): Verdict {
  return {
    winner: aComes ? 0 : bComes ? 1 : null,
    ending: aComes || bComes ? 'walkover' : 'noContest',
    points: [aComes ? points : 0, bComes ? points : 0],
    unhorsed: [false, false],
  };
}
