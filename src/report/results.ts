import { formatPool } from '../dice/notation.ts';
import { bySide } from '../rules/joust.ts';
import type { JoustView, Pending, View } from '../save/view.ts';
import { Annals } from './annals.ts';

/** A tourney as plain JSON for scripts, with knights by their public names. */
export function resultsOf(view: View) {
  const annals = new Annals(view);
  const { title, rules, format, seed, day, over } = view;
  const nameOf = (knight: number | null) => view.knights[knight ?? -1]?.name ?? null;

  const resultOf = ({ knights, verdict, points }: JoustView) => ({
    knights: bySide((side) => nameOf(knights[side])),
    winner: verdict && verdict.winner !== null ? nameOf(knights[verdict.winner]) : null,
    points,
    ending: verdict?.ending ?? null,
  });

  const questionOf = (question: Pending) => ({
    knight: nameOf(question.knight),
    player: view.knights[question.knight ?? -1]?.player ?? '',
    joust: question.joust,
    kind: question.kind,
    name: question.name,
    label: question.label,
    ...(question.kind === 'choice'
      ? { options: question.options.map(({ value }) => value), secret: question.secret }
      : { pool: formatPool(question.pool), dice: question.pool.dice, option: question.option?.name }),
  });

  const [only] = format === 'joust' ? view.jousts : [];
  return {
    ...{ title, rules, format, seed, day, over },
    ...(only && { ...resultOf(only), events: only.account?.events ?? [] }),
    champion: nameOf(view.champion),
    jousts: annals.results.map((joust) => {
      const { id, stage, day, round, ruled } = joust;
      return { number: annals.numberOf(joust), id, stage, day, round, ...resultOf(joust), ruled };
    }),
    groups: view.groups.map(({ name, standings }) => ({
      name,
      standings: standings.map(({ knight, ...standing }) => ({ name: nameOf(knight), ...standing })),
    })),
    bracket: view.bracket.map(({ name, ties }) => ({
      name,
      ties: ties.map(({ places, through, decided }) => ({
        knights: places.map(({ knight }) => nameOf(knight)),
        through: nameOf(through),
        decided,
      })),
    })),
    pending: view.pending.map(questionOf),
  };
}

export type Results = ReturnType<typeof resultsOf>;
