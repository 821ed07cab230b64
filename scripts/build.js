// Builds the parts named on the command line, or all of them.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { notices } from './notices.js';

// Node starts CommonJS sooner than modules. In one bundle, what a command imports lazily is still run only then.
const FOR_NODE = {
  outdir: 'dist/cli',
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  minify: true,
  external: ['open', 'tinypool'],
  supported: { 'dynamic-import': false },
  logLevel: 'warning',
};

const REHEARSALS = [
  ['joust', 'examples/storyteller.csv', 'Aldous', 'Oriel'],
  ['tourney', 'examples/genesys.csv', '--detail', 'dice'],
];

const parts = {
  async cli() {
    await build({
      ...FOR_NODE,
      entryPoints: { bundle: 'src/cli/main.ts' },
      define: { 'import.meta.url': 'bundleUrl' },
      banner: {
        js: "(function (require, filename) { 'use strict'; const bundleUrl = require('node:url').pathToFileURL(filename).href;",
      },
      footer: { js: '})' },
    });
    await build({
      ...FOR_NODE,
      entryPoints: {
        'adviser-worker': 'src/cli/adviser-worker.ts',
        thread: 'src/node/thread.ts',
      },
    });
    // esbuild leaves regular expressions as they are. Pure ASCII needs no decoding at each start.
    const escaped = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
    writeFileSync(
      'dist/cli/bundle.js',
      readFileSync('dist/cli/bundle.js', 'utf8').replace(/[\x80-\uffff]/g, escaped),
    );
    writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
    writeFileSync('dist/cli/bundle.cache', '');
    copyFileSync('scripts/launcher.cjs', 'dist/cli/main.js');
    chmodSync('dist/cli/main.js', 0o755);
    for (const words of REHEARSALS) {
      execFileSync(process.execPath, ['scripts/cache-bytecode.js', ...words, '--seed', '1'], {
        stdio: ['ignore', 'ignore', 'inherit'],
      });
    }
  },

  async web() {
    const vite = await import('vite');
    await vite.build({ configFile: 'vite.config.js' });
  },

  lib() {
    const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
    execFileSync(process.execPath, [tsc, '-p', 'tsconfig.lib.json'], { stdio: 'inherit' });
  },
};

const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : Object.keys(parts)) {
  rmSync(`dist/${part}`, { recursive: true, force: true });
  await parts[part]();
  if (part !== 'lib') writeFileSync(`dist/${part}/NOTICES.txt`, notices());
}
