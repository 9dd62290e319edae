import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { shortestKeys } from './finesse.ts';
import { definition } from './index.ts';
import { placed } from './moves.ts';
import { pieceAt, placeOf, plain, SHAPES } from './shapes.ts';
import { arrange, stackOf } from './testing/drills.ts';

const { rules, presets } = definition;
const KEYS = ['left', 'right', 'to-left', 'to-right', 'cw', 'ccw'];
const LONGEST = 4;
const match = new Match(rules, presets.sprint, 'finesse');

/** Where a real match puts a piece after these keys. A held key repeats until it is refused. */
function placeAfter(shape, keys) {
  arrange(match, [], shape);
  for (const key of keys) {
    if (key.startsWith('to-')) while (!match.act(0, key.slice('to-'.length)));
    else match.act(0, key);
  }
  match.act(0, 'drop');
  return placeOf(match.view(0).events.at(-1).piece);
}

function sequencesOf(length) {
  if (length === 0) return [[]];
  return sequencesOf(length - 1).flatMap((keys) => KEYS.map((key) => [...keys, key]));
}

test.each(SHAPES)('no sequence of keys is shorter, for any turn and column of %s', (shape) => {
  const fewest = new Map();
  for (const keys of range(LONGEST + 1).flatMap(sequencesOf)) {
    const place = placeAfter(shape, keys);
    if (!fewest.has(place)) fewest.set(place, keys.length);
  }
  const stack = stackOf([]);
  const places = range(4).flatMap((turn) =>
    range(10).flatMap((column) => placed(stack, plain(shape), { column, turn }) ?? []),
  );
  expect(new Set(places.map(placeOf))).toEqual(new Set(fewest.keys()));
  for (const piece of places) {
    const keys = shortestKeys(presets.sprint, stack, piece);
    expect([placeAfter(shape, keys), keys.length]).toEqual([
      placeOf(piece),
      fewest.get(placeOf(piece)),
    ]);
  }
});

test('a place under an overhang has no shortest keys', () => {
  const stack = stackOf(['##........', '..........', '..........']);
  expect(shortestKeys(presets.sprint, stack, pieceAt(plain('O'), -1, -2))).toBeUndefined();
});
