import { apart } from '../steps.ts';
import type { Roll } from '../table.ts';
import { NO_STRIKE, type Mark, type Rider, type Strike, type Table } from './rider.ts';
import {
  attackRoll,
  chargeRoll,
  damageRoll,
  dodgeRoll,
  guardChoice,
  parryRoll,
  saddleRoll,
  soakRoll,
} from './rolls.ts';

const POINTS: Record<Mark, number> = { shield: 1, body: 2 };

function passOn(rider: Rider, parts: Partial<Strike>): void {
  const { guard = NO_STRIKE.guard, extraDice = 0, attack = 0, points = 0, levels = 0 } = parts;
  rider.strike = { guard, extraDice, attack, points, levels };
}

function act<C>(roll: Roll<Rider, C, number>, rider: Rider, context: C, table: Table): number {
  const successes = table.roll(roll, rider, context);
  if (table.opted(roll, rider)) {
    rider.willpower--;
    rider.willed = true;
  }
  return successes;
}

function charge(rider: Rider, _target: Rider, table: Table): void {
  const successes = act(chargeRoll, rider, null, table);
  passOn(rider, { extraDice: successes });
  table.tell?.({ type: 'charge', side: rider.side, successes });
}

function chooseGuard(rider: Rider, target: Rider, table: Table): void {
  passOn(rider, { extraDice: rider.strike.extraDice, guard: table.choose(guardChoice, target) });
}

function attack(rider: Rider, _target: Rider, table: Table): void {
  const { guard, extraDice } = rider.strike;
  passOn(rider, { guard, attack: act(attackRoll, rider, extraDice, table) });
}

function defend(rider: Rider, target: Rider, table: Table): void {
  const { guard, attack } = rider.strike;
  const defence = act(guard === 'parry' ? parryRoll : dodgeRoll, target, null, table);
  if (attack <= defence) {
    rider.strike = NO_STRIKE;
    table.tell?.({ type: 'miss', side: rider.side, guard, attack });
    return;
  }
  const mark = guard === 'parry' && defence > 0 ? 'shield' : 'body';
  const usedToHit = rider.house.extraDamage === 'all' ? 0 : 1;
  passOn(rider, { points: POINTS[mark], extraDice: attack - defence - usedToHit });
  table.tell?.({ type: 'hit', side: rider.side, guard, mark });
}

function breakLance(rider: Rider, _target: Rider, table: Table): void {
  const { points: worth, extraDice } = rider.strike;
  if (worth === 0) return;
  const levels = table.roll(damageRoll, rider, extraDice);
  const broken = levels > 0;
  const points = broken ? worth : 0;
  passOn(rider, { points, levels });
  table.tell?.({
    type: 'lance',
    side: rider.side,
    mark: worth === POINTS.body ? 'body' : 'shield',
    broken,
    points,
  });
}

function soak(rider: Rider, target: Rider, table: Table): void {
  const { points, levels } = rider.strike;
  if (levels === 0) return;
  const unsoaked = Math.max(0, levels - table.roll(soakRoll, target, null));
  passOn(rider, { points, levels: unsoaked });
  if (unsoaked === 0) table.tell?.({ type: 'soaked', side: target.side });
}

function keepSaddle(rider: Rider, target: Rider, table: Table): void {
  const { points, levels } = rider.strike;
  if (levels === 0) return;
  const kept = act(saddleRoll, target, null, table) >= levels;
  if (kept) passOn(rider, { points });
  table.tell?.({ type: 'saddle', side: target.side, kept });
}

/** Both strikes of a round. Afterwards a strike holds its points, and the levels that threw its target, if any did. */
export const strikes = apart([charge, chooseGuard, attack, defend, breakLance, soak, keepSaddle], {
  form: (rider) => rider.wounds,
  take: (rider) => rider.strike,
  put(rider, strike) {
    rider.strike = strike;
  },
  key(key, { guard, extraDice, attack, points, levels }) {
    key.add(guard === 'parry' ? points : ~points);
    key.add(extraDice);
    key.add(attack);
    key.add(levels);
  },
});
