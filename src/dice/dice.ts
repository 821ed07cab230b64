import type { Pool } from './pool.ts';

export interface Die {
  readonly name: string;
  readonly colour: string;
  /** Equally likely, so a face that the die has twice is listed twice. */
  readonly faces: readonly string[];
  /** Its place in its family's `kinds`, 0 to 5. */
  readonly slot: number;
  readonly upgradesTo?: Die;
}

export interface Face {
  readonly die: string;
  readonly face: string;
}

/** What a throw comes to once its faces are added up and cancelled. */
export type Result = Readonly<Record<string, number | boolean>>;

/** Real dice: their faces, or what they came to before any automatic successes. */
export interface Throw<T extends Result = Result> {
  readonly faces?: readonly Face[];
  readonly result?: T;
}

/** A family of dice that are thrown together. */
export interface Dice<T extends Result = Result> {
  readonly kinds: readonly [Die, ...Die[]];
  total(faces: readonly Face[]): T;
  /** Adds a pool's `plus` to what its dice came to. */
  plus(result: T, plus: number): T;
  /** Calls `visit` with every total that the pool's dice can show. One may come more than once. */
  outcomes(pool: Pool, visit: (result: T, chance: number) => void): void;
  describe(result: T): string;
  /** Reads real dice as a person types them. Throws a `Refusal` for what is unclear, or beyond the pool. */
  parse(text: string, pool: Pool): Throw<T>;
  /** Makes a result from outside valid, or throws a `Refusal` if the pool's dice cannot come to it. */
  check(result: unknown, pool: Pool): T;
  /** One line on what `parse` takes. */
  hint(pool: Pool): string;
}
