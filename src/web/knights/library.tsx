import { plural } from '../../dice/words.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { Dialog } from '../shell/dialog.tsx';
import { kept } from '../shell/kept.ts';
import { announce } from '../shell/notices.tsx';
import { usePage } from '../shell/pager.tsx';
import { KnightName } from '../tourney/knight-name.tsx';
import { nameIn, type Cells } from './cells.ts';
import { merged, revise, useDraft } from './draft.ts';

/** Knights to use again, by rule set. */
const library = kept<Partial<Record<string, readonly Cells[]>>>('library', {});

export const useLibrary = (rules: RuleSet): readonly Cells[] => library.use()[rules.name] ?? [];

function restock(rules: RuleSet, change: (knights: readonly Cells[]) => readonly Cells[]): void {
  library.set({ ...library.get(), [rules.name]: change(library.get()[rules.name] ?? []) });
}

export function shelve(rules: RuleSet, knights: readonly Cells[]): void {
  restock(rules, (shelved) => merged(shelved, knights));
  const who = knights.length === 1 ? knights[0]!.name : plural(knights.length, 'knight');
  announce(`Kept ${who ?? ''} in the library.`, { tone: 'good' });
}

export function Library({ rules, onClose }: { rules: RuleSet; onClose: () => void }) {
  const shelved = useLibrary(rules);
  const { knights } = useDraft(rules);
  const { items, pager } = usePage(shelved, 12, 'knights');
  const entered = new Set(knights.map(nameIn));
  const forget = (cells: Cells) => restock(rules, (all) => all.filter((other) => other !== cells));
  return (
    <Dialog title="Library of knights" onClose={onClose}>
      {shelved.length === 0 && (
        <p class="muted">Press ☆ beside a knight to keep them here for other tourneys.</p>
      )}
      <ul class="plain stack">
        {items.map((cells) => {
          const { name = '', arms = '', player } = cells;
          const isIn = entered.has(nameIn(cells));
          return (
            <li key={name} class="row spread">
              <KnightName knight={{ name, arms, player }} />
              <span class="row">
                <button
                  class="small"
                  disabled={isIn}
                  aria-label={`Enter ${name}`}
                  onClick={() => revise(rules, { knights: merged(knights, [cells]) })}
                >
                  {isIn ? 'Entered' : 'Enter'}
                </button>
                <button
                  class="small quiet"
                  aria-label={`Forget ${name}`}
                  onClick={() => confirm(`Take ${name} out of the library for good?`) && forget(cells)}
                >
                  Forget
                </button>
              </span>
            </li>
          );
        })}
      </ul>
      {pager}
    </Dialog>
  );
}
