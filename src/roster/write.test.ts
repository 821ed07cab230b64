import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read } from '../../test/reading.ts';
import { checkRoster } from './roster.ts';
import { formatRoster, ROSTER_FORMATS } from './write.ts';

const NAMES = [
  '@everyone',
  '<b>Bold</b>',
  '=1+1',
  "'=1+1",
  'Ser *Star* | [b]',
  '__proto__',
  '007',
  'null',
  'Say "when", then',
  'Average',
  '# 1',
];

describe.each(ROSTER_FORMATS)('a roster written as %s', (format) => {
  const readBack = async (roster) => {
    const { roster: again, warnings } = await read(await formatRoster(roster, format));
    expect([again, warnings]).toEqual([roster, []]);
  };

  it('reads back the same, house rules and awkward names included', async () => {
    const sheet = {
      brawn: 3,
      injuries: [58, 'hard', '108 brawn'],
      connections: ['Berrin, the Younger'],
      bonuses: ['attack +1 boost (fast; sure)', 'crowd -1'],
      healer: '2y1g',
      duel: false,
      notes: '-one, "two"\n\nknights:\n- name: three',
    };
    const houseRules = { tilts: 5, healer: '1y2g', standings: ['wins', 'points'] };
    await readBack(checkRoster({ houseRules, knights: NAMES.map((name) => ({ name, ...sheet })) }));
  });

  it('reads back any text', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab ,;"\'\n\t|=+-@#:[](){}é🐎'), maxLength: 12 });
    const property = fc.asyncProperty(
      text,
      text,
      fc.array(text, { maxLength: 3 }),
      (name, notes, connections) =>
        readBack(
          checkRoster([
            {
              name: `${name}x`,
              brawn: 3,
              notes,
              connections,
              bonuses: [{ roll: 'attack', add: 1, why: name }],
            },
          ]),
        ),
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('is, with no knights, a template that reads once it is filled in', async () => {
    const template = await formatRoster(checkRoster([], { rules: 'genesys' }), format);
    const filled = {
      csv: `${template}Jory,,4`,
      json: template.replace('"name": null', '"name": "Jory"').replace('"brawn": null', '"brawn": 4'),
      yaml: template.replace('name:', 'name: Jory').replace('brawn:', 'brawn: 4'),
    };
    expect((await read(filled[format])).roster).toEqual(checkRoster([{ name: 'Jory', brawn: 4 }]));
  });
});

it('writes no cell that a spreadsheet would run', async () => {
  const csv = await formatRoster(
    checkRoster(['=1+1', '+1', '-1', '@a'].map((name) => ({ name, brawn: 3 }))),
    'csv',
  );
  expect(
    csv
      .split('\r\n')
      .slice(1, -1)
      .map((row) => row.split(',')[0]),
  ).toEqual([`"'=1+1"`, `"'+1"`, `"'-1"`, `"'@a"`]);
});
