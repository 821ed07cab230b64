import type { Verdict } from '../rules/joust.ts';
import type { Seeding } from './seeding.ts';
import type { Tourney } from './tourney.ts';

/** One call on a `Tourney`, as plain JSON. A draw and its moves rebuild a tourney anywhere, such as in a worker. */
export type Move =
  /** The `hurt` cannot ride as the round begins. */
  | { readonly do: 'beginRound'; readonly seeding?: Seeding; readonly hurt?: readonly number[] }
  /** `bout` is an index into `tourney.bouts`. */
  | { readonly do: 'record'; readonly bout: number; readonly verdict: Verdict }
  | { readonly do: 'retire' | 'disqualify'; readonly knight: number }
  | { readonly do: 'endDay' | 'admit' };

export function makeMove(tourney: Tourney, move: Move): void {
  if (move.do === 'beginRound')
    tourney.beginRound(move.seeding, (knight) => move.hurt?.includes(knight) ?? false);
  else if (move.do === 'record') tourney.record(tourney.bouts[move.bout]!, move.verdict);
  else if ('knight' in move) tourney[move.do](move.knight);
  else tourney[move.do]();
}
