import { expect, test } from 'vitest';
import { muster } from '../../muster/muster.ts';
import { playJoust } from '../../play/play.ts';
import { unasked } from '../../play/question.ts';
import { checkHouseRules } from '../../roster/house.ts';
import { ruleSets } from '../../rules/registry.ts';
import { tableauxOf } from './tableau.ts';

test.each(ruleSets)('the pictures of a $title joust agree with its events', (rules) => {
  const game = { rules, house: checkHouseRules({}, rules) };
  const acts = new Set();
  for (let run = 0; run < 150; run++) {
    const seed = String(run);
    const knights = muster(2, { rules: rules.name, seed });
    const { events, verdict, tilt } = playJoust(game, knights, false, { seed, id: 'joust', answer: unasked });
    const tableaux = tableauxOf(game, events);
    const passes = tableaux.filter(({ act }) => act === 'pass');
    const last = tableaux.at(-1);

    expect(passes).toHaveLength(tilt);
    expect(passes.map(({ points }) => points)).toEqual(
      events.filter(({ type }) => type === 'score').map(({ points }) => points),
    );
    expect(passes.at(-1).figures.map(({ fallen = false }) => fallen)).toEqual(verdict.unhorsed);
    expect(last).toMatchObject({ act: 'verdict', points: verdict.points, onFoot: verdict.ending === 'duel' });
    expect(last.figures.findIndex(({ won }) => won)).toBe(verdict.winner ?? -1);
    for (const { figures } of passes) for (const { strike, fallen } of figures) acts.add(strike).add(fallen);
  }
  expect([...acts]).toEqual(expect.arrayContaining(['miss', 'hit', 'shatter', true]));
});
