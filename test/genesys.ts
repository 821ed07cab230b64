import { listsOf } from './script.ts';

/** Attacks its like with 1y2g1r, which can throw anything, and does nothing else unless a test says so. Thresholds: strain 12, wounds 13. */
const KNIGHT = { brawn: 3, melee: 1, shield: 1, social: 'none', tactic: 'steady' };

export const { ride, rest } = listsOf('genesys', KNIGHT);

export const tilt = (a = '0', b = '0') => `A attack = ${a}; B attack = ${b};`;

/** Old injuries that have no effect but their +10. */
export const scars = (count) => Array(count).fill('easy');

export const strainOf = ({ knights }) => knights.map(({ strain }) => strain);
