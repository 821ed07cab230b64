import type { Die } from '../dice/dice.ts';
import { Distribution } from '../dice/distribution.ts';
import type { Pool, PoolBuilder } from '../dice/pool.ts';
import type { House } from '../rules/house.ts';
import type { Rider } from '../rules/joust.ts';
import { buildPool, ledgerFor, type Roll } from '../rules/table.ts';

const SLOTS = 2 ** 14;
/** Over all pools: about 20 MB. */
const MOST_READINGS = 300_000;

/** Sums the calls that state a pool into five numbers, ten bits to a count, without working the pool out. */
class PoolKey implements PoolBuilder {
  lowDice = 0;
  highDice = 0;
  lowUpgrades = 0;
  highUpgrades = 0;
  rest = 0;

  begin(roll: number): void {
    this.lowDice = this.highDice = this.lowUpgrades = this.highUpgrades = 0;
    this.rest = roll;
  }

  add({ slot }: Die, count: number): void {
    if (slot < 3) this.lowDice += count << (10 * slot);
    else this.highDice += count << (10 * slot - 30);
  }

  upgrade({ slot }: Die, count: number): void {
    if (slot < 3) this.lowUpgrades += count << (10 * slot);
    else this.highUpgrades += count << (10 * slot - 30);
  }

  plus(count: number): void {
    this.rest += count << 18;
  }

  forbid({ slot }: Die): void {
    this.rest |= 1 << (12 + slot);
  }
}

class Entry {
  readonly lowDice: number;
  readonly highDice: number;
  readonly lowUpgrades: number;
  readonly highUpgrades: number;
  readonly rest: number;
  readonly readings: Distribution<unknown>;
  readonly next: Entry | null;

  constructor(key: PoolKey, readings: Distribution<unknown>, next: Entry | null) {
    this.lowDice = key.lowDice;
    this.highDice = key.highDice;
    this.lowUpgrades = key.lowUpgrades;
    this.highUpgrades = key.highUpgrades;
    this.rest = key.rest;
    this.readings = readings;
    this.next = next;
  }
}

/** How each roll can read, cached by its pool. One cache serves one set of house rules. */
export class Readings {
  private size = 0;
  private readonly slots = Array.from({ length: SLOTS }, (): Entry | null => null);
  private readonly key = new PoolKey();
  /** By roll. Pools share their readings, which keeps the few that there are in the processor's cache. */
  private readonly seen: Map<unknown, unknown>[] = [];

  of<R extends Rider, C, T>(roll: Roll<R, C, T>, rider: R, context: C): Distribution<T> {
    const { key } = this;
    key.begin(roll.id);
    buildPool(key, roll, rider, context);
    const { lowDice, highDice, lowUpgrades, highUpgrades, rest } = key;
    const slot =
      (Math.imul(lowDice + (lowUpgrades >> 5), 0x9e3779b1) +
        Math.imul(highDice + (highUpgrades >> 5), 0x85ebca6b) +
        Math.imul(rest, 0xc2b2ae35)) >>>
      18;
    for (let entry = this.slots[slot] ?? null; entry !== null; entry = entry.next) {
      if (
        entry.lowDice === lowDice &&
        entry.highDice === highDice &&
        entry.lowUpgrades === lowUpgrades &&
        entry.highUpgrades === highUpgrades &&
        entry.rest === rest
      )
        return entry.readings as Distribution<T>;
    }
    return this.learn(slot, roll, rider, context);
  }

  private learn<R extends Rider, C, T>(
    slot: number,
    roll: Roll<R, C, T>,
    rider: R,
    context: C,
  ): Distribution<T> {
    const ledger = ledgerFor(roll, rider, context);
    const readings = readingsOf(
      roll,
      ledger.settle(roll.dice(rider.house)),
      rider.house,
      (this.seen[roll.id] ??= new Map()),
    );
    this.size += readings.outcomes.length;
    if (this.size > MOST_READINGS) {
      this.slots.fill(null);
      this.size = 0;
    }
    this.slots[slot] = new Entry(this.key, readings, this.slots[slot] ?? null);
    return readings;
  }
}

export function readingsOf<R extends Rider, C, T>(
  roll: Roll<R, C, T>,
  pool: Pool,
  house: House,
  seen = new Map<unknown, unknown>(),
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
      if (!seen.has(kind)) seen.set(kind, reading);
      places.set(kind, readings.push(seen.get(kind) as T) - 1);
      chances.push(chance);
    }
  });
  return new Distribution(readings, chances);
}
