import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** The browser that the CHROMIUM setting names, else the first on PATH. */
export const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

export async function launch() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Runs once, before all tests. */
export function setup() {
  if (executablePath) return;
  const news = 'No Chromium was found on PATH, and CHROMIUM names none.';
  if (process.env.CI) throw new Error(`${news} CI may not skip the browser tests.`);
  console.warn(`\n${news} THE BROWSER TESTS ARE SKIPPED.\n`);
}
