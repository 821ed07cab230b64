import type { Mustering } from '../mustering.ts';

export const mustering: Mustering = {
  usual: {
    brawn: [2.2, 3.8],
    agility: [2, 2.6],
    intellect: [2, 2.3],
    cunning: [2, 2.4],
    willpower: [2, 3.2],
    presence: [2, 3],
    jousting: [0, 3.8],
    melee: [0.8, 2.4],
    knightly: [0.4, 1.2],
    riding: [1.2, 3.8],
    shield: [0.2, 2.6],
    defensive: [-1, 0.6],
    discipline: [0, 2.2],
    cool: [0, 1.8],
    coercion: [-0.4, 1.2],
    charm: [0, 1.6],
    perception: [0, 1.2],
    squireSkill: [-1, 2],
  },
  suit: ({ squireSkill = 0, coercion = 0, charm = 0 }, pick) => ({
    squirePresence: squireSkill > 0 ? pick([2, 2, 3]) : 0,
    social: coercion > Math.max(1, charm) ? 'intimidate' : 'auto',
    tactic: pick(['balanced', 'balanced', 'balanced', 'aim', 'aim', 'brace', 'hinder', 'steady']),
    whenSpent: pick(['withdraw', 'withdraw', 'withdraw', 'withdraw', 'press']),
  }),
};
