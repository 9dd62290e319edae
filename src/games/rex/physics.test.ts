import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../engine/seed.ts';
import { shotOf } from './controls/aim.ts';
import { Film } from './film.ts';
import { FASTEST_DROP } from './holes.ts';
import { definition } from './index.ts';
import { speedOf } from './motion.ts';
import { Roll } from './physics.ts';
import { distance, TABLES } from './tables.ts';
import { faultsOf, hardShot, scattered } from './testing/audit.ts';

const { classic, pub } = definition.presets;
const UP = { x: 0, y: -1 };
/** A line up the classic table that passes no hole. */
const LANE = 86;

const lying = (...points) => ({ balls: points.map(([x, y]) => ({ x, y })), struck: 0 });
const kinds = ({ knocks }) => knocks.map(({ kind }) => kind);

describe('on the open cloth', () => {
  test.each([5, 20, 50])('a ball at strength %i stops after v²/2a', (strength) => {
    const speed = 4.26 * strength;
    const roll = new Roll(classic, lying([LANE, 350]), { ...UP, strength }).finish();
    expect(350 - roll.balls[0].y).toBeCloseTo(speed ** 2 / (2 * 71), 9);
    expect(roll.time).toBeCloseTo(speed / 71, 9);
  });

  test('the hardest shot runs 3.4 table lengths in 6 s', () => {
    const film = new Film(classic, lying([LANE, 350]), { ...UP, strength: 100 });
    const path = film.path(0);
    const run = path.slice(1).reduce((sum, point, index) => sum + distance(path[index], point), 0);
    expect(run / 376).toBeCloseTo(3.4, 2);
    expect(film.seconds).toBeCloseTo(6, 9);
  });

  test.each([
    [classic, 1],
    [pub, 0.85],
  ])('a cushion reflects, and returns its share of the speed: %#', (setup, share) => {
    const film = new Film(setup, lying([40, 340]), { x: -2, y: -1, strength: 40 });
    const [{ time, speed }] = film.knocks;
    const after = film.at(0, time);
    expect(after.x).toBeCloseTo(13, 9);
    expect(after.vx).toBeCloseTo(share * speed, 9);
    expect(after.vy).toBeCloseTo(-speed / 2, 9);
  });
});

describe('when balls meet', () => {
  test.each([100, 95, 50])('head-on with e = %i%% they keep (1 ∓ e)v/2', (ballBounce) => {
    const position = lying([LANE, 350], [LANE, 250]);
    const film = new Film({ ...classic, ballBounce }, position, { ...UP, strength: 50 });
    const [{ time }] = film.knocks;
    const [e, v] = [ballBounce / 100, Math.sqrt(213 ** 2 - 2 * 71 * 74)];
    expect(time).toBeCloseTo((213 - v) / 71, 9);
    expect(-film.at(0, time).vy).toBeCloseTo(((1 - e) * v) / 2, 6);
    expect(-film.at(1, time).vy).toBeCloseTo(((1 + e) * v) / 2, 6);
  });

  test('with e = 1 they part at a right angle', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2599 }), (offset) => {
        const position = lying([LANE, 350], [LANE + offset / 100, 280]);
        const film = new Film(classic, position, { ...UP, strength: 60 });
        const [one, other] = [0, 1].map((ball) => film.at(ball, film.knocks[0].time));
        const cosine = (one.vx * other.vx + one.vy * other.vy) / speedOf(one) / speedOf(other);
        expect(cosine).toBeCloseTo(0, 6);
      }),
    );
  });

  test.each([
    [25.99999, true],
    [26.00001, false],
  ])('the hardest shot that passes a ball at %d touches it: %s', (offset, touches) => {
    const position = lying([LANE, 350], [LANE + offset, 280]);
    const film = new Film(classic, position, { ...UP, strength: 100 });
    expect(film.knocks[0].kind).toBe(touches ? 'ball' : 'cushion');
  });

  test('a row that touches passes the blow on to its last ball', () => {
    const row = lying([LANE, 350], [LANE, 300], [LANE, 274], [LANE, 248]);
    const { balls } = new Roll(classic, row, { ...UP, strength: 30 }).finish();
    expect(balls[1].y).toBeCloseTo(300, 3);
    expect(balls[2].y).toBeCloseTo(274, 3);
    expect(balls[3].y).toBeCloseTo(248 - (127.8 ** 2 / 142 - 24), 1);
  });

  test.each([
    [12.99999, true],
    [13.00001, false],
  ])('a ball that passes the mushroom at %d topples it: %s', (offset, topples) => {
    const roll = new Roll(classic, lying([300, 217 + offset]), { x: -1, y: 0, strength: 45 });
    expect(roll.finish().toppled).toBe(topples);
  });
});

