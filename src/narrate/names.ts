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

const GIVEN = new RegExp(
  `^(?:(?:${WORD} )?(?:${TITLES}) )?(?!(?:${TITLES}|The|Knight)(?: |$))(${WORD})(?= |$)`,
);

/** Each name as short as it can be among the others: `Jory` for Ser Jory Blackwood. */
export function givenNames(names: readonly string[]): Map<string, string> {
  const given = new Map(names.map((name) => [name, GIVEN.exec(name)?.[1] ?? name]));
  const bearers = new Map<string, number>();
  for (const short of given.values()) bearers.set(short, (bearers.get(short) ?? 0) + 1);
  return new Map([...given].map(([name, short]) => [name, bearers.get(short) === 1 ? short : name]));
}
