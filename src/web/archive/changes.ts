/** Carries the id of each tourney that is written, to every tab. */
export const changes = new BroadcastChannel('tiltyard');
