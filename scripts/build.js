// Builds the parts named on the command line, or all of them.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

const parts = {
  // One bundle starts far sooner than a tree of modules. What a command imports lazily stays in a chunk of its own.
  async cli() {
    await build({
      entryPoints: {
        main: 'src/cli/main.ts',
        'adviser-worker': 'src/cli/adviser-worker.ts',
        thread: 'src/node/thread.ts',
      },
      outdir: 'dist/cli',
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      external: ['open', 'tinypool'],
      banner: {
        js: "import { createRequire as _cr } from 'node:module'; const require = _cr(import.meta.url);",
      },
      logLevel: 'warning',
    });
    chmodSync('dist/cli/main.js', 0o755);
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
}
