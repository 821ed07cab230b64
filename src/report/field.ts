import { Refusal } from '../dice/refusal.ts';
import { valuesOf } from '../roster/fields.ts';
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
      // Strain has no cap in play, but a roster has limits.
      const capped = fields.flatMap(([name, field]) =>
        field.kind === 'number' ? [[name, Math.min(field.max, Number(valuesOf(sheet)[name]))] as const] : [],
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