describe('at a hole', () => {
  /** Comes to the rim of the left 50 at this speed, on a line that passes its middle at `aside`. */
  function approach(speed, aside) {
    const start = [52 + aside, 183 + Math.sqrt(15 ** 2 - aside ** 2) + 1];
    const topSpeed = Math.sqrt(speed ** 2 + 2 * 71);
    return new Film({ ...classic, topSpeed }, lying(start), { ...UP, strength: 100 });
  }

  test('free fall bounds a centred drop at 0.47 m/s', () => {
    expect(FASTEST_DROP * 0.002).toBeCloseTo(0.47, 2);
  });

  test.each([0, 4, 8, 11])('the bound falls as 1 − b²/R², here for b = %i', (aside) => {
    const bound = FASTEST_DROP * (1 - aside ** 2 / 15 ** 2);
    expect(kinds(approach(bound - 0.1, aside))).toEqual(['drop']);
    const fast = approach(bound + 0.1, aside);
    expect(fast.knocks[0].kind).toBe('rim');
    expect(fast.at(0, 0.45).y).toBeLessThan(183 - 15);
  });

  test('the rim turns a ball toward the middle, and a slower one more', () => {
    const [fast, slow] = [300, 150].map((speed) => approach(speed, 11).at(0, 0.25));
    expect(fast.vx).toBeLessThan(-10);
    expect(slow.vx / speedOf(slow)).toBeLessThan((2 * fast.vx) / speedOf(fast));
  });

  test('a fast ball through the middle rolls straight on', () => {
    const after = approach(300, 0).at(0, 0.2);
    expect(after.vx).toBe(0);
    expect(Math.abs(-after.vy - (300 - 71 * 0.2))).toBeLessThan(2);
  });

  test('a ball that creeps over the edge never rests there', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 0, max: 140 }), (speed, b) => {
        expect(kinds(approach(speed, b / 10)).at(-1)).toBe('drop');
      }),
    );
  });
});

describe.each(Object.entries(definition.presets))('on the %s table', (_, setup) => {
  const { width, height } = TABLES[setup.table];
  const trials = fc.string().map((seed) => {
    const rng = seeded(seed);
    const position = scattered(setup, rng);
    return [position, hardShot(setup, position, rng)];
  });

  test('hard and grazing shots miss no contact, gain no energy, and come to rest', () => {
    fc.assert(
      fc.property(trials, (trial) => void expect(faultsOf(setup, ...trial)).toEqual([])),
      { numRuns: 50 },
    );
  });

  test('a mirrored shot gives the mirrored result', () => {
    const mirror = (balls) => balls.map((ball) => ball && { x: width - ball.x, y: ball.y });
    const rng = seeded('mirror');
    for (let done = 0; done < 200; done++) {
      const white = { x: width / 2 + (done % 17) - 8, y: height - 90 };
      const position = { balls: [TABLES[setup.table].cueSpot, white], struck: 0 };
      const shot = hardShot(setup, position, rng);
      const [roll, image] = [
        new Roll(setup, position, shot),
        new Roll(setup, { balls: mirror(position.balls), struck: 0 }, { ...shot, x: -shot.x }),
      ].map((each) => each.finish());
      expect(kinds(image)).toEqual(kinds(roll));
      expect(mirror(image.balls)).toEqual(
        roll.balls.map((ball) => ball && { x: expect.closeTo(ball.x), y: expect.closeTo(ball.y) }),
      );
    }
  });

  test('a ball stays on the table from every corner and cushion, at every strength', () => {
    const escapes = [];
    for (const [x, y] of [-1, 1].flatMap((side) => [-1, 1].map((end) => [side, end]))) {
      const corner = [x < 0 ? 13 : width - 13, y < 0 ? 13 : height - 13];
      const back = (dx, dy) => lying([corner[0] - dx * x, corner[1] - dy * y]);
      const cases = [
        [back(10, 10), { x, y }],
        [back(0, 0), { x, y }],
        [back(0, 60), { x, y: 0 }],
        [back(0, 60), { x: 0, y }],
        [back(60, 0), { x, y }],
      ];
      for (let strength = 1; strength <= 100; strength++) {
        for (const [position, aim] of cases) {
          const path = new Film(setup, position, { ...aim, strength }).path(0);
          const room = path.map((at) => Math.min(at.x, at.y, width - at.x, height - at.y));
          if (!(Math.min(...room) > 13 - 1e-9)) escapes.push({ position, aim, strength });
        }
      }
    }
    expect(escapes).toEqual([]);
  });

  test('a ball that is squeezed against a cushion or into a corner gets out whole', () => {
    const packs = [lying([65, 300], [39, 300], [13, 300]), lying([39, 13], [13, 13], [13, 39])];
    for (const position of packs) {
      for (const angle of [-90, -89, -120]) {
        expect(faultsOf(setup, position, shotOf({ angle, strength: 100 }))).toEqual([]);
      }
    }
  });
});

test.each([
  ['overlap', classic, lying([LANE, 350], [LANE, 100], [LANE + 20, 100])],
  ['escape', classic, lying([5, 350])],
  ['energy', { ...classic, cushionBounce: 101 }, lying([LANE, 100])],
  ['unrest', classic, lying([LANE, 350], [188, 132])],
])('the audit notices %s', (fault, setup, position) => {
  expect(faultsOf(setup, position, { ...UP, strength: 45 })).toContain(fault);
});
