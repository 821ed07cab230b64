// The marshal on a save file, so each figure includes the write and its fsync.
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { muster } from '../src/muster/muster.ts';
import { createSave, readSave } from '../src/node/save-file.ts';
import { checkRoster } from '../src/roster/roster.ts';
import { checksum } from '../src/save/write.ts';
import { median } from './process.ts';
import type { Row } from './row.ts';

const RUNS = 15;
const USUAL = 16;

async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** The question is in the final, where the save is at its largest. */
async function measure(path: string, size: number) {
  const roster = checkRoster({
    rules: 'genesys',
    knights: muster(size, { rules: 'genesys', seed: 'bench' }),
  });
  const marshal = await createSave(path, { roster, seed: 'bench' });
  await marshal.send({ do: 'ride' });
  await marshal.send({ do: 'undo', by: 'joust' });
  await marshal.send({ do: 'ride', byHand: true });
  const { joust, address } = (await marshal.view('gm')).pending[0]!;
  const laps = { answer: [] as number[], undo: [] as number[], open: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    laps.answer.push(
      await timed(() => marshal.send({ do: 'answer', joust, address }).then(() => marshal.view('gm'))),
    );
    laps.undo.push(await timed(() => marshal.send({ do: 'undo' }).then(() => marshal.view('gm'))));
  }
  await marshal.send({ do: 'ride', auto: true });
  await marshal.close();
  for (let run = 0; run < RUNS; run++)
    laps.open.push(await timed(async () => (await readSave(path)).view('gm')));
  return { laps, megabytes: statSync(path).size / 1e6, checksum: checksum(readFileSync(path, 'utf8')) };
}

export default async function marshal(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-bench-'));
  try {
    const large = await measure(join(folder, 'large.json'), 10 * USUAL);
    const usual = await measure(join(folder, 'usual.json'), USUAL);
    const jobs = {
      answer: 'An answer, saved, and the next prompt',
      undo: 'An undo, saved, and the next prompt',
      open: `Opening a finished save (${large.megabytes.toFixed(1)} MB)`,
    };
    return (Object.keys(jobs) as (keyof typeof jobs)[]).map((job) => {
      const [ms, baseline] = [median(large.laps[job]), median(usual.laps[job])];
      return {
        job: `${jobs[job]}, ${10 * USUAL} Genesys knights`,
        figure: `${ms.toFixed(1)} ms`,
        baseline: `${baseline.toFixed(1)} ms (${USUAL} knights)`,
        ratio: `${(ms / baseline).toFixed(1)}× the time`,
        checksum: large.checksum,
      };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
