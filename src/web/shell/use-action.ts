import { useRef, useState } from 'preact/hooks';
import { attempt } from './notices.tsx';

/** As `attempt`, for work that a double click must not do twice. It also says whether the work is under way. */
export function useAction<A extends unknown[]>(
  work: (...args: A) => Promise<unknown>,
): [(...args: A) => void, boolean] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const run = attempt(async (...args: A) => {
    if (running.current) return;
    setBusy((running.current = true));
    await work(...args).finally(() => setBusy((running.current = false)));
  });
  return [run, busy];
}
