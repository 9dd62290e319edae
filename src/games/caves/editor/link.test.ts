import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../../engine/message.ts';
import { pack } from '../../../engine/packing.ts';
import { drawn } from '../cave.ts';
import { draftOf, proofOf, withRun } from './draft.ts';
import { packCave, unpackCave } from './link.ts';
import { checking, wins } from './proof.ts';

const cave = { name: 'Ünder ground', quota: 1, seconds: 0, ...drawn(['Pd.X']) };

test('a link carries a cave and its proof', async () => {
  const shared = { cave, proof: 'r3' };
  expect(await unpackCave(await packCave(shared))).toEqual(shared);
});

test('only a run that reaches the exit is a proof', () => {
  expect(['r3', 'r2', 'l9', 'nonsense'].filter((run) => wins(cave, run))).toEqual(['r3']);
});

test('a long run in a large cave is checked in slices', () => {
  const large = { ...cave, width: 255, height: 255, cells: 'PdX'.padEnd(255 * 255, '.') };
  expect([...checking(large, '.200 r2')].length).toBeGreaterThan(10);
  expect(wins(large, '.200 r2')).toBe(true);
});

test('a draft is proven by whichever of its runs wins it as it stands', () => {
  const runs = withRun(['r3'], 'l3');
  const proofFor = (cells) => proofOf(draftOf({ ...cave, cells }, runs));
  expect(['Pd.X', 'X.dP', 'PdwX', '.d.X'].map(proofFor)).toEqual([
    'r3',
    'l3',
    undefined,
    undefined,
  ]);
});

test.each([
  ['words', 'link-not-a-cave'],
  [{ cave }, 'link-not-a-cave'],
  [{ format: 'octet-replay', version: 1 }, 'link-not-a-cave'],
  [{ version: 2, caves: [] }, 'link-newer'],
  [{ version: 1, cave: { ...cave, width: 0 } }, 'out-of-range'],
  [{ version: 1, cave: { ...cave, width: 5 } }, 'cave-wrong-size'],
  [{ version: 1, cave: { ...cave, cells: '...X' } }, 'cave-no-player'],
  [{ version: 1, cave: { ...cave, cells: 'P?.X' } }, 'cave-foreign-element'],
])('a link of %j is refused as %s', async (content, id) => {
  await expect(unpackCave(await pack(JSON.stringify(content)))).rejects.toMatchObject({ id });
});

test('a link that is cut off anywhere is refused', async () => {
  const packed = await packCave({ cave });
  await fc.assert(
    fc.asyncProperty(fc.nat(packed.length - 1), async (length) => {
      await expect(unpackCave(packed.slice(0, length))).rejects.toEqual(
        new Problem('link-damaged'),
      );
    }),
    { numRuns: 30 },
  );
});
