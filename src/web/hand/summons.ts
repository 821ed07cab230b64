import { signal } from '../shell/signal.ts';

/** What the hand is wanted for. Whatever is left out, the game master picks. */
export interface Summons {
  readonly deed?: string;
  readonly joust?: string;
  readonly address?: string;
  readonly knight?: number;
}

export const summons = signal<Summons | undefined>(undefined);

/** The joust in the lists, which the hand takes to be meant. */
export const watched = signal<string | undefined>(undefined);

export function summonHand(wanted: Summons = {}): void {
  summons.set({ joust: watched.get(), ...wanted });
}
