import { MAX_ARMOUR, MAX_RANK, type Fields } from '../fields.ts';
import { tourneyRules, type House } from '../house.ts';

export interface StorytellerHouse extends House {
  readonly extraDamage: 'beyondFirst' | 'all';
  readonly onesCancelDamage: boolean;
  readonly bothFall: 'lose' | 'rideAgain';
  readonly healthTrack: 'scarterra' | 'vampire';
  readonly pointsToWin: number;
  readonly lanceDice: number;
  readonly difficulty: number;
}

export const houseRules: Fields<StorytellerHouse> = {
  extraDamage: {
    kind: 'choice',
    reading: true,
    label: 'Extra damage',
    help: 'Which net attack successes become damage dice: those beyond the first, or all.',
    options: ['beyondFirst', 'all'],
    default: 'beyondFirst',
  },
  onesCancelDamage: {
    kind: 'switch',
    reading: true,
    label: '1s cancel damage',
    help: 'Whether 1s cancel successes on damage and soak rolls too.',
    default: true,
  },
  bothFall: {
    kind: 'choice',
    label: 'Both fall',
    help: 'When both fall in a knockout joust: both are out, or they start again from 0–0 with their damage.',
    options: ['lose', 'rideAgain'],
    default: 'lose',
  },
  healthTrack: {
    kind: 'choice',
    label: 'Health track',
    help: 'Dice lost per level of damage: nine levels as in Scarterra, or six as in Vampire.',
    options: ['scarterra', 'vampire'],
    default: 'scarterra',
  },
  pointsToWin: {
    kind: 'number',
    label: 'Points to win',
    help: 'The score that takes a joust.',
    min: 1,
    max: MAX_RANK,
    default: 3,
  },
  lanceDice: {
    kind: 'number',
    label: 'Lance dice',
    help: 'The damage dice of a lance.',
    min: 1,
    max: MAX_ARMOUR,
    default: 8,
  },
  difficulty: {
    kind: 'number',
    label: 'Difficulty',
    help: 'The lowest face that is a success.',
    min: 2,
    max: 10,
    default: 6,
  },
  ...tourneyRules(['wins', 'headToHead', 'unhorsings', 'points', 'lot']),
};
