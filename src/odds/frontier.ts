import { Key, KeyIndex } from '../dice/key.ts';
import type { Joust } from '../rules/joust.ts';
import type { Leg } from './course.ts';

/**
 * The chance of being somewhere, and of being there with each knight still unhurt.
 * Carrying all three saves telling states apart by who has been hurt, which would make four times as many.
 */
export class Weight {
  chance: number;
  firstUnhurt: number;
  secondUnhurt: number;

  constructor(chance: number, firstUnhurt: number, secondUnhurt: number) {
    this.chance = chance;
    this.firstUnhurt = firstUnhurt;
    this.secondUnhurt = secondUnhurt;
  }

  static certain(): Weight {
    return new Weight(1, 1, 1);
  }

  add(other: Weight): void {
    this.chance += other.chance;
    this.firstUnhurt += other.firstUnhurt;
    this.secondUnhurt += other.secondUnhurt;
  }

  times(other: Weight): Weight {
    return new Weight(
      this.chance * other.chance,
      this.firstUnhurt * other.firstUnhurt,
      this.secondUnhurt * other.secondUnhurt,
    );
  }

  /** The weight of one path onward, given the joust at its end. Moves the riders' `injured` marks into the weight. */
  along(chance: number, { riders }: Joust): Weight {
    const a = riders[0];
    const b = riders[1];
    const weight = new Weight(
      this.chance * chance,
      a.injured ? 0 : this.firstUnhurt * chance,
      b.injured ? 0 : this.secondUnhurt * chance,
    );
    a.injured = b.injured = false;
    return weight;
  }
}

export interface State {
  /** Stands for every joust that has the same key. */
  readonly joust: Joust;
  readonly weight: Weight;
}

const key = new Key();

/** The states that a joust can be in between two steps. */
export class Frontier {
  readonly states: State[] = [];
  private readonly index = new KeyIndex();
  private readonly leg: Leg;

  constructor(leg: Leg) {
    this.leg = leg;
  }

  /** Returns the state that the joust became or was merged into. */
  add(joust: Joust, weight: Weight): State {
    key.length = 0;
    this.leg.key(key, joust);
    const place = this.index.numberOf(key);
    if (place === this.states.length) this.states.push({ joust, weight });
    else this.states[place]!.weight.add(weight);
    return this.states[place]!;
  }
}
