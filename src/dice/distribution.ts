/** The steps into which a column's height is cut: as many as V8 keeps in an array without boxing. */
const HEIGHT = 2 ** 30 - 1;

/** Outcomes with their chances, to be walked in turn or drawn from in constant time. */
export class Distribution<T> {
  readonly outcomes: readonly T[];
  readonly chances: readonly number[];
  private readonly size: number;
  /**
   * Walker's alias table. Each column is a cut, the outcome below it and the outcome above it, side by side, because
   * a draw spends most of its time waiting for memory.
   */
  private readonly columns: (number | T)[];

  constructor(outcomes: readonly T[], chances: readonly number[]) {
    this.outcomes = outcomes;
    this.chances = chances;
    this.size = outcomes.length;
    this.columns = [];
    const heights = chances.map((chance) => chance * chances.length);
    const short: number[] = [];
    const tall: number[] = [];
    outcomes.forEach((outcome, column) => {
      this.columns.push(HEIGHT, outcome, outcome);
      (heights[column]! < 1 ? short : tall).push(column);
    });
    while (short.length > 0 && tall.length > 0) {
      const filled = short.pop()!;
      const donor = tall.pop()!;
      this.columns[3 * filled] = (heights[filled]! * HEIGHT) | 0;
      this.columns[3 * filled + 2] = outcomes[donor]!;
      heights[donor]! -= 1 - heights[filled]!;
      (heights[donor]! < 1 ? short : tall).push(donor);
    }
  }

  /** The outcome that a uniform fraction stands for. It is found without a branch, which could not be predicted. */
  draw(fraction: number): T {
    const point = fraction * this.size;
    const column = point | 0;
    const cut = this.columns[3 * column] as number;
    const below = ((((point - column) * HEIGHT) | 0) - cut) >> 31;
    return this.columns[3 * column + 2 + below] as T;
  }
}
