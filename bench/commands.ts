// Whole processes, from start to exit, with their output piped.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { digest, MAIN, median } from './process.ts';
import type { Row } from './row.ts';

// Loading extra certificates slows bare Node threefold, which would flatter every ratio to it.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const JOUST_RUNS = 15;
const RUNS = 3;
const USUAL = 16;

interface Job {
  readonly words: readonly string[];
  readonly prepare?: () => void;
}

export default async function commands(): Promise<Row[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'tiltyard-bench-'));
  const node = (words: readonly string[]) =>
    execFileSync(process.execPath, words, { cwd, env, stdio: 'pipe', maxBuffer: Infinity });
  const tiltyard = (words: string) => [MAIN, ...words.split(' ')];

  /** The jobs take turns, so that a busy moment falls on all of them alike. */
  function race(jobs: readonly Job[], runs: number): { ms: number; checksum: string }[] {
    const laps = Array.from({ length: runs }, () =>
      jobs.map(({ words, prepare }) => {
        prepare?.();
        const start = performance.now();
        return { output: node(words), ms: performance.now() - start };
      }),
    );
    return jobs.map((_, job) => ({
      ms: median(laps.map((lap) => lap[job]!.ms)),
      checksum: digest(laps[0]![job]!.output),
    }));
  }

  function row(job: string, jobs: readonly [Job, Job], against: string, runs: number): Row {
    const [measured, baseline] = race(jobs, runs);
    return {
      job,
      figure: `${measured!.ms.toFixed(0)} ms`,
      baseline: `${baseline!.ms.toFixed(0)} ms (${against})`,
      ratio: `${(measured!.ms / baseline!.ms).toFixed(2)}× the time`,
      checksum: measured!.checksum,
    };
  }

  try {
    const jousts = [
      ['Storyteller', 'storyteller.csv', 'Aldous', 'Oriel'],
      ['Genesys', 'genesys.csv', 'Isolde', 'Jory'],
    ].map(([title, file, ...knights]) => {
      const words = [MAIN, 'joust', resolve('examples', file!), ...knights, '--seed', 'bench'];
      return row(`A narrated ${title!} joust`, [{ words }, { words: ['-e', '0'] }], 'node -e 0', JOUST_RUNS);
    });

    const [large, usual] = [10 * USUAL, USUAL].map((size) => {
      const roster = JSON.parse(
        node(tiltyard(`muster ${size} --rules genesys --seed bench --json`)).toString(),
      );
      Object.assign(roster.knights[0], { name: 'Player', player: 'Alice' });
      writeFileSync(join(cwd, `${size}.json`), JSON.stringify(roster));
      node(tiltyard(`tourney ${size}.json --seed bench --auto --save done-${size}.json --json`));
      node(tiltyard(`tourney ${size}.json --seed bench --save open-${size}.json --json`));
      const onACopy = (save: string, words: string): Job => ({
        words: tiltyard(words),
        prepare: () => copyFileSync(join(cwd, `${save}-${size}.json`), join(cwd, 'copy.json')),
      });
      return {
        tourney: { words: tiltyard(`tourney ${size}.json --seed bench --auto`) },
        answer: onACopy('open', 'answer copy.json Player crowd'),
        'gm undo': onACopy('done', 'gm copy.json undo joust'),
        report: { words: tiltyard(`report done-${size}.json --as html`) },
      } satisfies Record<string, Job>;
    });
    const scaled = (Object.keys(usual!) as (keyof NonNullable<typeof usual>)[]).map((command) =>
      row(
        `\`${command}\`, ${10 * USUAL} Genesys knights`,
        [large![command], usual![command]],
        `${USUAL} knights`,
        RUNS,
      ),
    );
    return [...jousts, ...scaled];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
