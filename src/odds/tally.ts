import { bothLose, bySide, ENDINGS, type Ending, type Joust, type Pair, type Side } from '../rules/joust.ts';
import type { Weight } from './frontier.ts';

export interface Odds {
  readonly win: Pair<number>;
  readonly draw: number;
  readonly bothLose: number;
  /** The chance that this knight falls. */
  readonly unhorsed: Pair<number>;
  /** The chance that this knight is hurt in this joust. */
  readonly injured: Pair<number>;
  /** Expected. */
  readonly points: Pair<number>;
  /** How it ends, likeliest first. */
  readonly endings: readonly {
    readonly ending: Ending;
    readonly winner: Side | null;
    readonly chance: number;
  }[];
  /** On any one chance: a 99.9% interval if anything was sampled, and otherwise just rounding. */
  readonly errorBound: number;
  /** The share of the joust's paths, by chance, that was sampled and not followed exactly. */
  readonly sampled: number;
}

const WINNERS = [0, 1, null] as const;
const TOTAL = 0;
const UNHORSED = 1;
const POINTS = 3;
const UNHURT = 5;
const ENDED = 7;

/** Weighted sums over finished jousts. */
export class Tally {
  private readonly sums = new Float64Array(ENDED + ENDINGS.length * WINNERS.length);

  get total(): number {
    return this.sums[TOTAL]!;
  }

  /** Points are summed as they are scored, so states need differ only by the lead. */
  score(before: Joust | undefined, after: Joust, chance: number): void {
    this.sums[POINTS]! += chance * (after.riders[0].points - (before ? before.riders[0].points : 0));
    this.sums[POINTS + 1]! += chance * (after.riders[1].points - (before ? before.riders[1].points : 0));
  }

  finish({ riders, ending, winner }: Joust, { chance, firstUnhurt, secondUnhurt }: Weight): void {
    const { sums } = this;
    sums[TOTAL]! += chance;
    if (riders[0].unhorsed) sums[UNHORSED]! += chance;
    if (riders[1].unhorsed) sums[UNHORSED + 1]! += chance;
    sums[UNHURT]! += firstUnhurt;
    sums[UNHURT + 1]! += secondUnhurt;
    sums[ENDED + ENDINGS.indexOf(ending!) * WINNERS.length + (winner ?? 2)]! += chance;
  }

  add({ sums }: Tally, { chance, firstUnhurt, secondUnhurt }: Weight): void {
    for (let at = 0; at < sums.length; at++) {
      this.sums[at]! += sums[at]! * (at === UNHURT ? firstUnhurt : at === UNHURT + 1 ? secondUnhurt : chance);
    }
  }

  odds(errorBound: number, sampled: number): Odds {
    const share = (at: number) => this.sums[at]! / this.total;
    const endings = ENDINGS.flatMap((ending, row) =>
      WINNERS.map((winner, column) => ({
        ending,
        winner,
        chance: share(ENDED + row * WINNERS.length + column),
      })),
    ).filter(({ chance }) => chance > 0);
    const chanceThat = (test: (end: Odds['endings'][number]) => boolean) =>
      Math.min(
        1,
        endings.reduce((sum, end) => sum + (test(end) ? end.chance : 0), 0),
      );
    return {
      win: bySide((side) => chanceThat(({ winner }) => winner === side)),
      draw: chanceThat(({ ending }) => ending === 'draw'),
      bothLose: chanceThat(({ ending }) => bothLose(ending)),
      unhorsed: bySide((side) => share(UNHORSED + side)),
      injured: bySide((side) => Math.max(0, 1 - share(UNHURT + side))),
      points: bySide((side) => share(POINTS + side)),
      endings: endings.sort((a, b) => b.chance - a.chance),
      errorBound,
      sampled,
    };
  }
}
