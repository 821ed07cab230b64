import { skill, trait, type Fields } from '../../src/rules/fields.ts';
import { tourneyRules, type House } from '../../src/rules/house.ts';
import type { Rider as AnyRider, Side } from '../../src/rules/joust.ts';
import type { Knight } from '../../src/rules/knight.ts';

export const MARKS = ['shield', 'helm'] as const;
export type Mark = (typeof MARKS)[number];

export const MOST_BRUISES = 3;

interface Sheet {
  readonly lance: number;
  readonly seat: number;
  readonly bruises: number;
  readonly mark: Mark;
}

export const sheet: Fields<Sheet> = {
  lance: trait('Lance', 'Added to every strike.', { aliases: ['spear'] }),
  seat: skill('Seat', 'Keeps the saddle.', { default: 2 }),
  bruises: skill('Bruises', 'One for each fall.', { section: 'condition', max: MOST_BRUISES }),
  mark: {
    kind: 'choice',
    section: 'habit',
    label: 'Mark',
    help: 'Where to aim.',
    options: MARKS,
    default: 'shield',
  },
};

interface PennantHouse extends House {
  readonly courses: number;
}

export const houseRules: Fields<PennantHouse> = {
  courses: { kind: 'number', label: 'Courses', help: 'How many are run.', min: 1, max: 10, default: 3 },
  ...tourneyRules(['wins', 'points', 'lot']),
};

export interface Rider extends AnyRider<Knight & Sheet, PennantHouse> {
  bruises: number;
  mark: Mark;
  /** Struck on the helm in this course. */
  reeling: boolean;
}

export type PennantEvent =
  | { type: 'course'; course: number }
  | { type: 'strike'; side: Side; mark: Mark; points: number }
  | { type: 'fall'; side: Side };
