import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside any screen. Components that read it with `use` are drawn again when it is set. */
export function signal<T>(value: T) {
  const readers = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next: T): void {
      value = next;
      for (const reader of readers) reader(value);
    },
    use(): T {
      const [, redraw] = useState(value);
      useLayoutEffect(() => {
        readers.add(redraw);
        redraw(value);
        return () => void readers.delete(redraw);
      }, []);
      return value;
    },
  };
}
