import { Refusal } from '../dice/refusal.ts';
import { valuesOf } from '../roster/fields.ts';
import type { Field } from '../rules/fields.ts';
import { gameOf, type Roster } from '../rules/registry.ts';
import type { View } from '../save/view.ts';

/** The living knights as they now stand, for the next tourney and a new draw. It takes the game master's view. */
export function fieldOf(view: View): Roster {
  const { rules, houseRules } = view;
  const fields = Object.entries(gameOf(view).rules.sheet);
  const knights = view.knights
    .filter(({ out }) => out !== 'dead')
    .map(({ sheet, masked }) => {
      if (!sheet) throw new Refusal('Only the game master can export the field: it holds every sheet.');
      const capped = fields.map(
        ([name, field]) => [name, withinLimit(field, valuesOf(sheet)[name])] as const,
      );
      return {
        ...sheet,
        ...Object.fromEntries(capped),
        group: '',
        seeding: 0,
        alias: masked ? sheet.alias : '',
      };
    });
  return { rules, houseRules, knights };
}

/** Strain and injuries have no cap in play, but a roster has limits. */
function withinLimit(field: Field, value: unknown): unknown {
  if (field.kind === 'number') return Math.min(field.max, value as number);
  return field.kind === 'list' ? (value as unknown[]).slice(-field.max) : value;
}
