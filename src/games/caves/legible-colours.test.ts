import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { editionOf } from './edition.ts';
import { packCave, unpackCave } from './editor/link.ts';
import { caveOf } from './files/build.ts';
import { newSet, readSet, writeSet } from './files/set.ts';
import { entryOf } from './files/write.ts';
import { legibleColours } from './legible-colours.ts';

/** The page's stones and diamonds, which keep their colours in every cave. */
const [STONE, DIAMOND] = [0x9a958e, 0x55c6e3];
const LEVELS = [0, 0x10, 0x80, 0xff];
const EXTREMES = LEVELS.flatMap((red) =>
  LEVELS.flatMap((green) => LEVELS.map((blue) => (red << 16) | (green << 8) | blue)),
);

/** As WCAG defines them. */
function luminance(colour) {
  const [red, green, blue] = [16, 8, 0].map((shift) => {
    const share = ((colour >> shift) & 255) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const contrast = (lighter, darker) => (luminance(lighter) + 0.05) / (luminance(darker) + 0.05);

test('whatever colours a cave names, each material stands out from what lies behind it', () => {
  const palettes = EXTREMES.map((colour) => ({
    ...legibleColours({ colours: range(7).map(() => colour) }),
    stone: STONE,
    diamond: DIAMOND,
  }));
  const worst = (lighter, darker) =>
    Math.min(
      ...palettes.flatMap((one) => palettes.map((other) => contrast(one[lighter], other[darker]))),
    );
  expect(worst('earth', 'background')).toBeGreaterThan(2.3);
  for (const material of ['steel', 'wall', 'amoeba', 'slime', 'stone', 'diamond']) {
    expect(worst(material, 'background')).toBeGreaterThan(4.5);
    expect(worst(material, 'earth')).toBeGreaterThan(1.5);
  }
});

const fileWith = (line) =>
  `[BDCFF]\n[game]\n[cave]\nSize=4 1\n${line}\n[map]\nP.dX\n[/map]\n[/cave]\n[/game]\n[/BDCFF]`;
const caveIn = (text) => caveOf(readSet(text).caves[0]);

test('a cave keeps its hues, and takes them into links and files, but not into its edition', async () => {
  const cave = caveIn(fileWith('Colors=Blue #ff0000 White'));
  const { earth, steel } = legibleColours(cave);
  expect(earth & 255).toBeGreaterThan((earth >> 16) + 40);
  expect(steel >> 16).toBeGreaterThan((steel & 255) + 40);
  expect((await unpackCave(await packCave({ cave }))).cave.colours).toEqual(cave.colours);
  expect(caveIn(writeSet(newSet('', [entryOf(cave)]))).colours).toEqual(cave.colours);
  const plain = caveIn(fileWith(''));
  expect(legibleColours(plain)).toBeUndefined();
  expect(editionOf(cave)).toBe(editionOf(plain));
});
