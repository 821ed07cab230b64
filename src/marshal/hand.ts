import { parsePool } from '../dice/notation.ts';
import { withinLimit, type Pool } from '../dice/pool.ts';
import type { Dice } from '../dice/dice.ts';
import { Refusal } from '../dice/refusal.ts';
import { throwDice } from '../dice/streams.ts';
import { checkBonus } from '../roster/bonus.ts';
import { either, quote } from '../roster/faults.ts';
import { sheetGlossary, valuesOf } from '../roster/fields.ts';
import { checkHouseRules } from '../roster/house.ts';
import { amendKnight, checkKnight } from '../roster/sheet.ts';
import { parseValue } from '../roster/value.ts';
import { other, type Side } from '../rules/joust.ts';
import type { Knight } from '../rules/knight.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { questionAt } from './answer.ts';
import type { Hand, Values } from './command.ts';
import { dictate, rewind } from './correction.ts';
import type { Minutes } from './minutes.ts';
import { checkFree, noSuchJoust, titleOf } from './riding.ts';
import { changesBetween } from './sitting.ts';
import type { Steward } from './steward.ts';

type Of<Do> = Hand & { readonly do: Do };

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

function change(steward: Steward, { knight, set = {}, add = {}, points }: Of<'change'>): void {
  const { minutes } = steward;
  const { rules } = minutes.course.game;
  const before = minutes.sheetOf(knight);
  const amended = amendKnight(before, set, rules, { midTourney: true });
  const after = amendKnight(amended, sums(amended, add, rules), rules, { midTourney: true });
  checkNameIsFree(minutes, after, knight);
  const changes = changesBetween(before, after);
  const sheet = Object.keys(changes).length > 0 ? changes : undefined;
  const sitting = minutes.sittingOf(knight);
  const progress = sitting && minutes.progressOf(sitting);
  if (points !== undefined && !progress?.moment)
    throw new Refusal(
      'Points can be changed only while a joust is undecided. Give the joust a new result instead.',
    );
  if (!sheet && points === undefined) return;
  if (sitting && progress) {
    const { id, knights } = sitting.fixture;
    // Once all is answered, the last place for an edit is the one before the knights' recovery.
    const steps = progress.steps - (progress.pending.length === 0 ? 1 : 0);
    steward.write({ is: 'edit', id, steps, side: knights.indexOf(knight) as Side, sheet, points });
    steward.proceed(id);
  } else {
    steward.deed({ did: 'change', knight, set: changes });
    steward.seeToFate(knight);
  }
}

function sums(sheet: Knight, add: Values, rules: RuleSet): Values {
  const glossary = sheetGlossary(rules);
  const sum = ([key, more]: [string, unknown]): [string, unknown] => {
    const name = glossary.nameOf(key) ?? '';
    const field = glossary.fields[name];
    const value = valuesOf(sheet)[name];
    if (field?.kind === 'number' && Number.isInteger(Number(more)))
      return [name, Math.max(field.min, Number(value) + Number(more))];
    if (field?.kind !== 'list')
      throw new Refusal(
        `${quote(more)} cannot be added to ${quote(key)}. Add a whole number to a number, or an item to a list.`,
      );
    const items = parseValue(field, typeof more === 'string' ? more : [more].flat()) ?? [];
    return [name, [value, items].flat()];
  };
  return Object.fromEntries(Object.entries(add).map(sum));
}

function checkNameIsFree({ course }: Minutes, { name }: Knight, own?: number): void {
  const taken = (sheet: Knight, knight: number) =>
    knight !== own && sheet.name.toLowerCase() === name.toLowerCase();
  if (course.sheets.some(taken))
    throw new Refusal(`There is already a knight named ${quote(name)}. Give another name.`);
}

function changeHouse(steward: Steward, given: Values): void {
  const { rules, house } = steward.minutes.course.game;
  const set = changesBetween(house, checkHouseRules({ ...house, ...given }, rules));
  const changeable = Object.keys(rules.houseRules).filter((name) => rules.houseRules[name]!.kind === 'text');
  const fixed = Object.keys(set).find((name) => !changeable.includes(name));
  if (fixed !== undefined) {
    const cure =
      changeable.length > 0
        ? `Only ${either(changeable)} can change now.`
        : 'Start a new tourney to change it.';
    throw new Refusal(`The house rule ${fixed} holds for the whole tourney. ${cure}`);
  }
  if (Object.keys(set).length > 0) steward.deed({ did: 'house', set });
}

function check(steward: Steward, { knight, label, joust, text = '', pool: given }: Of<'check'>): void {
  const { course, outset } = steward.minutes;
  const dice = course.game.rules.rolls[0]!.dice(course.game.house);
  const pool = poolOf(given, dice);
  const earlier = course.facts.filter(
    (fact) => fact.is === 'deed' && fact.deed.did === 'check' && fact.deed.knight === knight,
  );
  const thrown = /^\s*(?:roll)?\s*$/i.test(text)
    ? { faces: throwDice(dice, pool, outset.seed, ['check', knight, earlier.length]) }
    : dice.parse(text, pool);
  const result = dice.plus(thrown.result ?? dice.total(thrown.faces ?? []), pool.plus);
  steward.deed({ did: 'check', knight, joust, roll: { label, pool, faces: thrown.faces, result } });
}

function poolOf(given: Pool | string, { kinds }: Dice): Pool {
  const names = kinds.map(({ name }) => name);
  const count =
    typeof given === 'string' && kinds.length === 1 && /^\s*(\d+)\s*(?:d\d+|dice|die)?\s*$/i.exec(given);
  const pool = count
    ? { dice: { [kinds[0].name]: Number(count[1]) }, plus: 0 }
    : typeof given === 'string'
      ? parsePool(given)
      : given;
  const stray = Object.keys(pool.dice).find((die) => !names.includes(die));
  if (stray !== undefined)
    throw new Refusal(`These rules have no ${quote(stray)} die. Use ${either(names)}.`);
  return withinLimit(pool);
}

function spend(steward: Steward, { joust: id, address, favour: which }: Of<'spend'>): void {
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
  if (!later.some((fact) => fact.is === 'deed' && fact.deed.did === 'admit')) rewind(steward, last.entry);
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
