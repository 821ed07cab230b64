// Runs the built command with these arguments, and adds the functions that it compiled to the launcher's cache.
import { writeFileSync } from 'node:fs';
import launcher from '../dist/cli/main.js';

process.on('exit', () => writeFileSync('dist/cli/bundle.cache', launcher.script.createCachedData()));
