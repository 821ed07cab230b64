import type { Distribution } from '../dice/distribution.ts';
import type { Stream } from '../dice/streams.ts';
import { endless, isOver, MAX_LAPS, other, type Joust, type Rider, type Side } from '../rules/joust.ts';
import type { Moment } from '../rules/moment.ts';
import { copyJoust, type RuleSet } from '../rules/rule-set.ts';
import type { Apart, Phase, Step } from '../rules/steps.ts';
import type { Choice, Roll, Table } from '../rules/table.ts';
import { knowing, type Picker } from './knowing.ts';
import type { Readings } from './readings.ts';

/** Gives the distribution that stands for one side's steps, or nothing to have them ridden one by one. */
export type Shortcut = (apart: Apart, joust: Joust, side: Side) => Distribution<unknown> | undefined;

/** Rides jousts by answering each roll with one draw from its cached distribution. */
export class Sampler implements Picker {
  stream: Stream;
  private readonly rules: RuleSet;
  private readonly readings: Readings;
  private readonly shortcut: Shortcut | undefined;

  constructor(rules: RuleSet, readings: Readings, stream: Stream, shortcut?: Shortcut) {
    this.rules = rules;
    this.readings = readings;
    this.stream = stream;
    this.shortcut = shortcut;
  }

  roll<R extends Rider, C, T>(roll: Roll<R, C, T>, rider: R, context: C): T {
    return this.pick(this.readings.of(roll, rider, context));
  }

  pick<T>(distribution: Distribution<T>): T {
    return distribution.draw(this.stream.fraction());
  }

  opted(): boolean {
    return false;
  }

  choose<R extends Rider, O extends string>(choice: Choice<R, O>, rider: R): O {
    return choice.habit(rider);
  }

  /** Rides to the end, in place. */
  ride(joust: Joust, phase = 0, step = 0): void {
    const { phases } = this.rules;
    for (; !isOver(joust); phase++, step = 0) {
      const current = phases[phase]!;
      if (step > 0 || !current.while) this.lap(current, joust, step);
      for (let laps = 0; !isOver(joust) && current.while?.(joust); laps++) {
        if (laps === MAX_LAPS) throw endless(joust);
        this.lap(current, joust, 0);
      }
    }
  }

  /** Rides a copy of a stopped joust to its end. */
  resume({ joust: stopped, phase, step, given }: Moment): Joust {
    const joust = copyJoust(this.rules, stopped);
    take(this.rules.phases[phase]!.steps[step]!, joust, knowing(given, this));
    this.ride(joust, phase, step + 1);
    return joust;
  }

  private lap({ steps }: Phase, joust: Joust, from: number): void {
    for (let at = from; at < steps.length && !isOver(joust); at++) {
      const step = steps[at]!;
      if (step.apart === undefined) take(step, joust, this);
      else {
        this.takeApart(step.apart, joust, 0);
        this.takeApart(step.apart, joust, 1);
        at += step.apart.steps.length - 1;
      }
    }
  }

  private takeApart(apart: Apart, joust: Joust, side: Side): void {
    const rider = joust.riders[side];
    const parts = this.shortcut?.(apart, joust, side);
    if (parts) apart.put(rider, this.pick(parts));
    else for (const step of apart.steps) step.run(rider, joust.riders[other(side)], this, joust);
  }
}

export function take(step: Step, joust: Joust, table: Table): void {
  const { sides } = step;
  const { riders } = joust;
  const first = sides[0]!;
  step.run(riders[first], riders[other(first)], table, joust);
  if (sides.length > 1) step.run(riders[1], riders[0], table, joust);
}
