import { expect, test } from 'vitest';
import { ride, scars, tilt } from '../../../test/genesys.ts';
import { promptsOf } from '../../../test/script.ts';

const SKILLS = { charm: 1, coercion: 1, perception: 1, discipline: 1, cool: 1 };

test('each roll says where its dice came from, and each option what it does', async () => {
  const jousts = [
    ride(
      { both: { ...SKILLS, strain: 7 }, a: { injuries: [58, 63, 68, 118] }, b: { knightly: 3, cool: 2 } },
      `A social = crowd; A crowd = s; B social = intimidate; B intimidate = s; B manoeuvre = hinder; ${tilt('t', 't')}
      A initiative = s; B initiative = 0; A blow = 0; B blow = 0; A yield = yield; A treatment = 0; B recovery = 0; end`,
    ),
    ride(
      { a: { squirePresence: 2, squireSkill: 1, strain: 12, injuries: scars(1) }, b: SKILLS },
      `A social = squire; A squire = 0; B social = insight; B insight = 0; A spent = press; ${tilt('d', 'd')}
      A injury = 98; A characteristic = 1; A exhaustion = 1; B injury = 8; A spent = withdraw; A recovery = 0; B treatment = 0`,
    ),
    ride(
      { a: { ...SKILLS, strain: 1, injuries: scars(1) } },
      `${tilt('d')} A injury = 93; A care = recover; A recovery = 0`,
    ),
  ];
  await expect(promptsOf({ answered: jousts.flatMap(({ answered }) => answered) })).toMatchFileSnapshot(
    'prompts.snap',
  );
});

test('strain is told with its cause', () => {
  const causes = (setting, script) =>
    ride(setting, script)
      .told('strain')
      .map(({ cause }) => cause);
  expect(causes({ both: { social: 'intimidate' } }, 'A intimidate = s; B intimidate = 0')).toEqual([
    'intimidated',
    'abashed',
  ]);
  const a = { social: 'squire', squirePresence: 1, strain: 1, tactic: 'aim', injuries: [93] };
  expect(causes({ a }, `A squire = s; A manoeuvre = aim; ${tilt('t')}`)).toEqual([
    'squire',
    'manoeuvre',
    'injury',
  ]);
});
