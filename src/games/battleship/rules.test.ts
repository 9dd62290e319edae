import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { definition } from './index.ts';
import { clearedCells, lastShotAt, newsOf } from './news.ts';
import { MOST_SHUFFLES } from './rules.ts';
import { cellsOf } from './ship.ts';
import { battleOf, fire, IN_ROWS, matchOf } from './testing/fixtures.ts';

function expectRefusal(match, seat, action, id) {
  const before = structuredClone({ state: match.state, log: match.log });
  expect(match.act(seat, action)?.id).toBe(id);
  expect({ state: match.state, log: match.log }).toEqual(before);
}

describe('placing', () => {
  test('both place at once, and the first seat shoots when both are ready', () => {
    const match = matchOf();
    expect(match.toAct).toEqual([0, 1]);
    match.act(1, 'ready');
    expect(match.toAct).toEqual([0]);
    expectRefusal(match, 1, 'shuffle', 'out-of-turn');
    expectRefusal(match, 0, 7, 'still-placing');
    match.act(0, 'ready');
    expect([match.view(0).phase, match.toAct]).toEqual(['battle', [0]]);
    expectRefusal(match, 0, IN_ROWS, 'battle-begun');
  });

  test('a wrong layout is refused with its reason', () => {
    const moved = (changes) => IN_ROWS.with(4, { ...IN_ROWS[4], ...changes });
    expectRefusal(matchOf(), 0, moved({ y: 0, x: 4 }), 'ships-overlap');
    expectRefusal(matchOf(), 0, moved({ x: 9 }), 'ship-off-board');
    expectRefusal(matchOf(), 0, moved({ length: 1 }), 'wrong-fleet');
    expectRefusal(matchOf(), 0, IN_ROWS.slice(1), 'wrong-fleet');
    expectRefusal(matchOf({ touching: false }), 0, moved({ x: 5, y: 1 }), 'ships-touch');
    expect(matchOf().act(0, moved({ x: 5, y: 1 }))).toBeUndefined();
  });

  test("a shuffle changes one's own fleet alone, up to a limit", () => {
    const match = matchOf();
    const [own, other] = structuredClone(match.state.sides);
    for (const _ of range(MOST_SHUFFLES)) match.act(0, 'shuffle');
    expect(match.state.sides[0].ships).not.toEqual(own.ships);
    expect(match.state.sides[1]).toEqual(other);
    expectRefusal(match, 0, 'shuffle', 'shuffled-enough');
  });
});

describe('shooting', () => {
  test('the turn passes after a hit and after a miss', () => {
    const match = battleOf();
    fire(match, 'A1 J10');
    expect(match.view(0).events.slice(2)).toEqual([
      { n: 3, kind: 'hit', seat: 0, cell: 0 },
      { n: 4, kind: 'miss', seat: 1, cell: 99 },
    ]);
    expect(match.toAct).toEqual([0]);
  });

  test('by choice, a hit shoots again', () => {
    const match = battleOf({ again: true });
    fire(match, 'A9 B9');
    expect(match.toAct).toEqual([0]);
    fire(match, 'C9');
    expect(match.toAct).toEqual([1]);
  });

  test('a repeated shot, one off the board and one out of turn cost nothing', () => {
    const match = battleOf();
    fire(match, 'A1 A1 B2 B2');
    expectRefusal(match, 0, 0, 'shot-already');
    expectRefusal(match, 0, 11, 'shot-already');
    expectRefusal(match, 0, 100, 'shot-off-board');
    expectRefusal(match, 1, 50, 'out-of-turn');
  });

  test.each([
    ['classic', { kind: 'hit' }, [], null, 'news-hit'],
    ['research', { kind: 'sunk', ship: 4 }, [4], null, 'news-sunk'],
    ['standard', { kind: 'sunk', ship: 4 }, [4], IN_ROWS[4], 'news-sunk'],
  ])('what %s tells of a sunk ship', (preset, answer, sunk, wreck, news) => {
    const match = battleOf(definition.presets[preset]);
    fire(match, 'A9 J1 B9');
    const view = match.view(0);
    expect(view.events.at(-1)).toEqual({ ...answer, n: 5, seat: 0, cell: 81 });
    expect(view.waters[1]).toMatchObject({ sunk, ships: [null, null, null, null, wreck] });
    expect(newsOf(view, view.waters[1], lastShotAt(view, 1)).id).toBe(news);
    expect(match.view(1).waters[1].sunk).toEqual([4]);
  });

  test('the water round a wreck is known to be clear if ships may not touch', () => {
    const cleared = (changes) => {
      const match = battleOf(changes);
      fire(match, 'A9 J1 C9 J2 B9');
      return clearedCells(match.view(0), match.view(0).waters[1]);
    };
    expect(cleared({ touching: false })).toEqual([70, 71, 72, 90, 91, 92]);
    expect(cleared({ touching: false, sinking: 'named' })).toEqual([]);
    expect(cleared({ touching: true })).toEqual([]);
  });

  test('the first to hit every ship wins, and then both fleets are shown', () => {
    const match = battleOf({ sinking: 'silent' });
    const hulls = IN_ROWS.flatMap((ship) => cellsOf(match.setup, ship));
    hulls.forEach((cell, turn) => {
      expect(match.result).toBeUndefined();
      match.act(0, 99 - 20 * (turn % 5) - Math.floor(turn / 5));
      match.act(1, cell);
    });
    expect(match.result).toEqual({ ending: 'sunk', winners: [1], scores: [0, 17] });
    for (const viewer of [0, 1, 'spectator']) {
      expect(match.view(viewer).waters.map(({ ships }) => ships)).toEqual([IN_ROWS, IN_ROWS]);
    }
  });

  test('a player alone places nothing, and keeps shooting', () => {
    const match = matchOf({ players: 1 });
    for (let cell = 0; !match.result; cell++) expect(match.act(0, cell)).toBeUndefined();
    expect(match.result).toEqual({ ending: 'sunk', winners: [0], scores: [17] });
  });
});

describe.each(Object.entries(definition.presets))('secrets in %s', (_preset, setup) => {
  test('a view is the same wherever the unhit ships are, and however they came there', () => {
    const viewsWith = (...placing) => {
      const match = matchOf(setup);
      for (const action of placing) expect(match.act(1, action)).toBeUndefined();
      match.act(1, 'ready');
      match.act(0, IN_ROWS);
      match.act(0, 'ready');
      fire(match, 'A9 A1 B9 J10 J10 B1 A1');
      return JSON.stringify([match.view(0), match.view('spectator')]);
    };
    // The carrier is hit at A1 either way, though it lies along the row or down the column.
    const elsewhere = IN_ROWS.map((ship, index) =>
      index === 4 ? ship : { ...ship, x: 2 * index, y: 0, upright: true },
    );
    expect(viewsWith('shuffle', 'shuffle', elsewhere)).toBe(viewsWith(IN_ROWS));
  });
});
