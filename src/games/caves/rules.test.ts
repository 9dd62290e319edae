import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { PERSON, replayOf, restore } from '../../engine/replay.ts';
import { drawn } from './cave.ts';
import { USUAL_PHYSICS } from './community/physics.ts';
import { definition } from './index.ts';
import { rules } from './rules.ts';
import { MAX_MOVES, movesOf, parseMoves, replayOfMoves, runMoves, spellMoves } from './runs.ts';

const corridor = { name: 'Corridor', quota: 1, seconds: 60, ...drawn(['P..d..X']) };
const community = {
  ...corridor,
  physics: { ...USUAL_PHYSICS, scheduling: 'bd1', diamondValue: 7 },
};
const start = (cave = corridor) => new Match(rules, { cave }, 'seed');

describe('a match', () => {
  test('rests until the first move, and then takes a step every 150 ms', () => {
    const match = start();
    match.advanceTo(5000);
    expect(match.view(0)).toMatchObject({ steps: 0, secondsLeft: 60, started: false });
    match.act(0, '.');
    match.advanceTo(5000 + 449);
    expect(match.view(0).steps).toBe(2);
  });

  test('makes one step of each tap, however quick, up to four', () => {
    const match = start();
    expect(
      range(5)
        .map(() => match.act(0, 'r')?.id)
        .at(-1),
    ).toBe('too-many-moves');
    match.advanceTo(3000);
    expect(match.view(0).player.cell).toBe(4);
  });

  test('gives up at once, and runs on until the blast has been seen', () => {
    const match = start();
    for (const move of ['r', 'r', 'k']) match.act(0, move);
    match.advanceTo(150);
    expect(match.view(0)).toMatchObject({ fate: 'gave-up', player: { cell: 0 } });
    expect([match.result, match.act(0, 'r')]).toEqual([undefined, { id: 'game-over' }]);
    match.advanceTo(60_000);
    expect([match.time, match.result]).toEqual([
      1050,
      { ending: 'gave-up', winners: [], scores: [0] },
    ]);
  });

  test('counts for the records only if it is won', () => {
    const match = restore(rules, replayOfMoves({ cave: corridor }, parseMoves('r6')));
    const scene = { setup: match.setup, view: match.view(0), elapsedMs: match.time, shownMs: 0 };
    expect(definition.records.measures(scene, match.result)).toMatchObject([
      { value: 70 },
      { value: 900 },
    ]);
    expect(definition.records.measures(scene, { ending: 'time' })).toEqual([]);
  });

  test('keeps records apart for caves of one name, and for levels', () => {
    const places = [{ number: 1 }, { set: 'S', number: 1 }, { set: 'S', number: 2, level: 3 }];
    expect(places.map((place) => definition.records.name({ cave: corridor, ...place }))).toEqual([
      'Corridor',
      'S · 1. Corridor',
      'S · 2. Corridor · 3',
    ]);
  });

  test.each([
    [{ cells: '...d..X' }, 'cave-no-player'],
    [{ cells: 'P..d.PX' }, 'cave-many-players'],
    [{ cells: 'P' }, 'cave-wrong-size'],
    [{ cells: 'P..a..X' }, 'cave-foreign-element'],
    [{ cells: 'P..é..X' }, 'cave-foreign-element'],
    [{ cells: 'P..?..X', physics: USUAL_PHYSICS }, 'cave-foreign-element'],
    [{ width: 256 }, 'bad-value'],
    [{ seconds: 1e9 }, 'bad-value'],
    [{ physics: { ...USUAL_PHYSICS, frameMs: 0 } }, 'bad-value'],
    [{ physics: { ...USUAL_PHYSICS, drawn: 1e12 } }, 'bad-value'],
    [{ secret: 1 }, 'unknown-option'],
  ])('refuses a cave with %o', (change, id) => {
    expect(() => start({ ...corridor, ...change })).toThrow(id);
  });
});

describe('moves', () => {
  test('are spelt with counts, and read back', () => {
    const moves = parseMoves('.3 ur ru2 R F kr2');
    expect(spellMoves(moves)).toBe('.3 ur3 R F k2');
    expect(parseMoves(spellMoves(moves))).toEqual(moves);
  });

  test('may be unspaced, with the marks of old demos', () => {
    expect(spellMoves(parseMoves('.2r3t2dfl2'))).toBe('.2 r3 d l2');
  });

  test.each([
    ['r2 x', 'bad-move'],
    ['7', 'bad-move'],
    [`r${MAX_MOVES} r`, 'too-long-a-run'],
    [`r${'9'.repeat(400)}`, 'too-long-a-run'],
  ])('are refused as %s', (text, id) => expect(() => parseMoves(text)).toThrow(id));

  test.each([
    [corridor, '.2 r3 U r3', 69],
    [community, '.30 r6', 66],
  ])('make a replay with the same outcome, and come back from it', (cave, text, score) => {
    const replay = replayOfMoves({ cave }, parseMoves(text));
    expect(runMoves(cave, parseMoves(text))).toMatchObject({ exit: true, score });
    expect(restore(rules, replay).result).toEqual({
      ending: 'exit',
      winners: [0],
      scores: [score],
    });
    expect(spellMoves(movesOf(replay))).toBe(text);
  });

  test('come back from a match that was played unevenly', () => {
    const match = start();
    for (const time of [700, 710, 720, 1500, 1600, 2050]) {
      match.advanceTo(time);
      match.act(0, 'r');
    }
    match.advanceTo(9000);
    const moves = movesOf(replayOf(match, { preset: 'classic', players: [PERSON] }));
    expect(spellMoves(moves)).toBe('r3 .2 r2 .2 r');
    expect(runMoves(corridor, moves)).toMatchObject({ exit: true, score: match.result.scores[0] });
  });

  test('that fall short reach no exit', () => {
    expect(runMoves(corridor, parseMoves('r5'))).toMatchObject({ exit: false, score: 10 });
  });
});
