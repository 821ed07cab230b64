import { formatChance, formatPrice } from '../../odds/figures.ts';
import type { Odds } from '../../odds/tally.ts';
import { SIDES, type Pair } from '../../rules/joust.ts';
import { Arms } from '../arms/arms.tsx';
import type { Cells } from '../knights/cells.ts';
import { Trouble } from '../shell/screen.tsx';
import type { Task } from '../shell/use-task.ts';

interface Props {
  readonly knights: Readonly<Pair<Cells>>;
  readonly odds: Task<Odds>;
}

export function Versus({ knights, odds: { value: odds, error } }: Props) {
  const [a = 0, b = 0] = odds?.win ?? [];
  return (
    <section class="card versus" aria-label="The match-up">
      {SIDES.map((side) => (
        <div class={`side-${side}`}>
          <Arms knight={{ name: knights[side].name ?? '', arms: knights[side].arms }} />
          <div>
            <h2>{knights[side].name}</h2>
            <p class="muted">
              <b>{odds ? formatChance(odds.win[side], odds.errorBound) : '…'}</b>{' '}
              {odds && formatPrice(odds.win[side])}
            </p>
          </div>
        </div>
      ))}
      <p class="split" aria-hidden="true">
        <i class="side-0" style={{ width: `${100 * a}%` }} />
        <i class="side-1" style={{ width: `${100 * b}%` }} />
      </p>
      {error && <Trouble>{error.message}</Trouble>}
    </section>
  );
}
