import { formatPool, parsePool } from '../../dice/notation.ts';
import { MAX_RANK, type Fields, type NumberField } from '../fields.ts';
import { tourneyRules, type House } from '../house.ts';

export interface GenesysHouse extends House {
  readonly shieldUse: 'upgrade' | 'difficulty' | 'setback';
  readonly triumphNeedsHit: boolean;
  readonly manoeuvres: number;
  readonly injuryEffects: boolean;
  readonly tilts: number;
  readonly baseDifficulty: number;
  readonly crowdDifficulty: number;
  readonly forfeitPoints: number;
  readonly healer: string;
}

const count = (label: string, help: string, usually: number, min = 0): NumberField => ({
  kind: 'number',
  label,
  help,
  min,
  max: MAX_RANK,
  default: usually,
});

export const houseRules: Fields<GenesysHouse> = {
  shieldUse: {
    kind: 'choice',
    reading: true,
    label: 'Shield Use',
    help: 'What each rank of Shield Use or bracing does to an attack. Only upgrades can bring a despair.',
    options: ['upgrade', 'difficulty', 'setback'],
    default: 'upgrade',
  },
  triumphNeedsHit: {
    kind: 'switch',
    reading: true,
    label: 'Triumph needs a hit',
    help: 'Whether a triumph unhorses only on a successful attack.',
    default: false,
  },
  manoeuvres: {
    ...count('Manoeuvres', 'The most that a knight may declare in one tilt.', 2, 1),
    max: 2,
    reading: true,
  },
  injuryEffects: {
    kind: 'switch',
    label: 'Injury effects',
    help: 'When off, an injury has a severity and adds its +10, and does nothing else; 151 or more still kills.',
    default: true,
  },
  tilts: count('Tilts', 'The tilts in a joust.', 3, 1),
  baseDifficulty: count('Base difficulty', 'Difficulty dice on every lance attack.', 1),
  crowdDifficulty: count('Crowd difficulty', 'Difficulty dice to win the crowd.', 2),
  forfeitPoints: count('Forfeit points', 'Points for each tilt that an opponent does not ride.', 1),
  healer: {
    kind: 'text',
    label: 'Healer',
    help: "The dice of the tourney's healer, by default Madam Lara Brask.",
    default: '2 proficiency',
    parse: (text) => formatPool(parsePool(text)),
  },
  ...tourneyRules(['points', 'wins', 'headToHead', 'unhorsings', 'lot']),
};

const EXTRA_TILTS = 3;

/** A knockout joust rides on for as long as it is level. */
export function lastTilt({ tilts }: GenesysHouse, knockout: boolean): number {
  return knockout ? tilts + EXTRA_TILTS : tilts;
}
