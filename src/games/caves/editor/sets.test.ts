import { expect, test } from 'vitest';
import { drawn } from '../cave.ts';
import { inspect } from '../files/build.ts';
import { mapBytes, readMap } from '../files/map.ts';
import { readSet, writeSet } from '../files/set.ts';
import { withRuleSet } from './caves.ts';
import { guessCodes } from './codes.ts';
import { draftOf, proofOf } from './draft.ts';
import { draftFrom, setOf } from './sets.ts';

const FILE = `[BDCFF]
Version=0.5
[game]
Name=Pair
Fontset=Curly
[cave]
Name=One
; a remark
Colors=Black Orange Gray
Size=5 3
DiamondsRequired=1
[map]
WWWWW
WPdXW
WWWWW
[/map]
[/cave]
[cave]
Name=Two
[objects]
Point=2 2 INBOX
Point=3 3 LEMON
[/objects]
[/cave]
[/game]
[/BDCFF]
`;

const cave = { name: 'Own', quota: 1, seconds: 30, ...drawn(['Pd.X', 'rNbw']) };

test('a set that is opened and saved is the same text', () => {
  expect(writeSet(setOf(draftFrom(readSet(FILE), 0)))).toBe(FILE);
});

test('an edited cave is saved with every line that Octet did not understand', () => {
  const draft = draftFrom(readSet(FILE), 0);
  const edited = { ...draft.cave, cells: draft.cave.cells.replace('d', 'r') };
  const text = writeSet(setOf({ ...draft, cave: edited }));
  const lost = FILE.split('\n').filter((line) => !text.split('\n').includes(line));
  expect(lost).toEqual(['WPdXW']);
  expect(inspect(readSet(text).caves[0]).cave).toEqual(edited);
});

test('a cave that needs what Octet lacks is not opened', () => {
  expect(() => draftFrom(readSet(FILE), 1)).toThrow(/cave-lacks.*LEMON/);
});

test('a saved draft comes back with its proof', () => {
  const own = { ...cave, ...drawn(['Pd.X', 'rNww']) };
  const draft = draftFrom(readSet(writeSet(setOf(draftOf(own, ['r3'])))), 0);
  expect(draft.cave).toEqual(own);
  expect(proofOf(draft)).toBe('r3');
});

test('a change of rules is saved, in either direction', () => {
  for (const [draft, ruleSet] of [
    [draftFrom(readSet(FILE), 0), 'classic'],
    [draftFrom(setOf(draftOf(cave)), 0), 'community'],
  ]) {
    const changed = withRuleSet(draft.cave, ruleSet);
    const text = writeSet(setOf({ ...draft, cave: changed }));
    expect(draftFrom(readSet(text), 0).cave).toEqual(changed);
  }
});

test('a quota that follows the diamonds, or does not, comes back so from its file', () => {
  for (const own of [
    cave,
    withRuleSet(cave, 'community'),
    { ...cave, quota: 0, ...drawn(['PX']) },
  ]) {
    for (const wantsAll of [true, false]) {
      const text = writeSet(setOf({ cave: own, wantsAll, runs: [] }));
      expect(draftFrom(readSet(text), 0).wantsAll).toBe(wantsAll);
    }
  }
});

test('a cave that states no quota is saved with the one that the editor shows', () => {
  const draft = draftFrom(readSet('[cave]\nOctet.Rules=classic\n[map]\nPd.X\n[/map]\n[/cave]'), 0);
  expect(draft.wantsAll).toBe(true);
  const text = writeSet(
    setOf({ ...draft, wantsAll: false, cave: { ...draft.cave, cells: 'PddX' } }),
  );
  expect(inspect(readSet(text).caves[0]).cave.quota).toBe(1);
});

test('the first reading of a foreign map finds its frame, its ground and its player', () => {
  const rows = ['######', '#@::o#', '#:o:>#', '######'];
  const bytes = Uint8Array.from([6, 4, ...new TextEncoder().encode(rows.join(''))]);
  const { cells } = readMap(bytes, 'Foreign', guessCodes(mapBytes(bytes)));
  expect(cells).toBe(['WWWWWW', 'WP..rW', 'W.r.XW', 'WWWWWW'].join(''));
});
