import type { FunctionComponent } from 'preact';
import { useTask } from './use-task.ts';

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  let Loaded: FunctionComponent<P> | undefined;
  return (props) => {
    const { error } = useTask(async () => (Loaded ??= await load()), []);
    if (Loaded) return <Loaded {...props} />;
    return (
      error && (
        <p class="notice bad" role="alert">
          This part of the page could not be fetched. Reload to try again: nothing is lost.
        </p>
      )
    );
  };
}
