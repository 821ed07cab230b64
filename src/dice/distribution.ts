/** Outcomes with their chances, to be walked in turn or drawn from in constant time. */
export class Distribution<T> {
  readonly outcomes: readonly T[];
  readonly chances: readonly number[];
  /** Walker's alias table: for each column, the point past which it gives way, and to which outcome. */
  private readonly cuts: number[];
  private readonly aliases: T[];

  constructor(outcomes: readonly T[], chances: readonly number[]) {
    this.outcomes = outcomes;
    this.chances = chances;
    this.aliases = [...outcomes];
    this.cuts = chances.map((chance) => chance * chances.length);
    const { cuts } = this;
    const short: number[] = [];
    const tall: number[] = [];
    cuts.forEach((height, column) => (height < 1 ? short : tall).push(column));
    while (short.length > 0 && tall.length > 0) {
      const filled = short.pop()!;
      const donor = tall.pop()!;
      this.aliases[filled] = outcomes[donor]!;
      cuts[donor]! -= 1 - cuts[filled]!;
      (cuts[donor]! < 1 ? short : tall).push(donor);
    }
  }

  /** The outcome that a uniform fraction stands for. */
  draw(fraction: number): T {
    const point = fraction * this.cuts.length;
    const column = point | 0;
    return point - column < this.cuts[column]! ? this.outcomes[column]! : this.aliases[column]!;
  }
}
