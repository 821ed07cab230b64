// npm run bench -- [--baselines FOLDER] [TOPIC...]
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Row } from './row.ts';

const SUPPORT = ['run', 'row', 'process'];
const COLUMNS = ['job', 'figure', 'baseline', 'ratio', 'checksum'] as const;

const { values, positionals } = parseArgs({
  options: { baselines: { type: 'string' } },
  allowPositionals: true,
});
const topics = readdirSync('bench')
  .map((file) => file.replace(/\.ts$/, ''))
  .filter((topic) => !SUPPORT.includes(topic));
// A bare path is taken for the baselines too.
const baselines = values.baselines ?? positionals.find((word) => !topics.includes(word));
const chosen = positionals.filter((word) => topics.includes(word));

console.log(`Node ${process.versions.node}, ${cpus().length} cores, ${cpus()[0]?.model}`);
for (const topic of chosen.length > 0 ? chosen : topics) {
  const measure: (baselines?: string) => Promise<Row[]> = (await import(`./${topic}.ts`)).default;
  const rows = await measure(baselines && resolve(baselines));
  const lines = [
    COLUMNS,
    COLUMNS.map(() => '---'),
    ...rows.map((row) => COLUMNS.map((column) => row[column] ?? '')),
  ];
  console.log(`\n## ${topic}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
