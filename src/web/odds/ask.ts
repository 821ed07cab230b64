import { proxy } from 'comlink';
import { hire, type Hired } from '../shell/hire.ts';
import type { Foreman, Labours, Questions } from './odds-worker.ts';

type Input<Job extends (...args: never[]) => unknown> = Parameters<Job>[0];
type Output<Job extends (...args: never[]) => unknown> = Awaited<ReturnType<Job>>;

const start = () => new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' });

let oddsmaker: Hired<Questions> | undefined;
let foreman: Hired<Foreman> | undefined;
let tickets = 0;
let turn: Promise<unknown> = Promise.resolve();

/** A short job. Jobs queue here, so one that is cancelled while it waits costs nothing. */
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

/** A long job, for a second worker, so that no short one waits behind it. It is shown as it goes. */
export async function commission<Job extends keyof Labours>(
  job: Job,
  input: Input<Labours[Job]>,
  signal: AbortSignal,
  show?: (soFar: Output<Labours[Job]>) => void,
): Promise<Output<Labours[Job]>> {
  signal.throwIfAborted();
  const hired = (foreman ??= hire<Foreman>(start()));
  const ticket = tickets++;
  let done = false;
  signal.addEventListener('abort', () => done || void hired('cancel', ticket));
  // Early results come by another channel, so one could arrive after the last.
  const early = proxy((soFar: unknown) => done || show?.(soFar as Output<Labours[Job]>));
  return (await hired('begin', ticket, job, input, early).finally(() => (done = true))) as Output<
    Labours[Job]
  >;
}
