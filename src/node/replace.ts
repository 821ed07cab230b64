import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, type Lock } from './lock.ts';

const RENAME_TRIES = 20;
const PAUSE_MS = 25;

/**
 * Puts new contents in a locked file, all or nothing. The libraries for this (write-file-atomic, atomically) hook the process's signals, and so turn a
 * file size limit into a silent kill, and take Ctrl-C away from the prompts.
 */
export async function replaceFile(
  path: string,
  { draft }: Lock,
  data: Uint8Array | string,
  mode?: number,
): Promise<void> {
  try {
    const file = await open(draft, 'w', mode);
    await file
      .writeFile(data)
      .then(() => file.sync())
      .finally(() => file.close());
    await moveInto(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  await flushFolder(dirname(path));
}

/** A power cut can undo a rename until its folder is flushed. Where that cannot be done, the rename still stands. */
async function flushFolder(path: string): Promise<void> {
  await open(path)
    .then((folder) => folder.sync().finally(() => folder.close()))
    .catch(() => undefined);
}

/** Windows refuses a rename while a virus scanner has either file open, but only for a moment. */
async function moveInto(draft: string, path: string, tries = RENAME_TRIES): Promise<void> {
  try {
    await rename(draft, path);
  } catch (error) {
    if (tries === 1 || !['EPERM', 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
    await sleep(PAUSE_MS);
    await moveInto(draft, path, tries - 1);
  }
}
