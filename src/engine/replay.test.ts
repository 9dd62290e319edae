import fc from 'fast-check';
import { expect, test } from 'vitest';
import stored from '../games/pegs/playthroughs/classic-v1.json?raw';
import { rules } from '../games/pegs/rules.ts';
import { definition as rex } from '../games/rex/index.ts';
import { Match } from './match.ts';
import { Problem } from './message.ts';
import { pack, unpack } from './packing.ts';
import { MAX_REPLAY_BYTES, parseReplay, readReplay } from './replay-file.ts';
import { replayOf, restore } from './replay.ts';

const good = JSON.parse(stored);
const open = (changes) => restore(rules, parseReplay(JSON.stringify({ ...good, ...changes })));

test.each([
  ['not-a-replay', { format: 'other' }],
  ['replay-newer', { version: 2 }],
  ['replay-newer', { rules: 2 }],
  ['replay-other-game', { game: 'snake' }],
  ['replay-too-long', { time: 90_000_000 }],
  ['replay-out-of-order {"entry":1}', { log: good.log.toReversed() }],
  ['replay-refused {"entry":2,"reason":"not-a-peg"}', { log: [good.log[0], good.log[0]] }],
  ['replay-differs', { result: { ...good.result, scores: [1] } }],
  ['replay-differs', { log: good.log.slice(0, 3) }],
  ['bad-value {"name":"seed"}', { seed: 7 }],
  ['bad-value {"name":"players"}', { players: [] }],
  ['no-such-hole', { setup: { board: 'cross', vacancy: 'a1' } }],
])('a fault is named: %s', (problem, changes) => {
  expect(() => open(changes)).toThrow(problem);
});

test('only an unfinished online game of two can end by a forfeit, which names its winner', () => {
  const match = new Match(rex.rules, Object.values(rex.presets)[0], 'seed');
  const resultOf = (result, players = ['@Ada', '@Béla']) =>
    restore(rex.rules, { ...replayOf(match, { preset: '', players }), result }).result;
  const resigned = { ending: 'resigned', winners: [1], scores: [0, 1] };
  expect(resultOf(resigned)).toEqual(resigned);
  expect(resultOf(undefined)).toBeUndefined();

  const [idler] = match.toAct;
  const scores = [0, 1].map((seat) => Number(seat === idler));
  for (const claim of [
    () => resultOf(resigned, ['person', 'novice']),
    () => resultOf({ ...resigned, winners: [] }),
    () => resultOf({ ...resigned, winners: [2] }),
    () => resultOf({ ...resigned, scores: [0, 900] }),
    () => resultOf({ ending: 'overtime', winners: [idler], scores }),
    () => open({ players: ['@Ada'], result: { ...resigned, winners: [0], scores: [1] } }),
  ]) {
    expect(claim).toThrow('replay-differs');
  }
});

test('a seed is never read with garbled letters', () => {
  const file = Buffer.from(JSON.stringify({ ...good, seed: 'Tür' }), 'latin1');
  expect(() => readReplay(file)).toThrow('replay-garbled');
});

test('a file reads alike however an editor saved it', () => {
  const pretty = `\ufeff${JSON.stringify(good, null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`;
  const wide = Buffer.from(pretty, 'utf16le');
  for (const bytes of [Buffer.from(pretty), wide, wide.subarray(2), Buffer.from(wide).swap16()]) {
    expect(readReplay(bytes)).toEqual(parseReplay(stored));
  }
});

test('a file that is cut off, or too large, says so', () => {
  expect(() => parseReplay(stored.slice(0, 200))).toThrow('replay-cut-off');
  expect(() => parseReplay('')).toThrow('not-a-replay');
  expect(() => readReplay(new Uint8Array(MAX_REPLAY_BYTES + 1))).toThrow('replay-too-large');
});

test('a mangled replay gives a match or a Problem', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(good)), fc.jsonValue(), (key, value) => {
      try {
        open({ [key]: value });
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }),
    { numRuns: 500 },
  );
});

test('a link carries any text, and any cut is noticed', async () => {
  const text = `${stored} Számkirakó Лоде`;
  const packed = await pack(text);
  expect(packed).toMatch(/^[\w-]+$/);
  expect(await unpack(packed, 10_000)).toBe(text);
  for (const length of [0, 1, 40, packed.length - 6, packed.length - 2]) {
    await expect(unpack(packed.slice(0, length), 10_000)).rejects.toThrow('link-damaged');
  }
});

test('a small link that unpacks past the limit is refused', async () => {
  await expect(unpack(await pack(' '.repeat(3 << 20)), 1 << 20)).rejects.toThrow('link-too-large');
});
