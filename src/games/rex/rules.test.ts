import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { seeded } from '../../engine/seed.ts';
import { shotOf } from './controls/aim.ts';
import { showMs } from './film.ts';
import { definition } from './index.ts';
import { newsOf } from './news.ts';
import { drawShift, respot } from './spotting.ts';
import { distance, TABLES } from './tables.ts';
import { scattered } from './testing/audit.ts';

const { classic } = definition.presets;
const CUE_SPOT = { x: 188, y: 350 };
const OPENING = [CUE_SPOT, { x: expect.closeTo(188, -1.21), y: 298 }, null, null, null];

const up = (strength) => ({ x: 0, y: -1, strength });
const placed = (points) =>
  Array.from({ length: 5 }, (_, ball) =>
    points[ball] ? { x: points[ball][0], y: points[ball][1] } : null,
  );

/** Plays a shot for the first player, who has 200 points and a series of 60. */
function afterShot(points, shot, { struck = 0, setup = classic, score = 200 } = {}) {
  const match = new Match(definition.rules, setup, 'rules');
  Object.assign(match.state, { position: { balls: placed(points), struck }, series: 60 });
  match.state.scores[0] = score;
  expect(match.act(0, shot)).toBeUndefined();
  return match;
}

// Up the line of the left 50, and of the mushroom.
const POT = [
  [52, 300],
  [52, 240],
];
const TOPPLE = [
  [188, 350],
  [188, 298],
];

describe('after a shot', () => {
  test('that touched and potted, the series grows and the same player goes on', () => {
    const { state } = afterShot(POT, up(35));
    expect(state).toMatchObject({ scores: [200, 0], series: 110, onTurn: 0 });
  });

  test('that potted the red, the hole counts double', () => {
    expect(afterShot(POT.toReversed(), up(35), { struck: 1 }).state.series).toBe(160);
  });

  test('that touched and potted nothing, the series is added and the turn passes', () => {
    const { state } = afterShot(POT, up(18));
    expect(state).toMatchObject({ scores: [260, 0], series: 0, onTurn: 1, bestSeries: [60, 0] });
  });

  test('that touched no ball, the series is lost and the turn passes', () => {
    expect(afterShot(POT, up(5)).state).toMatchObject({ scores: [200, 0], series: 0, onTurn: 1 });
  });

  test('that touched no ball, a drop counts for nothing', () => {
    const { state } = afterShot([POT[0], [300, 300]], up(35));
    expect(state).toMatchObject({ scores: [200, 0], series: 0, onTurn: 1 });
    expect(state.position.balls[0]).toEqual(CUE_SPOT);
  });

  test('that toppled the mushroom, all is lost and the other plays from the opening', () => {
    const { state } = afterShot([...TOPPLE, [300, 300]], up(50));
    expect(state).toMatchObject({ scores: [0, 0], series: 0, onTurn: 1 });
    expect(state.position).toEqual({ balls: OPENING, struck: 0 });
  });

  test('that toppled the mushroom, the shot ends there, whatever would have dropped', () => {
    const { state } = afterShot(TOPPLE, up(50));
    const arrival = Math.sqrt(213 ** 2 - 2 * 71 * (26 + 68));
    expect(state.events[0]).toMatchObject({ outcome: 'toppled', points: 0 });
    expect(state.events[0].seconds).toBeCloseTo((213 - arrival) / 71, 6);
  });

  test('that left no ball on the table, the series goes on from the opening', () => {
    const points = [
      [130, 300],
      [130, 249],
    ];
    const { state } = afterShot(points, { x: -43, y: -100, strength: 51 });
    expect(state).toMatchObject({ series: 60 + 100 + 2 * 50, onTurn: 0 });
    expect(state.position).toEqual({ balls: OPENING, struck: 0 });
  });

  test('in practice, the turn stays with the one player', () => {
    const { state } = afterShot(POT, up(18), { setup: { ...classic, players: 1 } });
    expect(state).toMatchObject({ scores: [260], onTurn: 0 });
  });
});

describe('the target', () => {
  test('is not reached by a series that is still running', () => {
    const match = afterShot(POT, up(35), { score: 990 });
    expect(match.result).toBeUndefined();
    expect(newsOf(match.state.events[0], { target: 1000 }).id).toBe('news-enough');
  });

  test.each([300, 500, 1000])('of %i is reached when the series is added', (target) => {
    const setup = { ...classic, target };
    expect(afterShot(POT, up(18), { setup, score: target - 70 }).result).toBeUndefined();
    expect(afterShot(POT, up(18), { setup, score: target - 60 }).result).toEqual({
      ending: 'target',
      winners: [0],
      scores: [target, 0],
    });
  });
});

