import { signal } from './signal.ts';

const SHOWN_FOR_MS = 4000;

interface Notice {
  readonly text: string;
  readonly tone?: 'good' | 'warn' | 'bad';
  /** It is not about the screen that it appeared on. */
  readonly lasting?: boolean;
  readonly action?: { readonly label: string; run(): unknown };
}

const notices = signal<readonly Notice[]>([]);

const dismiss = (notice: Notice) => notices.set(notices.get().filter((other) => other !== notice));

/** Bad news, and news that can be acted on, stays until it is dismissed. Returns a way to do that. */
export function announce(text: string, options: Omit<Notice, 'text'> = {}): () => void {
  const notice = { text, ...options };
  notices.set([...notices.get().filter((other) => other.text !== text), notice]);
  if (notice.tone !== 'bad' && !notice.action) setTimeout(() => dismiss(notice), SHOWN_FOR_MS);
  return () => dismiss(notice);
}

export function clearNotices(): void {
  notices.set(notices.get().filter(({ lasting }) => lasting));
}

export function complain(error: unknown): void {
  announce(error instanceof Error ? error.message : String(error), { tone: 'bad' });
}

/** Makes an event handler of work that may fail, so that no failure goes unseen. */
export function attempt<A extends unknown[]>(work: (...args: A) => unknown): (...args: A) => void {
  return (...args) => void (async () => await work(...args))().catch(complain);
}

export function Notices() {
  return (
    <div class="notices stack" aria-live="polite">
      {notices.use().map((notice) => (
        <div
          key={notice}
          class={`notice ${notice.tone ?? ''}`}
          role={notice.tone === 'bad' ? 'alert' : undefined}
        >
          <p class="lines">{notice.text}</p>
          {notice.action && (
            <button
              class="small"
              onClick={attempt(() => {
                dismiss(notice);
                return notice.action?.run();
              })}
            >
              {notice.action.label}
            </button>
          )}
          <button class="small quiet" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            ×
          </button>
        </div>
      ))}
    </div>
  );
}
