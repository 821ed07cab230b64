import { Tinypool } from 'tinypool';
import { Refusal } from '../dice/refusal.ts';
import type { Counts } from '../forecast/counts.ts';
import type { Crew } from '../forecast/forecast.ts';

/** A block waits behind each running one, so that no thread idles between blocks. */
const BLOCKS_A_THREAD = 2;

/** Worker threads for a forecast. Dismiss them afterwards. */
export function hireThreads(count: number): Crew & { dismiss(): Promise<void> } {
  const pool = new Tinypool({
    filename: new URL('forecast-worker.js', import.meta.url).href,
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: BLOCKS_A_THREAD,
  });
  return {
    hands: count * BLOCKS_A_THREAD,
    async run(block) {
      const outcome = (await pool.run(block)) as Counts | { refusal: string };
      if ('refusal' in outcome) throw new Refusal(outcome.refusal);
      return outcome;
    },
    dismiss: () => pool.destroy(),
  };
}