describe('the ball for the next shot', () => {
  const next = (points) => {
    const { balls, struck } = respot(TABLES.classic, placed(points));
    return { struck, ...balls[struck] };
  };
  const ELSEWHERE = [
    [90, 100],
    [290, 300],
    [90, 300],
    [290, 100],
  ];

  test('opens as the red, behind a white that is shifted by up to 8 units', () => {
    const rng = seeded('openings');
    const openings = Array.from(
      { length: 500 },
      () => definition.rules.start(classic, rng).position,
    );
    const shifts = openings.map(({ balls }) => balls[1].x - 188);
    expect(openings[0]).toEqual({ balls: OPENING, struck: 0 });
    expect(Math.max(...shifts.map(Math.abs))).toBeLessThanOrEqual(8);
    expect([Math.min(...shifts), Math.max(...shifts)].map(Math.round)).toEqual([-8, 8]);
  });

  test('never opens twice running with the white in nearly the same place', () => {
    fc.assert(
      fc.property(fc.integer({ min: -800, max: 800 }), fc.string(), (last, seed) => {
        expect(
          Math.abs(drawShift(8, last / 100, seeded(seed)) - last / 100),
        ).toBeGreaterThanOrEqual(4);
      }),
    );
  });

  test('never opens so that the shot which has just cleared the table pots again', () => {
    const shots = range(160).map((step) => shotOf({ angle: 15 + step / 10, strength: 85 }));
    const repeats = range(20).flatMap((seed) =>
      shots.flatMap((shot) => {
        const match = new Match(definition.rules, classic, `${seed}`);
        const { shift } = match.state;
        match.act(0, shot);
        if (match.state.series === 0 || match.state.shift === shift) return [];
        match.act(0, shot);
        return [match.state.events.at(-1).outcome];
      }),
    );
    expect(repeats.length).toBeGreaterThan(20);
    expect(repeats).not.toContain('grown');
  });

  test('comes from off the table, the red first', () => {
    expect(next([null, null, [90, 100]])).toEqual({ struck: 0, ...CUE_SPOT });
    expect(next([[90, 300], null, [90, 100]])).toEqual({ struck: 1, ...CUE_SPOT });
  });

  test('is the one nearest the bottom if all are on the table, and the leftmost on a tie', () => {
    expect(next([[300, 301], ...ELSEWHERE]).struck).toBe(0);
    expect(next([[300, 250], ...ELSEWHERE])).toEqual({ struck: 3, ...CUE_SPOT });
  });

  test('does not stand in its own way', () => {
    expect(next([...ELSEWHERE, [190, 352]])).toEqual({ struck: 4, ...CUE_SPOT });
  });

  test.each([
    ['below a ball', [[188, 330]], 356],
    ['above a ball, where the cushion leaves no room below', [[188, 345]], 319],
    ['beside a ball that is off the line', [[212, 352]], 342],
    ['beyond the mushroom', [345, 300, 255].map((y) => [188, y]), 197],
    ['beyond a hole', [345, 300, 255, 180].map((y) => [188, y]), 104],
  ])('goes to the nearest clear place if the spot is taken: %s', (_, whites, y) => {
    expect(next([null, ...whites])).toEqual({ struck: 0, x: 188, y: expect.closeTo(y, 1) });
  });

  test.each(Object.values(definition.presets))('always finds room on the $table table', (setup) => {
    const table = TABLES[setup.table];
    const offsets = fc.array(fc.integer({ min: 27, max: 70 }), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(offsets, fc.string(), (gaps, seed) => {
        let y = table.cueSpot.y + 40;
        const crowd = scattered(setup, seeded(seed)).balls.map((ball, index) =>
          index === 0 ? null : { x: table.cueSpot.x + (ball.x % 9), y: (y -= gaps[index]) },
        );
        const [ball, ...others] = respot(table, crowd).balls;
        expect(ball.x).toBe(table.cueSpot.x);
        expect(Math.min(...others.map((other) => distance(ball, other)))).toBeGreaterThanOrEqual(
          26,
        );
      }),
    );
  });
});

test.each([
  [{ x: 0, y: 0, strength: 50 }, 'no-aim'],
  [{ x: 0, y: -1_000_001, strength: 50 }, 'aim-out-of-range'],
  [{ x: 1e300, y: 1, strength: 50 }, 'aim-out-of-range'],
  [up(0), 'strength-out-of-range'],
  [up(-5), 'strength-out-of-range'],
  [up(101), 'strength-out-of-range'],
  [up(50.5), 'malformed-action'],
  [{ x: 0.5, y: -1, strength: 50 }, 'malformed-action'],
])('the shot %o is refused as %s, and changes nothing', (shot, id) => {
  const match = new Match(definition.rules, classic, 'refusals');
  const before = structuredClone(match.state);
  expect(match.act(0, shot).id).toBe(id);
  expect(match.act(1, up(50)).id).toBe('out-of-turn');
  expect(match.state).toEqual(before);
});

test('the bar does not run ahead of the balls', () => {
  const { state: view } = afterShot(POT, up(18));
  const barAt = (shownMs) =>
    definition.display
      .figures({ setup: classic, view, shownMs })
      .map(({ value, onTurn }) => [value, onTurn]);
  expect(barAt(showMs(view) - 1).join(' ')).toBe('200,true 60, 0,false');
  expect(barAt(showMs(view)).join(' ')).toBe('260,false 0, 0,true');
});
