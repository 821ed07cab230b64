/** What a rule set knows of plausible knights. */
export interface Mustering {
  /** By number field: a squire's usual value and a champion's. One below the field's least makes that least common. */
  readonly usual: Readonly<Record<string, readonly [squire: number, champion: number]>>;
  /** The habits and gear that suit these numbers. */
  suit(numbers: Readonly<Record<string, number>>, pick: <T>(options: readonly T[]) => T): object;
}
