import { Refusal } from '../dice/refusal.ts';
import { checkBonus } from '../roster/bonus.ts';
import { checkKnight } from '../roster/sheet.ts';
import { other, type Side } from '../rules/joust.ts';
import { change, changeHouse, checkNameIsFree } from './amend.ts';
import { questionAt } from './answer.ts';
import { check } from './check.ts';
import type { CommandTo, Hand, Values } from './command.ts';
import { dictate } from './correction.ts';
import { checkFree, noSuchJoust, titleOf } from './riding.ts';
import type { Steward } from './steward.ts';

export function useHand(steward: Steward, command: Hand): void {
  const { minutes } = steward;
  const { due, ended, game } = minutes.course;
  const joust = 'joust' in command ? command.joust : undefined;
  if (joust !== undefined && !due.has(joust) && !ended.has(joust) && !minutes.open.has(joust))
    throw noSuchJoust(joust);
  steward.did = DOINGS[command.do];
  switch (command.do) {
    case 'change':
      return change(steward, command);
    case 'house':
      return changeHouse(steward, command.set);
    case 'check':
      return check(steward, command);
    case 'note':
    case 'ruling':
      return steward.deed({ did: command.do, text: command.text, knight: command.knight, joust });
    case 'favour':
      if (command.bonus) checkBonus({ ...command.bonus, roll: game.rules.rolls[0]!.name }, game.rules);
      return steward.deed({
        did: 'favour',
        knight: command.knight,
        text: command.text,
        bonus: command.bonus,
      });
    case 'spend':
      return spend(steward, command);
    case 'retire':
    case 'disqualify':
      return sendAway(steward, command.knight, command.do === 'retire' ? 'retired' : 'disqualified');
    case 'unmask':
      if (minutes.isMasked(command.knight)) steward.deed({ did: 'unmask', knight: command.knight });
      return;
    case 'admit':
      return admit(steward, command.sheet);
    case 'challenge':
      return challenge(steward, command.knights);
    case 'endDay':
      return endDay(steward);
    case 'reveal':
      if (command.sheets !== minutes.openSheets) steward.write({ is: 'reveal', sheets: command.sheets });
  }
}

const DOINGS: Record<Hand['do'], string> = {
  change: 'changing a sheet',
  house: 'changing a house rule',
  check: 'a check',
  note: 'a note',
  ruling: 'a ruling',
  favour: 'a favour',
  spend: 'spending a favour',
  retire: 'retiring a knight',
  disqualify: 'disqualifying a knight',
  unmask: 'unmasking a knight',
  admit: 'adding a knight',
  challenge: 'a challenge',
  endDay: 'ending the day',
  reveal: 'opening or closing the sheets',
};

function spend(steward: Steward, { joust: id, address, favour: which }: CommandTo<'spend'>): void {
  const { minutes } = steward;
  const question = questionAt(minutes, id, address);
  const favour = minutes.course.favours.get(which);
  if (question?.kind !== 'roll' || favour?.knight !== question.knight)
    throw new Refusal('A favour is spent once, on an open roll of the knight who holds it.');
  const { knight, text } = favour;
  steward.deed({ did: 'spend', knight, joust: id, label: question.label, favour: which, text });
  if (!favour.bonus) return;
  const bonus = checkBonus(
    { why: 'a favour', ...favour.bonus, roll: question.name },
    minutes.course.game.rules,
  );
  steward.write({ is: 'bonus', id, address, bonus });
  steward.proceed(id);
}

function sendAway(steward: Steward, knight: number, why: 'retired' | 'disqualified'): void {
  const { minutes } = steward;
  const sitting = minutes.sittingOf(knight);
  if (sitting && sitting.fixture.kind !== 'rest') {
    const { id, knights } = sitting.fixture;
    const decided = minutes.progressOf(sitting).verdict;
    const { did } = steward;
    if (decided) steward.proceed(id, (question) => (knights[question.side] === knight ? {} : undefined));
    else {
      const winner = knights[other(knights.indexOf(knight) as Side)]!;
      dictate(steward, { do: 'result', joust: id, winner, ending: 'withdrawal' }, sitting);
    }
    checkFree(minutes, [knight]);
    steward.did = did;
  }
  const out = minutes.course.out.get(knight);
  if (!out || (why === 'disqualified' && out !== why)) steward.deed({ did: 'leave', knight, why });
}

/** A round begins as soon as the last has ended. Until one of its jousts begins, something can still go before it. */
function stepBeforeRound(steward: Steward): void {
  const { open, aside, course } = steward.minutes;
  const last = course.facts.findLast((fact) => fact.is !== 'deed' && fact.entry >= 0);
  if (last?.is !== 'round' || open.size + aside.size > 0) return;
  const later = course.facts.slice(course.facts.lastIndexOf(last));
  if (!later.some((fact) => fact.is === 'deed' && fact.deed.did === 'admit')) steward.rewind(last.entry);
}

function admit(steward: Steward, given: Values): void {
  const { minutes } = steward;
  const { tourney, game } = minutes.course;
  if (!tourney || tourney.isOver) throw new Refusal('There is no tourney under way for a latecomer to join.');
  if (minutes.aside.size > 0) throw new Refusal('Finish the reopened jousts before adding a knight.');
  const sheet = checkKnight(given, game.rules);
  checkNameIsFree(minutes, sheet);
  if (!tourney.knockout) stepBeforeRound(steward);
  steward.deed({ did: 'admit', sheet });
  steward.seeToFate(minutes.course.sheets.length - 1);
}

function challenge(steward: Steward, knights: readonly number[]): void {
  const { minutes } = steward;
  if (knights[0] === knights[1]) throw new Refusal('A challenge needs two knights.');
  checkFree(minutes, knights);
  let meeting = 1;
  const id = () => `challenge-${knights.join('-')}-${meeting}`;
  while (minutes.course.ended.has(id()) || minutes.setAside(id())) meeting++;
  steward.deed({ did: 'challenge', joust: id(), knights });
  steward.begin(minutes.fixture(id(), knights)!);
}

function endDay(steward: Steward): void {
  const { minutes } = steward;
  if (!minutes.course.tourney) throw new Refusal('A single joust has no days.');
  const last = minutes.course.facts.findLast(
    (fact) =>
      fact.is === 'night' || (fact.is === 'sitting' && fact.fixture.kind !== 'rest' && fact.entry >= 0),
  );
  const [sitting] = minutes.open.values();
  // Ends that coincide are one night.
  if (last?.is === 'night' && (!sitting || sitting.fixture.kind === 'rest')) return;
  if (sitting) throw new Refusal(`Finish ${titleOf(minutes, sitting.fixture)} before the day ends.`);
  stepBeforeRound(steward);
  steward.deed({ did: 'endDay' });
  steward.nightfall();
}
