import { afterAll, describe, test } from 'vitest';
import { gameOf, Oddsmaker } from '../src/index.ts';
import cases from './cases.json';
import { scratch } from './command.ts';

const { run, json, write, terminal } = scratch(afterAll);
const STORYTELLER = 'examples/storyteller.csv';
const widest = (text) => Math.max(...text.split('\n').map((line) => line.length));

describe.concurrent('odds, advise and forecast', () => {
  test('odds gives the true figures, as JSON and as bars', async ({ expect }) => {
    const { roster, odds } = cases.find(({ name }) => name === 'storyteller/champion');
    write('pair.json', roster);
    const [result, { stdout }] = await Promise.all([
      json('odds pair.json berrin ALD'),
      run('odds pair.json berrin ALD'),
    ]);
    expect(result.knights).toEqual(['Berrin', 'Aldous']);
    expect(result.win[0]).toBeCloseTo(odds.win[0], 9);
    expect(stdout).toMatch(/Berrin wins +█+\S? +70\.5% +5 to 2 on/);
    expect(stdout).toContain('These odds are exact.');
  });

  test('sampled odds say so, and show whole percentages', async ({ expect }) => {
    const { stdout } = await run('odds examples/genesys.csv isolde jory');
    expect(stdout).toMatch(/Varr wins .* \d\d% /);
    expect(stdout).toContain('within 0.1%');
  });

  test('a board has every pair, and fits 80 columns', async ({ expect }) => {
    await run('muster 20 --rules storyteller --seed board --out twenty.csv');
    const [{ pairs }, { stdout }] = await Promise.all([json('odds twenty.csv'), run('odds twenty.csv')]);
    expect(pairs).toHaveLength(190);
    expect(widest(stdout)).toBeLessThanOrEqual(80);
  });

  test('a board priced on threads is the one that the library gives', async ({ expect }) => {
    const roster = await json('muster 10 --rules genesys --set tilts=2 --seed board');
    write('ten.json', roster);
    const { pairs } = await json('odds ten.json');
    expect(pairs[0].sampled).toBeGreaterThan(0);
    expect(pairs.at(-1)).toEqual([...new Oddsmaker(gameOf(roster)).board(roster.knights.slice(-2))][0]);
  });

  test('advise weighs the choices and the ranks', async ({ expect }) => {
    const { stdout } = await run(`advise ${STORYTELLER} aldous berrin`);
    expect(stdout).toMatch(/• Parry.* 78\.8%.*\n {2}Dodge/);
    expect(stdout).toMatch(/Melee +\+5\.3/);
  });

  test('a forecast is the same on any number of workers', async ({ expect }) => {
    const [one, two] = await Promise.all(
      [1, 2].map((workers) => json(`forecast ${STORYTELLER} --runs 10000 --seed lists --workers ${workers}`)),
    );
    expect(one.runs).toBe(10_000);
    expect(two).toEqual(one);
  });

  test('a finished save has a certain champion, and takes no format', async ({ expect }) => {
    const { champion } = await json(
      `tourney ${STORYTELLER} --seed lists --set bothFall=rideAgain --save done.json`,
    );
    const { knights } = await json('forecast done.json --runs 10');
    expect(knights.find(({ name }) => name === champion).champion).toBe(1);
    expect((await run('forecast done.json --groups 2')).stderr).toContain('Leave out --groups');
  });

  test('Ctrl-C prints the forecast so far', async ({ expect }) => {
    const window = terminal(`forecast ${STORYTELLER} --runs 1000000000 --workers 2`);
    await window.sees(/Simulating .*%/);
    await window.type('\x03');
    expect(await window.sees(/Seed: /)).toMatch(/Stopped after \d+ of 1000000000 runs\.[^]*Champion/);
    expect(await window.ended).toBe(0);
  });

  test.for([
    [`odds ${STORYTELLER} aldous`, 'Name an opponent'],
    [`odds ${STORYTELLER} aldous fenn`, 'two different knights'],
    [`forecast ${STORYTELLER} --runs 0`, 'whole number from 1'],
    [`forecast ${STORYTELLER} --workers 0`, 'from 1 to 64'],
    ['forecast nowhere.json', 'no such file'],
  ])('%s is refused', async ([words, cause], { expect }) => {
    expect(await run(words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });

  test('a refusal inside a worker is still a refusal', async ({ expect }) => {
    const clumsy = { strength: 1, dexterity: 1, stamina: 1, wits: 10, ride: 10, armorPenalty: 20 };
    write('clumsy.json', { knights: ['A', 'B'].map((name) => ({ ...clumsy, name })) });
    const { status, stderr } = await run('forecast clumsy.json --format league --runs 200000 --workers 2');
    expect([status, stderr]).toEqual([2, expect.stringContaining('can barely touch each other')]);
  });
});
