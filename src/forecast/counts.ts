/** What can befall a knight in one run. After these come the knockout rounds reached: the final, the semi-final… */
export const CHAMPION = 0;
export const INJURED = 1;
export const MAIMED = 2;
export const KILLED = 3;
export const FINAL = 4;
/** A bracket of 4,096 lines has twelve rounds. */
export const MEASURES = FINAL + 12;

/** Whole numbers, so that blocks add up to the same totals in any order. */
export interface Counts {
  runs: number;
  jousts: number;
  /** `MEASURES` for each knight. */
  readonly befell: Float64Array;
}

export function noCounts(knights: number): Counts {
  return { runs: 0, jousts: 0, befell: new Float64Array(knights * MEASURES) };
}

export function addCounts(sum: Counts, { runs, jousts, befell }: Counts): void {
  sum.runs += runs;
  sum.jousts += jousts;
  befell.forEach((count, at) => (sum.befell[at]! += count));
}
