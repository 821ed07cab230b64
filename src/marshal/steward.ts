import type { Answer, Question } from '../play/question.ts';
import { SIDES, type Verdict } from '../rules/joust.ts';
import type { Deed, Entry, EntryOf, Outcome, Turn } from '../save/log.ts';
import type { Correction } from './command.ts';
import { restId, type Minutes } from './minutes.ts';
import { obey, parseOrders } from './orders.ts';
import { AWARDS, FINAL, leavesNoChampion } from './questions.ts';
import { changesBetween, newInputs, outcomeOf, replay, rollsOn } from './sitting.ts';
import type { Fixture, Progress, Proxy, Sitting } from './sitting.ts';

type Unmarked<T> = T extends unknown ? Omit<T, 'is'> : never;

/** Rides sittings for one command, and writes down what comes of them. */
export class Steward {
  readonly minutes: Minutes;
  readonly turns: Turn[] = [];
  readonly touched = new Set<string>();
  /** Set-aside sittings that did not stand as they were. */
  readonly disturbed: Sitting[] = [];
  /** Every knight is left to themselves, and the game master is asked nothing. */
  auto = false;
  /** What the turn under way will be called. */
  did = '';
  private readonly attended: boolean;
  private entries: Entry[] = [];

  constructor(minutes: Minutes, attended: boolean) {
    this.minutes = minutes;
    this.attended = attended;
  }

  get asksGameMaster(): boolean {
    return this.attended && !this.auto;
  }

  /** Digital dice and habits. What is the game master's to decide is still put to one who is there. */
  readonly leftToThemselves: Proxy = (question) =>
    question.kind === 'choice' && question.forGameMaster && this.asksGameMaster ? undefined : {};

  write(entry: Entry): void {
    this.minutes.enter(entry);
    this.entries.push(entry);
  }

  deed(deed: Unmarked<Deed>): void {
    this.write({ is: 'deed', ...deed });
  }

  rewind(entry: number, { dependants }: Pick<Correction, 'dependants'> = {}): void {
    this.write({ is: 'rewind', entry, keep: dependants === 'keep' });
  }

  /** Ends the turn under way, so that undo can stop there. */
  cut(): void {
    if (this.entries.length === 0) return;
    this.turns.push({
      did: this.did,
      ...(this.turns.length > 0 && { follows: true }),
      entries: this.entries,
    });
    this.entries = [];
  }

  isFree({ knights }: Fixture): boolean {
    return knights.every((knight) => !this.minutes.sittingOf(knight));
  }

  /** Rides a fixture as far as it can go. If a correction set it aside, it takes up from how it went then. */
  begin(fixture: Fixture, byHand = false, earlier = this.minutes.setAside(fixture.id)): void {
    const { minutes } = this;
    const { id, knights } = fixture;
    const opening = knights.map((knight) => minutes.course.sheets[knight]!);
    if (earlier) return this.takeUp(earlier, fixture);
    const asked = knights.map((knight) => byHand || (!this.auto && minutes.isPlayed(knight)));
    if (!asked.includes(true)) {
      const sitting = { fixture, opening, inputs: newInputs(asked) };
      const progress = replay(minutes.course.game, minutes.outset.seed, sitting);
      if (fixture.kind === 'rest' && progress.events.length === 0) return;
      if (!leavesNoChampion(minutes, sitting, progress))
        return this.end(fixture, outcomeOf(sitting, progress));
    } else if (fixture.kind === 'rest') {
      const { events, pending } = replay(minutes.course.game, '', {
        fixture,
        opening,
        inputs: newInputs(asked),
      });
      if (events.length + pending.length === 0) return;
    }
    this.write({ is: 'begin', id, knights, asked, ...(byHand && { byHand: true }) });
    this.proceed(id);
  }

  /** Rides an open sitting on, by standing orders and then by the proxy, and ends it if nothing is left to ask. */
  proceed(id: string, proxy = this.auto ? this.leftToThemselves : undefined): void {
    const { minutes } = this;
    const sitting = minutes.open.get(id)!;
    const proxied = new Map<string, Pick<EntryOf<'answer'>, 'answer' | 'rollOn'>>();
    const progress = replay(minutes.course.game, minutes.outset.seed, sitting, (question) => {
      const rollOn = rollsOn(sitting, question);
      const answer = rollOn ? {} : (this.byOrders(sitting, question) ?? proxy?.(question));
      if (answer) proxied.set(question.address, { answer, ...(rollOn && { rollOn }) });
      return answer;
    });
    for (const [address, given] of proxied) this.write({ is: 'answer', id, address, ...given });
    if (progress.pending.length === 0) this.conclude(sitting, progress);
    else this.touched.add(id);
  }

