import type { Mustering } from '../mustering.ts';

export const mustering: Mustering = {
  usual: {
    strength: [2.2, 4],
    dexterity: [2.2, 4.1],
    stamina: [2.2, 3.8],
    wits: [2, 3.6],
    melee: [1.3, 4.4],
    ride: [1.3, 4.3],
    dodge: [0.6, 2.2],
    willpower: [3, 8],
  },
  suit: ({ melee = 0, dodge = 0, ride = 0 }, pick) => ({
    armor: pick(melee + ride > 5 ? [6, 6, 7] : [5, 6]),
    defense: dodge > melee ? 'dodge' : 'parry',
  }),
};
