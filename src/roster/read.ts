import { Refusal } from '../dice/refusal.ts';
import { draftDocument } from './document.ts';
import type { Draft } from './draft.ts';
import { Faults } from './faults.ts';
import { checkBytes } from './limits.ts';
import { settle, type Reading, type RosterOptions } from './roster.ts';

export interface RosterFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Reads one roster from any number of files. Throws one `RosterRefusal` with all their faults. */
export async function readRoster(
  files: readonly RosterFile[],
  options: RosterOptions = {},
): Promise<Reading> {
  const faults = new Faults();
  const drafts: Draft[] = [];
  for (const file of files) {
    checkBytes(file.name, file.bytes.length);
    try {
      drafts.push(await draftFile(file, faults));
    } catch (error) {
      faults.note(file.name, error);
    }
  }
  return settle(drafts, { ...options, keepStrays: true }, faults);
}

async function draftFile({ name, bytes }: RosterFile, faults: Faults): Promise<Draft> {
  const text = new TextDecoder().decode(bytes);
  if (/\.ya?ml$/i.test(name)) return draftDocument(name, (await import('yaml')).parse(text), faults);
  if (/\.json$/i.test(name)) return draftDocument(name, JSON.parse(text), faults);
  const { data } = (await import('papaparse')).default.parse(text, { header: true, skipEmptyLines: true });
  if (data.length === 0) throw new Refusal('There are no knights here.');
  return draftDocument(name, data, faults);
}