  end({ id, knights }: Fixture, outcome: Outcome): void {
    this.write({ is: 'end', id, knights, ...outcome });
    this.touched.add(id);
    for (const knight of knights) this.seeToFate(knight);
  }

  seeToFate(knight: number): void {
    const { game, sheets, out } = this.minutes.course;
    const fate = game.rules.fate(game.rules.mount(sheets[knight]!, game.house));
    if (fate && !out.has(knight)) this.deed({ did: 'leave', knight, why: fate });
  }

  beginRound(): void {
    const { course } = this.minutes;
    const { rules, house } = course.game;
    const seeding = course.nextSeeding();
    const hurt = [...course.sheets.keys()].filter(
      (knight) => !course.out.has(knight) && !rules.canRide(rules.mount(course.sheets[knight]!, house)),
    );
    this.write({ is: 'round', ...(seeding && { seeding }), ...(hurt.length > 0 && { hurt }) });
  }

  nightfall(): void {
    const { day, sheets } = this.minutes.course;
    this.write({ is: 'night' });
    for (const knight of sheets.keys()) this.begin(this.minutes.fixture(restId(day, knight), [knight])!);
  }

  /** Opens a set-aside sitting again, with all that was put into it. */
  reopen({ fixture: { id, knights }, inputs, entry, outcome }: Sitting): void {
    const asked = outcome?.ruled ? knights.map((knight) => this.minutes.isPlayed(knight)) : inputs.asked;
    this.write({ is: 'begin', id, knights, asked, ...(inputs.byHand && { byHand: true }), from: entry });
  }

  private takeUp(earlier: Sitting, { id, knights }: Fixture): void {
    const { course, keepsResults } = this.minutes;
    const { outcome, opening, entry } = earlier;
    const same = knights.every(
      (knight, side) => Object.keys(changesBetween(opening[side]!, course.sheets[knight]!)).length === 0,
    );
    const given = outcome?.ruled === 'dictated' || outcome?.ruled === 'elsewhere';
    if (!same && !given) this.disturbed.push(earlier);
    if (outcome && (same || given || (keepsResults && outcome.verdict))) {
      this.write({ is: 'stands', entry });
      for (const knight of knights) this.seeToFate(knight);
    } else {
      this.reopen(earlier);
      this.proceed(id);
    }
  }

  private byOrders({ fixture, inputs }: Sitting, question: Question): Answer | undefined {
    const orders = this.minutes.orders.get(fixture.knights[question.side]!);
    if (!orders || inputs.byHand || inputs.answers.has(question.address)) return undefined;
    const answer = obey(parseOrders(orders), question);
    return answer && { ...answer, unasked: true };
  }

  private conclude(sitting: Sitting, progress: Progress): void {
    const outcome = outcomeOf(sitting, progress);
    if (!leavesNoChampion(this.minutes, sitting, progress)) return this.end(sitting.fixture, outcome);
    const ruling = sitting.inputs.answers.get(FINAL)?.answer;
    if (!ruling && this.asksGameMaster) return void this.touched.add(sitting.fixture.id);
    const winner = SIDES.find((side) => AWARDS[side] === ruling?.choice);
    if (winner !== undefined)
      this.end(
        sitting.fixture,
        overrule(outcome, { ...outcome.verdict!, winner, ending: 'points' }, 'dictated'),
      );
    else this.end(sitting.fixture, ruling?.choice === 'again' ? { ...outcome, ruled: 'annulled' } : outcome);
  }
}

/** What was ridden, with the game master's verdict in place of the dice's. */
export function overrule(outcome: Outcome, verdict: Verdict, ruled: Outcome['ruled']): Outcome {
  const events = [
    ...outcome.events.filter(({ type }) => type !== 'verdict'),
    { type: 'verdict', ...verdict },
  ];
  return { ...outcome, verdict, ruled, events };
}
