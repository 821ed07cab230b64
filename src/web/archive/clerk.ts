import { hire, type Hired } from '../shell/hire.ts';
import type { Jobs } from './archive-worker.ts';

let hired: Hired<Jobs> | undefined;

/** Starts the worker, which a screen may do before its first job so that no click waits for that. */
export const wakeClerk = () =>
  (hired ??= hire(new Worker(new URL('./archive-worker.ts', import.meta.url), { type: 'module' })));

/** Runs marshals off the main thread, so that riding a whole tourney holds up no click. */
export const clerk: Hired<Jobs> = (job, ...args) => wakeClerk()(job, ...args);
