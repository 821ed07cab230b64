import { proxy } from 'comlink';
import { hire, type Hired } from '../shell/hire.ts';
import type { Labours, Questions } from './worker.ts';

type Input<Job extends (...args: never[]) => unknown> = Parameters<Job>[0];
type Output<Job extends (...args: never[]) => unknown> = Awaited<ReturnType<Job>>;

const start = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

let oddsmaker: Hired<Questions> | undefined;
let turn: Promise<unknown> = Promise.resolve();

/** A short job, for the worker that stays warm. Jobs queue here, so one that is cancelled while it waits costs nothing. */
export function ask<Job extends keyof Questions>(
  job: Job,
  input: Input<Questions[Job]>,
  signal?: AbortSignal,
): Promise<Output<Questions[Job]>> {
  const answer = turn.then(() => {
    signal?.throwIfAborted();
    oddsmaker ??= hire(start());
    return oddsmaker(job, ...([input] as Parameters<Questions[Job]>));
  });
  turn = answer.catch(() => undefined);
  return answer;
}

/** A long job, for a worker of its own that is stopped the moment it is cancelled. */
export function commission<Job extends keyof Labours>(
  job: Job,
  input: Input<Labours[Job]>,
  signal: AbortSignal,
  show: (soFar: Output<Labours[Job]>) => void,
): Promise<Output<Labours[Job]>> {
  const worker = start();
  let done = false;
  const stop = () => {
    done = true;
    worker.terminate();
  };
  signal.addEventListener('abort', stop);
  // Early results come by another channel, so one could arrive after the last.
  const early = proxy((soFar: Output<Labours[Job]>) => done || show(soFar));
  return hire<Labours>(worker)(job, ...([input, early] as unknown as Parameters<Labours[Job]>)).finally(stop);
}
