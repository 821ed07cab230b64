import { hire, type Hired } from '../shell/hire.ts';
import type { Jobs } from './archive-worker.ts';

let hired: Hired<Jobs> | undefined;

/** Runs marshals off the main thread, so that riding a whole tourney holds up no click. */
export const clerk: Hired<Jobs> = (job, ...args) => {
  hired ??= hire(new Worker(new URL('./archive-worker.ts', import.meta.url), { type: 'module' }));
  return hired(job, ...args);
};
