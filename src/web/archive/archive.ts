import type { Command } from '../../marshal/command.ts';
import type { Archive, Setup } from '../../marshal/marshal.ts';
import { download, fileName } from '../shell/files.tsx';
import { browserArchive } from './browser.ts';

/** Whether tourneys are kept in this browser, and not as files by `tiltyard serve`. */
export const inBrowser = document.documentElement.dataset.keeper === 'browser';

export const archive: Archive = browserArchive;

/** Makes a tourney, gives its first commands, and returns its id. */
export async function begin(setup: Setup, commands: readonly Command[] = []): Promise<string> {
  const id = await archive.create(setup);
  const marshal = await archive.open(id);
  try {
    for (const command of commands) await marshal.send(command);
  } finally {
    await marshal.close();
  }
  return id;
}

export async function backUp(id: string, title: string): Promise<void> {
  download(fileName(title, 'tiltyard.json'), await archive.backup(id));
}
