import { expect, test } from 'vitest';
import { loadMessages } from '../../../i18n/messages.ts';
import { inspect } from './build.ts';
import { isScreen, notesOn } from './flaws.ts';
import { readSet } from './set.ts';

const { format } = await loadMessages('caves');

const cave = (keys, ...rows) => ['[cave]', keys, '[map]', ...rows, '[/map]', '[/cave]'].join('\n');
const SOUND = cave('Size=4 2', 'P.dX', 'wwww');

function notes(text) {
  const set = readSet(text);
  return set.caves.map((entry, index) =>
    notesOn(set, index, inspect(entry).cave).map(format).join(' '),
  );
}

test.each([
  [cave('Size=3 1', 'P.d'), /^The cave has no exit\.$/],
  [cave('Size=2 1', 'PXdd', 'wwww'), /line 4 is 4 × 2, but the cave's size is 2 × 1/],
  [cave('Size=4 3', 'P.dX', 'ww', 'wwww'), /line 5 is too short: its length is 2, not 4/],
  [cave('Octet.Rules=classic', 'P.dX', 'ww'), /line 5 is too short/],
  [cave('Size=4 3', 'P.dX', 'wwww'), /only 4 × 2, but the cave's size is 4 × 3/],
  [cave('Size=2 1\n[replay]\nMovements=r jump\n[/replay]', 'PX'), /no move: jump/],
  [cave('Size=2 1\nOctet.Rules=clasic', 'PX'), /Line 3 .*clasic/],
  [`[BDCFF]\n[game]\n${SOUND}\n`, /cut off after line 9/],
  [`[game]\n${SOUND}\n[ca`, /cut off after line 9/],
  [`${SOUND.replace('[cave]', '[cvae]')}\n${SOUND}`, /Line 3 stands outside any cave/],
  [
    Buffer.from(cave('Size=2 1\nName=Fjörd', 'PX'), 'latin1'),
    /could not be read.*line 3: “Name=Fj�rd”/,
  ],
])('a card names what is wrong (%#)', (text, note) => {
  expect(notes(text)).toEqual([expect.stringMatching(note)]);
});

test.each([
  SOUND,
  `[BDCFF]\n[game]\n${SOUND}\n[/game]`,
  cave('Name=No size', 'P.dX', 'wwww'),
  cave('Size=4 2', 'P.dH  ', 'wwww\t', ' '),
])('a sound file gets no note (%#)', (text) => expect(notes(text)).toEqual(['']));

test('a picture with no player is a screen, and a cave that has lost its player is not', () => {
  const set = readSet(
    [cave('Size=2 1', 'ww'), cave('Size=2 1', 'dX'), cave('Size=2 1', 'dX')].join('\n'),
  );
  expect(set.caves.map((entry, index) => isScreen(set, index, inspect(entry).cave))).toEqual([
    true,
    false,
    true,
  ]);
});
