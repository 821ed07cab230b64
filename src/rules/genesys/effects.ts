const NOTHING = {
  /** Difficulty dice on attacks and blows. */
  harderBlows: 0,
  /** Difficulty dice on Intellect and Cunning checks. */
  harderWits: 0,
  /** Difficulty dice on Presence and Willpower checks. */
  harderNerve: 0,
  setbacks: 0,
  upgrades: 0,
  strainPerAttack: 0,
  noBoosts: 0,
  noManoeuvres: 0,
  noAttack: 0,
  cannotRide: 0,
};

/** What injuries do to a knight. Like effects add up, so even the bans are counts. */
export type Effects = Readonly<typeof NOTHING>;

export const NO_EFFECTS: Effects = NOTHING;

export function addEffects(to: Effects, more: Partial<Effects>): Effects {
  const sum = { ...to };
  for (const name of Object.keys(more) as (keyof Effects)[]) sum[name] += more[name] ?? 0;
  return sum;
}

/** The effects that bear on tilts and blows, as one number. Six bits hold each count. */
export function effectsKey(effects: Effects): number {
  if (effects === NO_EFFECTS) return 0;
  const { harderBlows, setbacks, upgrades, strainPerAttack, noBoosts, noManoeuvres, noAttack, cannotRide } =
    effects;
  const bans =
    +(noBoosts > 0) | (+(noManoeuvres > 0) << 1) | (+(noAttack > 0) << 2) | (+(cannotRide > 0) << 3);
  return bans | (harderBlows << 4) | (setbacks << 10) | (upgrades << 16) | (strainPerAttack << 23);
}
