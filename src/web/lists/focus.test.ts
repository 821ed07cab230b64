import { expect, test } from 'vitest';
import { field, start } from '../../../test/fields.ts';
import { foremost, refocus } from './focus.ts';

async function follow(extras) {
  const marshal = await start(field('genesys', 4, extras), { format: 'league' });
  let view = await marshal.view('gm');
  let joust = foremost(view);
  const ids = view.jousts.map(({ id }) => id);
  const after = async (command) => {
    await marshal.send(command);
    const before = view;
    view = await marshal.view('gm');
    joust = refocus(before, view, joust.id);
    return [joust.id, joust.status];
  };
  return { ids, after };
}

test('the lists turn to each joust that is ridden, and stay with one that is undone', async () => {
  const { ids, after } = await follow({});
  expect(await after({ do: 'ride', until: 'joust' })).toEqual([ids[0], 'done']);
  expect(await after({ do: 'ride', until: 'joust' })).toEqual([ids[1], 'done']);
  expect(await after({ do: 'undo' })).toEqual([ids[1], 'waiting']);
});

test('the lists stay with a joust to its end while another is open', async () => {
  const { ids, after } = await follow([0, 1, 2, 3].map((knight) => ({ player: `Player ${knight}` })));
  expect(await after({ do: 'ride', joust: ids[0] })).toEqual([ids[0], 'open']);
  expect(await after({ do: 'ride', joust: ids[1] })).toEqual([ids[0], 'open']);
  expect(await after({ do: 'ride', joust: ids[0], auto: true })).toEqual([ids[0], 'done']);
  expect(await after({ do: 'ride', joust: ids[1], auto: true })).toEqual([ids[1], 'done']);
});
