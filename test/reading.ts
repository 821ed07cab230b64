import { RosterRefusal } from '../src/roster/faults.ts';
import { readRoster } from '../src/roster/read.ts';

/** Reads text or bytes as a file called `file`. */
export const read = (content, options?) =>
  readRoster([{ name: 'file', bytes: Buffer.from(content) }], options);

export const readKnights = async (content, options?) => (await read(content, options)).roster.knights;

/** The lines of the refusal, or none. */
export async function faultsIn(content, options?) {
  try {
    await read(content, options);
    return [];
  } catch (error) {
    if (error instanceof RosterRefusal) return error.message.split('\n');
    throw error;
  }
}
