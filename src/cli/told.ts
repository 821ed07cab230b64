/** Remembers what has been told. A correction or a late answer can put news anywhere, so no mere count would do. */
export class Told {
  private counts = new Map<string, number>();

  /** Returns the items that were not there the last time. */
  update<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
    const before = this.counts;
    this.counts = new Map();
    return items.filter((item) => {
      const key = keyOf(item);
      const count = (this.counts.get(key) ?? 0) + 1;
      this.counts.set(key, count);
      return count > (before.get(key) ?? 0);
    });
  }
}
