import { Refusal } from '../dice/refusal.ts';
import { either, quote } from '../roster/faults.ts';
import { sheetGlossary, valuesOf } from '../roster/fields.ts';
import { checkHouseRules } from '../roster/house.ts';
import { amendKnight } from '../roster/sheet.ts';
import { parseValue } from '../roster/value.ts';
import type { Side } from '../rules/joust.ts';
import type { Knight } from '../rules/knight.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { CommandTo, Values } from './command.ts';
import type { Minutes } from './minutes.ts';
import { changesBetween } from './sitting.ts';
import type { Steward } from './steward.ts';

export function change(steward: Steward, { knight, set = {}, add = {}, points }: CommandTo<'change'>): void {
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

export function checkNameIsFree({ course }: Minutes, { name }: Knight, own?: number): void {
  const taken = (sheet: Knight, knight: number) =>
    knight !== own && sheet.name.toLowerCase() === name.toLowerCase();
  if (course.sheets.some(taken))
    throw new Refusal(`There is already a knight named ${quote(name)}. Give another name.`);
}

export function changeHouse(steward: Steward, given: Values): void {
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
