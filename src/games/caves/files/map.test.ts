import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../../engine/message.ts';
import { loadMessages } from '../../../i18n/messages.ts';
import { drawn, faultOf } from '../cave.ts';
import { USUAL_PHYSICS } from '../community/physics.ts';
import { EARTH, MONSTER, SPACE, START } from '../elements.ts';
import { parseCodes } from './codes.ts';
import { mapBytes, readMap, unknownBytes, writeMap } from './map.ts';

const { format } = await loadMessages('caves');

function complaintAbout(bytes) {
  try {
    const fault = faultOf(readMap(Uint8Array.from(bytes), ''));
    return fault && format(fault);
  } catch (error) {
    if (error instanceof Problem) return format(error);
    throw error;
  }
}

const maps = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }))
  .chain(([width, height]) =>
    fc
      .array(fc.nat(12), { minLength: width * height, maxLength: width * height })
      .map((cells) => Uint8Array.from([width, height, ...cells])),
  );

test('each byte has its meaning, and the quota is all the diamonds', () => {
  const bytes = Uint8Array.of(7, 2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 5);
  expect(readMap(bytes, 'Table')).toEqual({
    name: 'Table',
    quota: 2,
    seconds: 0,
    ...drawn([' .wWrdN', 'PXbBcCd']),
  });
});

test('a map is written as it was read, up to the largest', () => {
  const largest = new Uint8Array(2 + 255 * 255).fill(EARTH).fill(255, 0, 2);
  fc.assert(
    fc.property(
      maps,
      (bytes) => void expect(writeMap(readMap(bytes, '')).join()).toBe(bytes.join()),
    ),
    { examples: [[largest]] },
  );
});

test.each([
  [[], /empty/],
  [[3], /cut off: it has 1 byte/],
  [[0, 4], /0 × 4.*zero/],
  [[2, 2, 7, 1, 1], /cut off: a map of 2 × 2 takes 6 bytes, and it has 5/],
  [[2, 1, 7, 1, 1], /too long: a map of 2 × 1 takes 4 bytes, and it has 5/],
  [[4, 1, 200, 7, 13, 200], /not in Octet's table: 13, 200/],
  [[2, 1, 1, 8], /no player/],
  [[2, 1, 7, 7], /2 players/],
])('%j is refused with its cause', (bytes, cause) => expect(complaintAbout(bytes)).toMatch(cause));

test('another table of bytes is given as codes', () => {
  const bytes = Uint8Array.of(4, 1, 32, 0, 80, 5);
  const codes = parseCodes('32=space, 0 = Dirt,0x50=player');
  expect(codes).toEqual({ 32: SPACE, 0: EARTH, 80: START });
  expect(unknownBytes(mapBytes(bytes).values, { 32: SPACE })).toEqual([80]);
  expect(readMap(bytes, '', codes).cells).toBe(' .Pd');
  expect(parseCodes('9=monster-left')).toEqual({ 9: MONSTER + 3 });
});

test.each(['1', '256=earth', '1=cheese', '1=amoeba', 'x=earth', '1=constructor'])(
  '%s is no code',
  (text) => {
    expect(() => parseCodes(text)).toThrow('bad-code');
  },
);

test('a community cave is not written as a map', () => {
  expect(() => writeMap({ ...drawn(['P']), physics: USUAL_PHYSICS })).toThrow('map-only-classic');
});

test('a mangled map gives a cave or a message', () => {
  const cuts = fc.array(fc.tuple(fc.nat(150), fc.nat(2), fc.array(fc.nat(255), { maxLength: 2 })), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(maps, cuts, (bytes, changes) => {
      const mangled = [...bytes];
      for (const [at, gone, put] of changes) mangled.splice(at % bytes.length, gone, ...put);
      expect(complaintAbout(mangled) ?? '').not.toMatch(/⟦|\{/);
    }),
    { numRuns: 500 },
  );
});
