import { other, type Pair, type Side, type Verdict } from '../rules/joust.ts';

/** One sentence, with the winner's points first. `left` are those who were seen to withdraw. */
export function formatVerdict(
  { winner, ending, points }: Verdict,
  names: Readonly<Pair<string>>,
  left: readonly Side[] = [],
): string {
  const first = winner ?? 0;
  const [a, b] = [names[first], names[other(first)]];
  const lead = points[first] - points[other(first)];
  const score = `${points[first]}–${points[other(first)]}`;
  const despite = lead > 0 ? score : `though ${lead < 0 ? 'behind' : 'level'} ${score}`;
  switch (ending) {
    case 'points':
      return `${a} beats ${b} on points, ${score}.`;
    case 'unhorsing':
      return `${a} unhorses ${b} to win, ${despite}.`;
    case 'duel':
      return `${a} beats ${b} on foot, ${despite}.`;
    case 'withdrawal':
      if (left.length !== 1)
        return `${a} beats ${b} after ${left.length > 1 ? 'both withdraw' : 'a withdrawal'}, ${despite}.`;
      return left[0] === first
        ? `${a} withdraws, but still beats ${b}, ${score}.`
        : `${a} beats ${b}, who withdraws, ${score}.`;
    case 'walkover':
      return `${a} has a walkover against ${b}.`;
    case 'draw':
      return `${a} and ${b} draw, ${score}.`;
    case 'doubleFall':
      return `${a} and ${b} both fall, ${score}, and neither wins.`;
    case 'noContest':
      return `Neither ${a} nor ${b} rides, and both lose.`;
  }
}
