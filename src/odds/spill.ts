import type { Joust } from '../rules/joust.ts';
import { copyJoust, type RuleSet } from '../rules/rule-set.ts';
import type { Weight } from './frontier.ts';
import type { Sampler } from './sampler.ts';
import type { Tally } from './tally.ts';

/** By Hoeffding's inequality, 999 times in 1,000 the error is below this many times √(Σ stratum²). */
const HOEFFDING = Math.sqrt(Math.log(2 / 0.001) / 2);
/** Leaves room in the tolerance for the last stratum, which may be cut short. */
const MARGIN = 0.97;
const LEAST_SPILT = 0.001;
/** A state lighter than this many strata costs less to sample than to follow. */
const RIDES_PER_STATE = 30;

/**
 * Takes the states that are not worth following, lays their chances end to end, cuts the line into strata and rides
 * one joust from each. Strata are wide at first and narrow as more is spilt, so that the error stays within the
 * tolerance even if everything is, and little work is done if little is.
 */
export class Spill {
  /** The chance spilt so far. */
  chance = 0;
  /** States lighter than this should be spilt. */
  readonly light: number;
  private readonly variance: number;
  private squares = 0;
  private stratum = 0;
  private stratumEnd = 0;
  private nextRide = 0;
  private readonly rules: RuleSet;
  private readonly sampler: Sampler;
  private readonly tally: Tally;

  constructor(rules: RuleSet, sampler: Sampler, tally: Tally, tolerance: number) {
    this.rules = rules;
    this.sampler = sampler;
    this.tally = tally;
    this.variance = ((MARGIN * tolerance) / HOEFFDING) ** 2;
    this.light = RIDES_PER_STATE * this.variance;
    this.beginStratum();
  }

  get errorBound(): number {
    return this.chance === 0 ? 0 : HOEFFDING * Math.sqrt(this.squares) + this.stratum;
  }

  take(stopped: Joust, weight: Weight, leg: number, beat: number): void {
    this.chance += weight.chance;
    while (this.nextRide < this.chance) {
      const joust = copyJoust(this.rules, stopped);
      this.sampler.ride(joust, leg, beat);
      this.tally.score(stopped, joust, this.stratum);
      this.tally.finish(joust, weight.along(this.stratum / weight.chance, joust));
      this.beginStratum();
    }
  }

  /** Over a line of length 1, strata of width v / 2√x have squares that sum to v. */
  private beginStratum(): void {
    this.stratum = this.variance / (2 * Math.sqrt(Math.max(this.stratumEnd, LEAST_SPILT)));
    this.nextRide = this.stratumEnd + this.sampler.stream.fraction() * this.stratum;
    this.stratumEnd += this.stratum;
    this.squares += this.stratum ** 2;
  }
}
