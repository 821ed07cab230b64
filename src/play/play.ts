import { bySide, endless, isOver, MAX_LAPS, other, SIDES, verdictOf } from '../rules/joust.ts';
import type { Joust, Pair, Rider, Side, Verdict } from '../rules/joust.ts';
import type { Knight } from '../rules/knight.ts';
import type { Given, Moment } from '../rules/moment.ts';
import { copyJoust, meet, respiteAfter, type Game, type Respite, type RuleSet } from '../rules/rule-set.ts';
import type { Position, Step } from '../rules/steps.ts';
import { LiveTable, type Turn } from './live-table.ts';
import type { Answered, JoustEvent, Question, Script } from './question.ts';

export interface Played {
  /** All that people may have seen so far. */
  readonly events: readonly JoustEvent[];
  /** The open questions, one for each knight at most. With none, it is over. */
  readonly pending: readonly Question[];
  /** The answers that were used, in order. */
  readonly answered: readonly Answered[];
  /** The steps taken, which is where the next edit would go. */
  readonly steps: number;
}

export interface PlayedJoust extends Played {
  /** The sheets as they now stand. */
  readonly knights: Pair<Knight>;
  readonly points: Pair<number>;
  readonly injured: Pair<boolean>;
  readonly tilt: number;
  /** Once the joust is decided; treatment and recovery may still be pending. */
  readonly verdict?: Verdict;
  /** Until the joust is decided. */
  readonly moment?: Moment;
}

export interface PlayedRespite extends Played {
  readonly knight: Knight;
}

/** Rides a joust and what follows it from the start, as far as the script has answers. */
export function playJoust(
  game: Game,
  knights: Readonly<Pair<Knight>>,
  knockout: boolean,
  script: Script,
): PlayedJoust {
  const { rules, house } = game;
  const play = new Play(
    rules,
    meet(rules, rules.mount(knights[0], house), rules.mount(knights[1], house), knockout),
    script,
  );
  const stoppedAt = play.ride();
  if (stoppedAt) return { ...play.report(), moment: { ...stoppedAt, joust: play.joust, given: play.given } };

  const verdict = verdictOf(play.joust);
  play.events.push({ type: 'verdict', ...verdict });
  play.edit();
  play.step({ sides: SIDES, run: (rider, _foe, table) => respiteAfter(rules, verdict.ending, rider, table) });
  return { ...play.report(), verdict };
}

/** One knight's night, or other rest. Their questions and events are those of side 0. */
export function playRespite(
  { rules, house }: Game,
  knight: Knight,
  when: Respite,
  script: Script,
): PlayedRespite {
  const rider = rules.mount(knight, house);
  const alone: Joust = { riders: [rider, rider], knockout: false, tilt: 0, ending: null, winner: null };
  const play = new Play(rules, alone, script);
  play.step({ sides: [0], run: (resting, _foe, table) => rules.respite(when, resting, table) });
  const { events, pending, answered, steps, knights } = play.report();
  return { events, pending, answered, steps, knight: knights[0] };
}

class Play {
  joust: Joust;
  readonly events: JoustEvent[] = [];
  readonly given: Given[] = [];
  private readonly pending: Question[] = [];
  private readonly answered: Answered[] = [];
  private steps = 0;
  private readonly attempts = new Map<string, number>();
  private readonly rules: RuleSet;
  private readonly script: Script;

  constructor(rules: RuleSet, joust: Joust, script: Script) {
    this.rules = rules;
    this.joust = joust;
    this.script = script;
  }

  /** Returns where it had to stop, if it did. */
  ride(): Position | undefined {
    for (const [phase, { steps, while: repeats }] of this.rules.phases.entries()) {
      for (let lap = 0; !isOver(this.joust) && (repeats ? repeats(this.joust, lap) : lap === 0); lap++) {
        if (lap === MAX_LAPS) throw endless(this.joust);
        for (let step = 0; step < steps.length && !isOver(this.joust); step++) {
          this.edit();
          if (!this.step(steps[step]!)) return { phase, step };
        }
      }
    }
    return undefined;
  }

  edit(): void {
    for (const edit of this.script.edits?.(this.steps) ?? []) {
      const rider = this.joust.riders[edit.side];
      if (edit.sheet) this.rules.wear(rider, { ...this.rules.dismount(rider), ...edit.sheet });
      rider.points = edit.points ?? rider.points;
      this.events.push({ type: 'edit', ...edit, private: edit.sheet !== undefined });
    }
  }

  /** A step counts only once every side has finished it. Until then the joust stays as it was. */
  step(step: Pick<Step, 'sides' | 'run'>): boolean {
    const options = new Set<string>();
    let { joust, turns } = this.rehearse(step, options);
    // The first knight's part may turn on an option that the second took.
    if (options.size > 0) ({ joust, turns } = this.rehearse(step, options));

    const answered = turns.flatMap((turn) => turn.answered);
    this.answered.push(...answered);
    if (turns.some((turn) => turn.open)) {
      for (const turn of turns) this.pause(turn);
      return false;
    }
    for (const { question } of answered) {
      const asked = this.nameOf(question.side, question.name);
      this.attempts.set(asked, (this.attempts.get(asked) ?? 0) + 1);
    }
    this.events.push(...turns.flatMap((turn) => turn.events));
    this.joust = joust;
    this.steps++;
    return true;
  }

  report(): Omit<PlayedJoust, 'verdict' | 'moment'> {
    const { events, pending, answered, steps } = this;
    const { riders, tilt } = this.joust;
    const knights = bySide((side) => this.rules.dismount(riders[side]));
    const points = bySide((side) => riders[side].points);
    const injured = bySide((side) => riders[side].injured);
    return { events, pending, answered, steps, knights, tilt, points, injured };
  }

  private rehearse(step: Pick<Step, 'sides' | 'run'>, options: Set<string>): { joust: Joust; turns: Turn[] } {
    const joust = copyJoust(this.rules, this.joust);
    const table = new LiveTable(this.script, (rider, name) => this.addressOf(rider, name), options);
    const turns = step.sides.map((side) =>
      table.take(() => step.run(joust.riders[side], joust.riders[other(side)], table, joust)),
    );
    return { joust, turns };
  }

  /**
   * Whoever is asked sees what led to the question. Of a side that is ready, only the dice that a person threw are
   * shown, so that nobody answers knowing more than they would at a real table.
   */
  private pause({ open, events, answered, given }: Turn): void {
    if (open) this.pending.push(open);
    if (open ?? answered.some(({ answer }) => !answer.unasked)) {
      this.events.push(...events.filter((event) => open ?? event.type === 'roll'));
      this.given.push(...given);
    }
  }

  private nameOf(side: Side, name: string): string {
    return `${this.joust.tilt}/${side}/${name}`;
  }

  private addressOf({ side }: Rider, name: string): string {
    const asked = this.nameOf(side, name);
    return `${asked}/${(this.attempts.get(asked) ?? 0) + 1}`;
  }
}
