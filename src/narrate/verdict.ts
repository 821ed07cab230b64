import { other, type Ending, type Pair, type Verdict } from '../rules/joust.ts';

// Each must hold whatever the score: an unhorsing wins from behind, and a knight who withdraws can still win.
const VERDICTS: Record<Ending, (winner: string, loser: string, score: string) => string> = {
  points: (winner, loser, score) => `${winner} beats ${loser} on points, ${score}.`,
  unhorsing: (winner, loser, score) => `${winner} unhorses ${loser} to win, ${score}.`,
  duel: (winner, loser, score) => `${winner} beats ${loser} on foot, ${score}.`,
  withdrawal: (winner, loser, score) => `${winner} beats ${loser}, ${score}, in a joust cut short.`,
  walkover: (winner, loser) => `${winner} has a walkover against ${loser}.`,
  draw: (a, b, score) => `${a} and ${b} draw, ${score}.`,
  doubleFall: (a, b, score) => `${a} and ${b} both fall, ${score}, and neither wins.`,
  noContest: (a, b) => `Neither ${a} nor ${b} rides, and both lose.`,
};

/** One sentence, with the winner's points first. */
export function formatVerdict({ winner, ending, points }: Verdict, names: Readonly<Pair<string>>): string {
  const first = winner ?? 0;
  const second = other(first);
  return VERDICTS[ending](names[first], names[second], `${points[first]}–${points[second]}`);
}
