import { Refusal } from '../dice/refusal.ts';
import { conditionOf, formatCondition, formatField } from '../narrate/condition.ts';
import { placings } from '../report/chronicle.ts';
import { table, type Block } from '../report/document.ts';
import { valuesOf } from '../roster/fields.ts';
import type { Words } from './words.ts';

/** The verbs that only show something. */
export const SIGHTS = {
  standings: ({ annals }: Words) => placings(annals),
  jousts({ annals }: Words): Block[] {
    const rows = annals.view.jousts.map((joust) => [
      annals.numberOf(joust) ?? '',
      joust.stage,
      annals.verdict(joust) || annals.names(joust).join(' v '),
      joust.ruled ?? (joust.status === 'done' ? '' : joust.status),
    ]);
    return [table('Jousts', ['#', 'Stage', 'Joust', ''], rows)];
  },
  sheet(words: Words): Block[] {
    const { annals } = words;
    const { game } = annals;
    const knight = words.knight();
    const { sheet, orders, favours = [] } = annals.view.knights[knight]!;
    if (!sheet)
      throw new Refusal(`The sheet of ${annals.name(knight)} is a secret, and the screen is shared.`);
    const fields = [...Object.keys(game.rules.sheet), 'bonuses'].map((name) =>
      formatField(game, name, valuesOf(sheet)[name]),
    );
    const given = fields.filter(({ value }) => value !== '0' && value !== 'none');
    const rows = [
      ['Now', formatCondition(conditionOf(game, sheet))],
      ['Sheet', given.map(({ label, value }) => `${label} ${value}`).join(', ')],
      ...(orders ? [['Orders', orders]] : []),
      ...favours.map(({ text }) => ['Favour', text]),
    ];
    return [table(annals.fullName(knight), ['', ''], rows)];
  },
};
