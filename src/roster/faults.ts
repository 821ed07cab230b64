import { Refusal } from '../dice/refusal.ts';
import { oneLine } from './spelling.ts';

export interface Fault {
  /** Such as `knights.csv, row 3, column B`. Empty for a value that came from no file. */
  readonly place: string;
  readonly message: string;
  /** The field or house rule at fault, so that a form can mark it. */
  readonly field?: string;
}

const MOST_FAULTS = 1000;
const MOST_LISTED = 8;
const LONGEST_QUOTE = 60;

/** Everything that is wrong with a roster, a fault to a line. */
export class RosterRefusal extends Refusal {
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    const lines = faults.map(({ place, message }) => (place ? `${place}: ${message}` : message));
    super(lines.map(oneLine).join('\n'));
    this.faults = faults;
  }
}

/** Gathers faults, so that they can all be mended in one sitting. */
export class Faults {
  private readonly found = new Map<string, Fault>();

  add(fault: Fault): void {
    this.found.set(`${fault.place}\n${fault.message}`, fault);
    if (this.found.size < MOST_FAULTS) return;
    throw new RosterRefusal([
      ...this.found.values(),
      { place: '', message: 'Mend these first: there may be more.' },
    ]);
  }

  /** Returns what `read` does, or notes why it refused. */
  attempt<T>(place: string, read: () => T, field?: string): T | undefined {
    try {
      return read();
    } catch (error) {
      this.note(place, error, field);
      return undefined;
    }
  }

  note(place: string, error: unknown, field?: string): void {
    if (error instanceof RosterRefusal) for (const fault of error.faults) this.add(fault);
    else if (error instanceof Refusal) this.add({ place, message: error.message, ...(field && { field }) });
    else throw error;
  }

  refuseIfAny(): void {
    if (this.found.size > 0) throw new RosterRefusal([...this.found.values()]);
  }
}

export function within(place: string, part: string): string {
  return place ? `${place}, ${part}` : part;
}

/** A user's value for a message: short, on one line, and with no control character left. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'a group of keys';
  const text = String(value);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${oneLine(short)}"`;
}

/** `a, b or c` */
export function either(words: readonly string[], last = 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)!}`;
}

/** The same, for a list that may be too long to read. */
export function some(words: readonly string[], last = 'or'): string {
  const more = words.length - MOST_LISTED;
  return either(more > 1 ? [...words.slice(0, MOST_LISTED), `${more} more`] : words, last);
}
