import { muster } from '../../muster/muster.ts';
import { readRoster } from '../../roster/read.ts';
import { checkRoster } from '../../roster/roster.ts';
import type { Roster } from '../../rules/registry.ts';
import type { RuleSet } from '../../rules/rule-set.ts';

const FIELD = 16;
const EXAMPLES = import.meta.glob<string>('../../../examples/*.csv', { query: '?raw', import: 'default' });

/** The roster in examples/ that is named for the rule set, or else an invented one. */
export async function exampleOf({ name: rules }: RuleSet): Promise<Roster> {
  const text = await EXAMPLES[`../../../examples/${rules}.csv`]?.();
  if (!text) return checkRoster({ rules, knights: muster(FIELD, { rules, seed: 'example' }) });
  const bytes = new TextEncoder().encode(text);
  return (await readRoster([{ name: `${rules}.csv`, bytes }], { rules })).roster;
}
