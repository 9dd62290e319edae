import { describe, expect, test } from 'vitest';
import { range } from '../../../engine/grid.ts';
import { seeded } from '../../../engine/seed.ts';
import { ordered, randomBoard } from '../board.ts';
import { after } from './corner.ts';
import { buildMoves, cellOf, END, listAfter } from './pruning.ts';
import { neighboursIn } from './square.ts';
import { EIGHT, TableSet } from './tables.ts';

/** A plain search in which only the group's own slides cost a move. Other tiles are all `x`. */
function distancesOf(size, group) {
  const neighbours = neighboursIn(size);
  const blur = (tiles) => tiles.map((tile) => (tile === 0 || group.includes(tile) ? tile : 'x'));
  const distances = new Map();
  for (let level = [blur(ordered(size))], distance = 0; level.length > 0; distance++) {
    const further = [];
    for (const tiles of level) {
      if (distances.has(tiles.join())) continue;
      distances.set(tiles.join(), distance);
      for (const cell of neighbours[tiles.indexOf(0)])
        (tiles[cell] === 'x' ? level : further).push(after(tiles, [cell]));
    }
    level = further;
  }
  return (tiles) => distances.get(blur(tiles).join());
}

test.each([
  [3, [1, 2, 3, 5, 6]],
  [4, [11, 12, 15]],
])('on size %i the pattern of %j agrees with a plain search', (size, group) => {
  const [pattern] = new TableSet({ size, groups: [group], steps: 2 }).force().patterns;
  const rng = seeded('patterns');
  const boards = range(2000).map(() => randomBoard(size, rng));
  const found = boards.map((tiles) => pattern.distance(pattern.placeOn(tiles), tiles.indexOf(0)));
  expect(found).toEqual(boards.map(distancesOf(size, group)));
});

test.each([15, 5])(
  'from cell %i pruned walks reach all boards, and the near ones once',
  (blank) => {
    const building = buildMoves(4, 8);
    let step = building.next();
    while (!step.done) step = building.next();
    const moves = step.value;
    const neighbours = neighboursIn(4);
    const start = range(16).map((cell) => (cell + 16 - blank) % 16);
    const seen = new Set([start.join()]);
    let level = [start];
    let walks = [{ tiles: start, list: moves[blank] }];
    for (let length = 1; length <= 11; length++) {
      level = level
        .flatMap((tiles) => neighbours[tiles.indexOf(0)].map((cell) => after(tiles, [cell])))
        .filter((tiles) => !seen.has(tiles.join()) && seen.add(tiles.join()));
      walks = walks.flatMap(({ tiles, list }) =>
        [...moves.subarray(list, moves.indexOf(END, list))].map((move) => ({
          tiles: after(tiles, [cellOf(move)]),
          list: listAfter(move),
        })),
      );
      const reached = new Set(walks.map(({ tiles }) => tiles.join()));
      expect(level.filter((tiles) => !reached.has(tiles.join()))).toEqual([]);
      if (length <= 8) expect(walks).toHaveLength(level.length);
    }
  },
);

describe('the cache', () => {
  /** Obtains the tables as a new process would, and returns the shares reported on the way. */
  async function obtain(files, set = new TableSet(EIGHT), most = Infinity) {
    const shares = [];
    await set.obtain({
      cache: {
        read: async (name) => files.get(name),
        write: async (name, bytes) => void files.set(name, bytes),
      },
      report: async ({ share }) => {
        if (shares.push(share) > most) throw new Error('cancelled');
      },
    });
    return shares;
  }

  test('is filled with progress once, and then read, from any offset', async () => {
    const files = new Map();
    const shares = await obtain(files);
    expect(shares).toEqual(shares.toSorted((one, other) => one - other));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    expect(await obtain(files)).toEqual([]);
    const moved = Buffer.concat([Buffer.of(0), files.get(EIGHT.name)]).subarray(1);
    expect(await obtain(new Map([[EIGHT.name, moved]]))).toEqual([]);
  });

  test.each([
    ['a flipped bit', (file) => file.with(1001, file[1001] ^ 4)],
    ['a cut', (file) => file.subarray(0, 400)],
    ['a ragged cut', (file) => file.subarray(0, -1)],
    ['zeros', (file) => new Uint8Array(file.length)],
    ['nothing', () => new Uint8Array()],
  ])('is rebuilt after %s', async (_, damage) => {
    const files = new Map();
    await obtain(files);
    const sound = files.get(EIGHT.name);
    files.set(EIGHT.name, damage(sound));
    await obtain(files);
    expect(files.get(EIGHT.name)).toEqual(sound);
  });

  test('gets the same tables from a build that was cancelled, then shared by two', async () => {
    const [whole, broken, set] = [new Map(), new Map(), new TableSet(EIGHT)];
    await obtain(whole);
    await expect(obtain(broken, set, 5)).rejects.toThrow('cancelled');
    await Promise.all([obtain(broken, set), obtain(broken, set)]);
    expect(broken).toEqual(whole);
  });
});
