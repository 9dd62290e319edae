import { expect, test } from 'vitest';
import { readSet } from './files/set.ts';
import { PlayableSet } from './playable-set.ts';

const cave = (keys, row = 'WP.XW') => `[cave]\nSize=5 1\n${keys}\n[map]\n${row}\n[/map]\n[/cave]\n`;
const findPlayable = (...caves) => new PlayableSet('Mine', readSet(caves.join('')));

test('the next cave is the next that can be played, at the same difficulty', () => {
  const playable = findPlayable(
    cave('Name=One'),
    cave('Name=Empty', 'W..XW'),
    cave('Name=Three\nCaveTime=50 40 30 20 10'),
  );
  expect(playable.after(0, 4, 1)).toMatchObject({
    cave: { name: 'Three', seconds: 20 },
    set: 'Mine',
    number: 3,
    level: 4,
  });
  expect(playable.after(2, 4, 1)).toBeUndefined();
  expect(() => playable.setupOf(1, 1, 1)).toThrow(
    expect.objectContaining({ id: 'cave-no-player' }),
  );
});

test('a set whose levels are all alike has no difficulty', () => {
  expect(findPlayable(cave('Name=One')).setupOf(0, 3, 1)).not.toHaveProperty('level');
});
