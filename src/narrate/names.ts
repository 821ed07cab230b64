import { bySide, type Pair } from '../rules/joust.ts';

const TITLES =
  'Ser|Sir|Dame|Lady|Lord|Baron|Baroness|Count|Countess|Duke|Duchess|Prince|Princess|Brother|Sister';
const WORD = '[A-ZÀ-Þ][a-zß-ÿ]+';
const FAMILIAR = new RegExp(
  `^(?:(?:${TITLES}) ${WORD}(?= [\\wÀ-ÿ])|(?!(?:${TITLES}|Knight) )${WORD}(?= (?:of|the) ))`,
);

/** What a herald calls two knights once they have been announced: `Ser Jory`, or `Berrin` for Berrin the Ox. */
export function familiarNames(names: Readonly<Pair<string>>): Readonly<Pair<string>> {
  const short = bySide((side) => FAMILIAR.exec(names[side])?.[0] ?? names[side]);
  return names[0].includes(short[1]) || names[1].includes(short[0]) ? names : short;
}
