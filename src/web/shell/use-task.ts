import { useLayoutEffect, useState, type Inputs } from 'preact/hooks';

export interface Task<T> {
  /** The latest result, which stays while the next is worked out so that nothing flickers. */
  readonly value?: T;
  readonly error?: Error;
  /** Whether `value` is for earlier inputs. */
  readonly stale: boolean;
}

/** Starts work whenever the inputs change, and cancels it when they change again. `show` gives early results. */
export function useTask<T>(
  start: (signal: AbortSignal, show: (value: T) => void) => Promise<T> | undefined,
  inputs: Inputs,
): Task<T> {
  const [last, setLast] = useState<{ value?: T; error?: Error; inputs?: Inputs }>({});
  // Not after the next paint, which would add a frame to every wait.
  useLayoutEffect(() => {
    const control = new AbortController();
    const settle = (outcome: typeof last) => {
      if (!control.signal.aborted) setLast({ ...outcome, inputs });
    };
    const show = (value?: T) => settle({ value });
    void (async () => start(control.signal, show))().then(show, (error: unknown) =>
      settle({ error: error as Error }),
    );
    return () => control.abort();
  }, inputs);
  const stale = !last.inputs?.every((input, at) => Object.is(input, inputs[at]));
  return { value: last.value, error: stale ? undefined : last.error, stale };
}
