import type { Die } from '../dice/dice.ts';
import { Distribution } from '../dice/distribution.ts';
import { Key, KeyIndex } from '../dice/key.ts';
import { Ledger, type Pool, type PoolBuilder } from '../dice/pool.ts';
import type { House } from '../rules/house.ts';
import type { Rider } from '../rules/joust.ts';
import { buildPool, type Roll } from '../rules/table.ts';

const MOST_POOLS = 20_000;

/** Packs the calls that state a pool into a key, ten bits to a count, without working the pool out. */
class PoolKey implements PoolBuilder {
  readonly key = new Key();
  private readonly words = this.key.words;

  begin(roll: number): void {
    const { words } = this;
    words[0] = words[1] = words[2] = words[3] = 0;
    words[4] = roll;
    this.key.length = 5;
  }

  add({ slot }: Die, count: number): void {
    this.words[slot & 1]! += count << (10 * (slot >> 1));
  }

  upgrade({ slot }: Die, count: number): void {
    this.words[2 + (slot & 1)]! += count << (10 * (slot >> 1));
  }

  plus(count: number): void {
    this.words[4]! += count << 18;
  }

  forbid({ slot }: Die): void {
    this.words[4]! |= 1 << (12 + slot);
  }
}

/** How each roll can read, cached by its pool. One cache serves one set of house rules. */
export class Readings {
  private index = new KeyIndex();
  private cached: Distribution<unknown>[] = [];
  private readonly key = new PoolKey();

  of<R extends Rider, C, T>(roll: Roll<R, C, T>, rider: R, context: C): Distribution<T> {
    this.key.begin(roll.id);
    buildPool(this.key, roll, rider, context);
    const known = this.cached[this.index.numberOf(this.key.key)];
    return (known ?? this.learn(roll, rider, context)) as Distribution<T>;
  }

  private learn<R extends Rider, C>(roll: Roll<R, C>, rider: R, context: C): Distribution<unknown> {
    const ledger = new Ledger();
    buildPool(ledger, roll, rider, context);
    const readings = readingsOf(roll, ledger.settle(roll.dice(rider.house)), rider.house);
    if (this.cached.push(readings) === MOST_POOLS) {
      this.index = new KeyIndex();
      this.cached = [];
    }
    return readings;
  }
}

export function readingsOf<R extends Rider, C, T>(
  roll: Roll<R, C, T>,
  pool: Pool,
  house: House,
): Distribution<T> {
  const dice = roll.dice(house);
  const places = new Map<unknown, number>();
  const readings: T[] = [];
  const chances: number[] = [];
  dice.outcomes(pool, (result, chance) => {
    if (chance === 0) return;
    const reading = roll.read(pool.plus === 0 ? result : dice.plus(result, pool.plus), house);
    const kind = roll.alike ? roll.alike(reading, house) : reading;
    const place = places.get(kind);
    if (place !== undefined) chances[place]! += chance;
    else {
      places.set(kind, readings.push(reading) - 1);
      chances.push(chance);
    }
  });
  return new Distribution(readings, chances);
}
