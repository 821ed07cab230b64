// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';

const STAMP = 'dist/.built';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// Standard output is left to the command that follows.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts');
}

const sources = readdirSync('src', { recursive: true }).map((file) => `src/${file}`);
if (
  ['package-lock.json', 'scripts/build.js', 'scripts/launcher.cjs', 'vite.config.js', ...sources].some(
    (file) => changedAt(file) > changedAt(STAMP),
  )
) {
  run('npm run --silent build');
  writeFileSync(STAMP, '');
}
