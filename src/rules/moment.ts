import type { Result } from '../dice/dice.ts';
import type { Joust, Side } from './joust.ts';
import type { Bonus } from './knight.ts';
import type { Position } from './steps.ts';

/** What is already known of one roll or choice in the step under way. */
export interface Given {
  readonly side: Side;
  readonly name: string;
  readonly result?: Result;
  readonly opted?: boolean;
  readonly bonuses?: readonly Bonus[];
  readonly choice?: string;
  readonly secret?: boolean;
}

/** A joust stopped before a step, for the odds or a forecast to carry on. Plain data, so a worker can take it. */
export interface Moment extends Position {
  readonly joust: Joust;
  readonly given: readonly Given[];
}
