import { expect, test } from 'vitest';
import { draftFrom } from '../../../games/caves/editor/sets.ts';
import { tryRecording, verdictOn } from '../../../games/caves/files/check.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import { testDevice } from '../../testing/device.ts';
import { Drafts } from './drafts.ts';
import { nextStepsAfter } from './next-steps.ts';
import { restore } from './restore.ts';
import { contentOf, Sets } from './sets.ts';
import { Trash } from './trash.ts';

const replay = (success, moves) =>
  `[replay]\nSuccess=${success}\nScore=999\nMovements=${moves}\n[/replay]\n`;
const cave = (name, replays = '') =>
  `[cave]\nName=${name}\nOctet.Rules=classic\n[map]\nPdX\n[/map]\n${replays}[/cave]\n`;
const fileOf = (name, ...caves) => `[game]\nName=${name}\n${caves.join('')}[/game]\n`;

function device() {
  const { store } = testDevice();
  return { store, sets: new Sets(store) };
}

test('a file that is not in UTF-8 keeps its bytes, and takes the encoding that is chosen', async () => {
  const { sets } = device();
  const bytes = Buffer.from(fileOf('Höhlen', cave('Tür')), 'latin1');
  const garbled = await sets.find(await sets.keep(readSet(bytes), 'a.bd', bytes));
  expect(Buffer.from(contentOf(garbled))).toEqual(bytes);

  const wrong = await sets.find(await sets.recode(garbled, 'windows-1251'));
  expect(await sets.recode(wrong, 'windows-1252')).toBe('Höhlen');
  expect(await sets.keep(readSet(bytes), 'a.bd', bytes)).toBe('Höhlen');
  expect(await sets.list()).toMatchObject([{ name: 'Höhlen' }]);
  expect(contentOf(await sets.find('Höhlen'))).toBe(fileOf('Höhlen', cave('Tür')));
});

test('a removed set comes back, beside any that has taken its name', async () => {
  const { store, sets } = device();
  await sets.remove(await sets.keep(readSet(fileOf('Pits', cave('Old'))), 'a.bd'));
  expect(await sets.keep(readSet(fileOf('Pits', cave('New'))), 'a.bd')).toBe('Pits');
  await restore(store, (await new Trash(store).list())[0]);
  expect((await sets.findPlayable('Pits (2)')).set.caves).toMatchObject([{ name: 'Old' }]);
  expect((await sets.findPlayable('Pits')).set.caves).toMatchObject([{ name: 'New' }]);
});

test('a draft is played as a set of its own, from cave to cave', async () => {
  const { store, sets } = device();
  const set = readSet(fileOf('Pits', cave('One'), cave('Two')));
  await sets.keep(set, 'a.bd');
  const draft = draftFrom(set, 1);
  await new Drafts(store).save({ ...draft, cave: { ...draft.cave, name: 'Mine' } }).written;
  const [{ name }] = await sets.listOwn();
  const { next } = await nextStepsAfter(store, (await sets.findPlayable(name)).setupOf(0, 1, 1), {
    hasWon: true,
  });
  expect(next.setup).toMatchObject({ set: 'Pits*', number: 2, cave: { name: 'Mine' } });
});

test('only a run that reaches the exit when it is played is called a win', async () => {
  const { store, sets } = device();
  const boasts = replay(true, 'r k') + replay(true, 'what');
  const set = readSet(
    fileOf('Pits', cave('Boast', boasts), cave('Modest', boasts + replay(false, 'r2'))),
  );
  const playable = await sets.findPlayable(await sets.keep(set, 'a.bd'));
  const solutionOf = async (index) =>
    (await nextStepsAfter(store, playable.setupOf(index, 1, 1), { hasWon: false })).solution?.();
  expect(await solutionOf(0)).toBeUndefined();
  expect((await solutionOf(1)).result.ending).toBe('exit');
  const [, entry] = set.caves;
  expect(entry.recordings.map((each) => verdictOn(tryRecording(entry, each)))).toMatchObject([
    { id: 'recording.lost' },
    { id: 'bad-move' },
    { id: 'recording.scored', values: { score: 10 } },
  ]);
});
