import { expect, test } from 'vitest';
import { parseReplay } from '../../../engine/replay-file.ts';
import { restore } from '../../../engine/replay.ts';
import { editionOf } from '../edition.ts';
import { symbolsOf } from '../elements.ts';
import { caveOf } from '../files/build.ts';
import { readSet } from '../files/set.ts';
import { rules } from '../rules.ts';
import { parseMoves, runMoves } from '../runs.ts';
import released from './fixtures/released-v1.json';

// Version 0.1.0 played the first two of these caves otherwise than GDash does.
const caveIn = (file) => caveOf(readSet(file).caves[0]);

test.each(released)('a replay of 0.1.0 ends as it did (%#)', ({ replay, result, cells }) => {
  const match = restore(rules, parseReplay(JSON.stringify(replay)));
  expect(match.result).toEqual(result);
  expect(symbolsOf(match.state.play.cells)).toBe(cells);
});

test('their files now play as in GDash', () => {
  const exits = released.map(({ file, moves }) => runMoves(caveIn(file), parseMoves(moves)).exit);
  expect(exits).toEqual([false, false, true]);
});

test('a cave that names its rules, as the editor’s do, still opens with a quota of none', () => {
  const { file, moves } = released[1];
  const own = file.replace('[cave]', '[cave]\nOctet.Rules=community');
  expect(runMoves(caveIn(own), parseMoves(moves)).exit).toBe(true);
});

test('records still belong to a cave whose rarer keys were passed over', () => {
  expect(editionOf(caveIn(released[2].file))).toBe(released[2].edition);
});
