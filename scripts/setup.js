// Installs and builds whatever is missing or out of date, so that a fresh clone can start, test and pack.
import { execSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';

const STAMP = 'dist/.built';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// Standard output is left to the command that follows.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // The last two flags keep it from inheriting those of an `npm link` or `npm pack --dry-run` that called it.
  run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false');
}

const sources = ['src', 'scripts', 'examples'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
);
if (['package-lock.json', 'vite.config.js', ...sources].some((file) => changedAt(file) > changedAt(STAMP))) {
  run('npm run --silent build');
  writeFileSync(STAMP, '');
}
