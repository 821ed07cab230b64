import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruleSetNamed } from '../src/rules/registry.ts';

const read = (path) => readFileSync(new URL(path, new URL('../docs/', import.meta.url)), 'utf8');

test('every function and test that the rules index names exists', () => {
  const lines = read('rules-index.md').split('\n');
  const rows = lines.filter((line) => line.startsWith('|') && !/^\| *(Rule |-)/.test(line));
  expect(rows.length).toBeGreaterThan(100);
  const missing = rows.filter((row) => {
    const [, name, code, title, tests] = /\[`(\w+)`\]\((.+?)\) *\| \[(.+)\]\((.+?)\)/.exec(row);
    const declared = new RegExp(`(?:function|const|get|private) ${name}\\b|^  ${name}[(:]`, 'm');
    return (
      !declared.test(read(code)) ||
      ![`'${title}'`, `"${title}"`].some((quoted) => read(tests).includes(`test(${quoted},`))
    );
  });
  expect(missing).toEqual([]);
});

test.each(['storyteller', 'genesys'])('the page on %s names every field, house rule and roll', (name) => {
  const rules = ruleSetNamed(name);
  const page = read(`rules-${rules.name}.md`);
  const names = [
    ...Object.keys({ ...rules.sheet, ...rules.houseRules }),
    ...rules.rolls.map(({ name }) => name),
  ];
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  expect(
    Object.keys(rules.houseRules).filter((name) => !read('rules-index.md').includes(`\`${name}\``)),
  ).toEqual([]);
});

test('the how-to quotes the invented rule set as it is tested', () => {
  const code = ['sheet', 'course'].map((file) => read(`../test/pennant/${file}.ts`)).join('');
  const quoted = [...read('new-rule-set.md').matchAll(/```text\n(.+?)```/gs)].map(([, excerpt]) => excerpt);
  expect(quoted.length).toBeGreaterThan(0);
  for (const excerpt of quoted) expect(code).toContain(excerpt);
});
