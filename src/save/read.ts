import type * as z from 'zod/mini';
import { Refusal } from '../dice/refusal.ts';
import { checkRoster } from '../roster/roster.ts';
import { isRecord } from '../roster/value.ts';
import { checkSaveSize, MAX_SAVED_KNIGHTS } from './limits.ts';
import { outsetShape, turnShape, type Log, type Outset, type Turn } from './log.ts';
import { faultIn } from './shapes.ts';
import { FORMAT, lineOf } from './write.ts';

/** A save that cannot be opened as it is, though part of it may be sound. */
export class Damage extends Refusal {}

/** As much of a save as is sound. */
export interface Salvage {
  readonly log: Log;
  /** How many turns the file says that it has. */
  readonly turns: number;
  /** The first thing that is wrong with it, if anything is. */
  readonly fault?: string;
}

type Document = Readonly<Record<string, unknown>>;

/** Refuses only a file of which nothing can be saved. */
export function salvage(given: string): Salvage {
  checkSaveSize(given.length);
  const text = given.trim();
  const whole = jsonIn(text);
  const document = isRecord(whole) ? whole : piecesOf(text);
  if (document.tiltyard !== 'save' && document.outset === undefined)
    throw new Refusal('This is not a Tiltyard save. Give a file that Tiltyard saved a tourney in.');
  const newer = typeof document.format === 'number' && document.format > FORMAT && document.format;

  const outset = unseal<Outset>(outsetShape, document.outset, 'outset');
  if (typeof outset === 'string' || !isSound(outset)) {
    throw new Refusal(
      newer
        ? `This save ${tooNew(newer)}.`
        : "This save's roster or draw is damaged or was edited by hand, so nothing in it can be trusted. Undo the edit, or use a backup.",
    );
  }

  const parts: unknown[] = Array.isArray(document.log) ? document.log : [];
  const turns: Turn[] = [];
  let fault: string | undefined;
  for (const part of parts) {
    const turn = unseal<Turn>(turnShape, part, turns.length);
    if (typeof turn === 'string') {
      fault = `is damaged or was edited by hand: turn ${turns.length + 1} of its log ${turn}`;
      break;
    }
    turns.push(turn);
  }

  const stated = isCount(document.turns) ? document.turns : parts.length;
  const cursor = stated - (isCount(document.undone) ? document.undone : 0);
  if (turns.length !== stated)
    fault ??= `is cut short or damaged: its log has ${turns.length} of ${stated} turns`;
  const headed = document.tiltyard === 'save' && document.format === FORMAT && isCount(document.turns);
  if (document !== whole || !headed || !isCount(document.undone) || cursor < 1)
    fault ??= 'is damaged or was edited by hand, outside its log';
  return {
    log: { outset, turns, cursor: Math.min(Math.max(1, cursor), turns.length) },
    turns: stated,
    fault: newer ? tooNew(newer) : fault,
  };
}

function tooNew(format: number): string {
  return `is in format ${format}, from a newer Tiltyard, and this one reads format ${FORMAT}. Upgrade Tiltyard to open it`;
}

/** Gives the part, or what is wrong with it. */
function unseal<T extends object>(
  shape: z.ZodMiniType<T>,
  sealed: unknown,
  place: number | 'outset',
): T | string {
  if (!isRecord(sealed)) return 'cannot be read';
  const { check, ...part } = sealed;
  try {
    if (typeof check !== 'string' || !lineOf(part, place).startsWith(`{"check":"${check}"`))
      return 'does not match its checksum';
  } catch {
    return 'is nested too deeply';
  }
  const fault = faultIn(shape, part);
  return fault === undefined ? (part as T) : `has a fault at ${fault}`;
}

function isSound({ roster, draw }: Outset): boolean {
  try {
    checkRoster(roster, { midTourney: true });
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
  const entrants = roster.knights.length;
  if (!draw) return entrants === 2;
  const placed =
    draw.seeding?.lines.filter((knight) => knight >= 0) ?? draw.groups.flatMap(({ knights }) => knights);
  return (
    entrants <= MAX_SAVED_KNIGHTS &&
    draw.lots.length === entrants &&
    placed.length === entrants &&
    placed.toSorted((a, b) => a - b).every((knight, place) => knight === place)
  );
}

/** Reads a file that is no longer JSON by the lines that it was written in. */
function piecesOf(text: string): Document {
  const [head = '', outset = '', , ...log] = text.split('\n').map((line) => line.trim().replace(/,$/, ''));
  const heading = jsonIn(`${head}}`);
  return {
    ...(isRecord(heading) && heading),
    outset: jsonIn(outset.replace('"outset":', '')),
    log: log.filter((line) => line !== ']}').map(jsonIn),
  };
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}
