import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkRoster } from '../src/roster/roster.ts';
import { MAIN, scratch } from './command.ts';
import { OVERSIZED } from './oversized.ts';

const PLAYERS = 'Name,Player,Brawn,Riding,Strain,House\nIsolde,Sam,3,3,5,Varr\nJory,Kim,4,,0,\n';

function withPlayers() {
  const folder = scratch(onTestFinished);
  folder.write('players.csv', PLAYERS);
  return folder;
}

describe('tiltyard roster', () => {
  it('shows what was read and what was assumed, and warns of notes and strain', async () => {
    const { status, stdout, stderr } = await withPlayers().run('roster players.csv');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^2 knights under the Genesys rules\nAssumed for all: Agility 2,/);
    expect(stdout).toMatch(
      /Jory\n {2}Brawn 4, Strain 0\n {2}Player: Kim\n {2}Assumed: Riding 0, Strain threshold 12/,
    );
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect(stderr).toBe(
      'Kept as notes: "House".\nNot rested: Isolde (strain 5). Add --rested to start them fresh.\n',
    );
  });

  it('writes a rested roster with its house rules, and never overwrites a file', async () => {
    const folder = withPlayers();
    await folder.run('roster players.csv --rested --set tilts=5 --out clean.csv');
    expect(await folder.json('roster clean.csv')).toMatchObject({
      houseRules: { tilts: 5 },
      knights: [{ strain: 0, riding: 3 }, { soak: 6 }],
    });
    expect(await folder.run('roster clean.csv --out players.csv')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/already exists/),
    });
    expect(folder.read('players.csv')).toBe(PLAYERS);
  });

  it('writes a template', async () => {
    expect((await withPlayers().run('roster --template --rules storyteller')).stdout).toMatch(
      /^\ufeffname,player,strength,.*,notes\r\n$/,
    );
  });
});

describe('tiltyard muster', () => {
  it('prints the seed that it chose, which gives the same knights again', async () => {
    const folder = withPlayers();
    const { stdout, stderr } = await folder.run('muster 5 --rules storyteller --json');
    const roster = JSON.parse(stdout);
    expect(checkRoster(roster).knights).toHaveLength(5);
    expect(await folder.json(`muster 5 --rules storyteller --seed ${/Seed: (\w+)/.exec(stderr)[1]}`)).toEqual(
      roster,
    );
  });

  it('fills out a roster', async () => {
    const { knights } = await withPlayers().json('muster 6 players.csv --fill --quality veteran --seed a');
    expect(knights.map(({ player }) => player)).toEqual(['Sam', 'Kim', '', '', '', '']);
  });

  it('adds a rival, and gives the odds', async () => {
    const { stdout, stderr } = await withPlayers().run(
      'muster 1 examples/storyteller.csv --against fenn --chance 40% --seed a --json',
    );
    expect(JSON.parse(stdout).knights).toHaveLength(17);
    expect(stderr).toMatch(/^Ser Aldous Fenn beats .* (39|40)\.\d% of the time/);
  });
});

it.each([
  ['roster gone.csv', /gone.csv: there is no such file/],
  ['roster players.csv --set tilt=5', /Write tilts/],
  ['roster players.csv --out clean.xlsx', /csv, json or yaml/],
  ['muster 4', /--rules/],
  ['muster 5000 --rules genesys', /4,096/],
  ['muster 1 players.csv --against isolde --chance 4', /between 0 and 1/],
])('refuses %s', async (words, cause) => {
  expect(await withPlayers().run(words)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

describe('past a limit', () => {
  const PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

  it.each(Object.keys(OVERSIZED))('%s is refused in under 512 MB', async (name) => {
    const [make, cause] = OVERSIZED[name];
    const path = join(scratch(onTestFinished).folder, name);
    writeFileSync(path, make());
    const words = ['--max-old-space-size=512', '--import', PEAK, MAIN, 'roster', path];
    const { code, stdout, stderr } = await promisify(execFile)(process.execPath, words).catch(
      (failure) => failure,
    );
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(cause) });
    expect(parseInt(stdout)).toBeLessThan(512 * 1024);
  });
});
