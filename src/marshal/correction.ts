import { Refusal } from '../dice/refusal.ts';
import type { JoustEvent, RollEvent } from '../play/question.ts';
import { checkBonus } from '../roster/bonus.ts';
import { amendKnight } from '../roster/sheet.ts';
import { bothLose, SIDES, type Ending, type Pair, type Side, type Verdict } from '../rules/joust.ts';
import type { Outcome } from '../save/log.ts';
import { questionAt } from './answer.ts';
import type { CommandTo, Correction } from './command.ts';
import { IMPLIED } from './course.ts';
import type { Minutes } from './minutes.ts';
import { redraw } from './redraw.ts';
import { checkFree, noSuchJoust } from './riding.ts';
import { changesBetween, outcomeOf, type Sitting } from './sitting.ts';
import { overrule, type Steward } from './steward.ts';

const isRoll = (event: JoustEvent): event is RollEvent => event.type === 'roll';

/** Returns the sitting that was corrected, as it was. */
export function correct(steward: Steward, command: Correction): Sitting | undefined {
  const { open, course } = steward.minutes;
  if ('knights' in command) {
    redraw(steward, command);
    return undefined;
  }
  const sitting = open.get(command.joust) ?? course.ended.get(command.joust);
  if (sitting?.entry === IMPLIED)
    throw new Refusal(
      'That walkover follows from a knight being out. Undo that, or reopen the joust that put them out.',
    );
  if (command.do === 'result') dictate(steward, command, sitting);
  else if (!sitting)
    throw course.due.has(command.joust)
      ? new Refusal('That joust has not begun.')
      : noSuchJoust(command.joust);
  else if (command.do !== 'reopen') changeRoll(steward, command, sitting);
  else if (command.address === undefined) startAfresh(steward, command, sitting);
  else askAgain(steward, command, command.address, sitting);
  return sitting;
}

function ensureOpen(steward: Steward, command: Correction, sitting: Sitting): void {
  if (!sitting.outcome) return;
  steward.rewind(sitting.entry, command);
  steward.reopen(sitting);
}

function rollAt(minutes: Minutes, sitting: Sitting, address: string): RollEvent | undefined {
  const { events } = sitting.outcome ?? minutes.progressOf(sitting);
  return events.filter(isRoll).find((roll) => roll.address === address);
}

function changeRoll(steward: Steward, command: CommandTo<'bonus' | 'reroll'>, sitting: Sitting): void {
  const { minutes } = steward;
  const { joust: id, address } = command;
  const thrown = rollAt(minutes, sitting, address);
  const question = command.do === 'bonus' ? questionAt(minutes, id, address) : undefined;
  const roll = thrown ?? (question?.kind === 'roll' ? { ...question, roll: question.name } : undefined);
  if (!roll) throw new Refusal(`That joust has no ${command.do === 'bonus' ? 'such' : 'such thrown'} roll.`);
  const about = { joust: id, knight: sitting.fixture.knights[roll.side]!, label: roll.label };
  steward.did = command.do === 'bonus' ? 'changing a pool' : 'a re-roll';
  ensureOpen(steward, command, sitting);
  if (command.do === 'bonus') {
    const why = command.bonus.why?.trim() ? command.bonus.why : 'the game master';
    const bonus = checkBonus({ ...command.bonus, why, roll: roll.roll }, minutes.course.game.rules);
    steward.deed({ did: 'bonus', ...about, bonus });
    steward.write({ is: 'bonus', id, address, bonus });
  } else {
    const kept = sitting.inputs.answers.get(address);
    const digital = !kept?.pool && { answer: { ...kept?.answer, rerolls: (kept?.answer?.rerolls ?? 0) + 1 } };
    steward.deed({ did: 'reroll', ...about });
    steward.write({ is: 'answer', id, address, ...digital });
  }
  steward.proceed(id);
}

function askAgain(steward: Steward, command: Correction, address: string, sitting: Sitting): void {
  const { id, knights } = sitting.fixture;
  if (!sitting.inputs.answers.has(address) && !rollAt(steward.minutes, sitting, address))
    throw new Refusal('That joust has no such roll or answer.');
  steward.did = 'reopening a joust';
  ensureOpen(steward, command, sitting);
  steward.deed({ did: 'reopen', joust: id, knights });
  steward.write({ is: 'answer', id, address });
  steward.proceed(id);
}

function startAfresh(
  steward: Steward,
  command: Correction,
  { fixture: { id, knights }, entry }: Sitting,
): void {
  steward.did = 'reopening a joust';
  steward.rewind(entry, command);
  steward.write({ is: 'drop', entry });
  const played = knights.map((knight) => steward.minutes.isPlayed(knight));
  // Left to themselves, the same knights would only ride it the same way again.
  const asked = played.includes(true) ? played : knights.map(() => true);
  steward.deed({ did: 'reopen', joust: id, knights });
  steward.write({ is: 'begin', id, knights, asked, byHand: true });
  steward.proceed(id);
}

export function dictate(steward: Steward, command: CommandTo<'result'>, sitting: Sitting | undefined): void {
  const { minutes } = steward;
  const fixture = sitting?.fixture ?? minutes.course.due.get(command.joust);
  if (!fixture || fixture.kind === 'rest') throw noSuchJoust(command.joust);
  const { id, knights } = fixture;
  const winner = SIDES.find((side) => knights[side] === command.winner) ?? null;
  if (winner === null && command.winner !== null)
    throw new Refusal('The winner must be one of the two who joust.');
  steward.did = 'giving a result';

  let ridden: Outcome = { tilt: 0, changes: [{}, {}], events: [] };
  let points: Readonly<Pair<number>> = [0, 0];
  if (sitting?.outcome) {
    steward.rewind(sitting.entry, command);
    steward.write({ is: 'drop', entry: sitting.entry });
  } else if (sitting) {
    const progress = minutes.progressOf(sitting);
    ridden = outcomeOf(sitting, progress);
    points = progress.points;
  } else {
    checkFree(minutes, knights);
    const earlier = minutes.setAside(id);
    if (earlier) steward.write({ is: 'drop', entry: earlier.entry });
  }
  const { game, sheets } = minutes.course;
  const changes = knights.map((knight, side) => {
    const closing = { ...sheets[knight]!, ...ridden.changes[side] };
    const given = command.sheets?.[side];
    return changesBetween(
      sheets[knight]!,
      given ? amendKnight(closing, given, game.rules, { midTourney: true }) : closing,
    );
  });
  const verdict = verdictFor(command, winner, command.points ?? points);
  steward.deed({ did: command.elsewhere ? 'enter' : 'dictate', joust: id, knights });
  steward.end(
    fixture,
    overrule({ ...ridden, changes }, verdict, command.elsewhere ? 'elsewhere' : 'dictated'),
  );
}

function verdictFor(command: CommandTo<'result'>, winner: Side | null, points: Verdict['points']): Verdict {
  const fell = (side: Side) =>
    command.ending === 'doubleFall' ||
    command.ending === 'duel' ||
    (command.ending === 'unhorsing' && side !== winner);
  const unhorsed = command.unhorsed ?? [fell(0), fell(1)];
  const usual: Ending =
    winner === null ? 'draw' : unhorsed[1 - winner] && !unhorsed[winner] ? 'unhorsing' : 'points';
  const ending = command.ending ?? usual;
  if ((winner === null) !== (ending === 'draw' || bothLose(ending)))
    throw new Refusal(`A joust that ends by "${ending}" ${winner === null ? 'needs a' : 'has no'} winner.`);
  return { winner, ending, points, unhorsed };
}
