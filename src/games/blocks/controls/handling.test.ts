import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { range } from '../../../engine/grid.ts';
import { Match } from '../../../engine/match.ts';
import { PERSON } from '../../../engine/replay.ts';
import { checked } from '../../../engine/schema.ts';
import { Session } from '../../../play/session.ts';
import { botModule } from '../bots.ts';
import { definition } from '../index.ts';
import { formOf } from '../shapes.ts';
import { arrange, pictureOf } from '../testing/drills.ts';
import { pieceInHand } from './cursor.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTime(ms);

/** A live game whose first piece is an O in columns 4 and 5. */
function sit(preset, prefs = {}) {
  const match = new Match(definition.rules, definition.presets[preset], 'seed');
  const players = range(match.seats).map(() => PERSON);
  const session = new Session(definition, match, { preset, players }, {});
  const [well] = session.view.wells;
  const refusals = [];
  session.prefs = { ...session.prefs, ...prefs };
  session.events.on('refusal', (refusal) => refusals.push(refusal));
  session.resume();
  const down = (button, localPlayer) => session.send({ kind: 'press', button }, localPlayer);
  const up = (button, localPlayer) => session.send({ kind: 'release', button }, localPlayer);
  const tap = (...buttons) => buttons.forEach((button) => [down(button), up(button)]);
  if (preset === 'classic') tap('confirm');
  arrange(match, [], 'O');
  const column = () => {
    const piece = pieceInHand(well, session.cursor);
    return piece.x + formOf(piece).left;
  };
  /** A finger goes through points 16 ms apart, and rests for a while before it lifts. */
  const stroke = (points, restMs = 0) => {
    const point = (phase, [x, y]) => session.send({ kind: 'point', phase, x, y, touch: true });
    points.forEach((at, index) => [point(index ? 'drag' : 'down', at), wait(16)]);
    wait(restMs);
    point('up', points.at(-1));
  };
  return { match, session, well, refusals, down, up, tap, column, stroke };
}

function line([x, y], [right, down], steps) {
  return range(steps + 1).map((step) => [x + (right * step) / steps, y + (down * step) / steps]);
}

describe('keys', () => {
  test('a held key moves at once, after the delay, and then at the rate, to the millisecond', () => {
    const { match, down, column, refusals } = sit('modern', { shiftDelayMs: 101, shiftEveryMs: 7 });
    down('left');
    wait(500);
    expect(match.log.map(([at]) => at)).toEqual([0, 101, 108, 115]);
    expect([column(), refusals]).toEqual([0, []]);
  });

  test('a rate of 0 goes to the wall in one step, and takes the next piece there too', () => {
    const { match, well, down, tap } = sit('modern', { shiftDelayMs: 80, shiftEveryMs: 0 });
    down('left');
    wait(80);
    expect(match.log.at(-1)).toEqual([80, 0, { slide: -3 }]);
    tap('drop');
    wait(1);
    expect(well.piece.x).toBe(-formOf(well.piece).left);
  });

  test('with carrying off, a held key leaves the next piece alone', () => {
    const { match, down, tap } = sit('modern', { carry: false });
    down('left');
    down('down');
    wait(300);
    tap('drop');
    wait(500);
    expect(match.log.at(-1)[2]).toBe('drop');
  });

  test('a soft drop of 0 goes to the floor without locking', () => {
    const { well, tap } = sit('modern', { softDropMs: 0 });
    tap('down');
    expect(well).toMatchObject({ pieces: 0, score: 19 });
  });

  test('a tap the other way is one cell, and then the held key goes back to the wall', () => {
    const { down, tap, column } = sit('modern');
    down('right');
    wait(400);
    tap('left');
    wait(100);
    expect(column()).toBe(7);
    wait(100);
    expect(column()).toBe(8);
  });

  test('a tap of 5 ms moves once, and keys in one frame act in their order', () => {
    const { well, down, up, tap } = sit('modern');
    down('right');
    wait(5);
    up('right');
    wait(400);
    tap('drop', 'left');
    expect(pictureOf(well.stack)).toEqual(['.....##...', '.....##...']);
  });

  test('a drop just after a piece locked by itself does not take the next, however long held', () => {
    const { well, down, up, tap } = sit('modern', { softDropMs: 0 });
    tap('down');
    while (well.pieces === 0) wait(1);
    wait(30);
    down('drop');
    wait(2000);
    expect(well.pieces).toBe(1);
    up('drop');
    tap('drop', 'drop');
    expect(well.pieces).toBe(3);
  });

  test('a held Down locks a classic piece, and does not hurry the next', () => {
    const { well, down } = sit('classic');
    down('down');
    wait(3000);
    expect(well.pieces).toBe(1);
    expect(well.piece.y).toBeGreaterThan(20);
  });

  test('a shift can be charged during the count of versus, by each player apart', () => {
    const { session, down, column } = sit('versus', { shiftEveryMs: 0 });
    down('drop', 0);
    down('left', 0);
    wait(1340);
    expect(column()).toBe(4);
    wait(15);
    expect(column()).toBe(0);
    expect(session.view.wells[1].piece.x).toBe(3);
  });

  test('the same timed keys give the same game at any frame rate', () => {
    const replays = [30, 60, 144, 240].map((rate) => {
      const { session, down, up } = sit('modern');
      const frames = setInterval(() => session.sync(), 1000 / rate);
      for (const [index, button] of 'left cw down drop right hold down right drop'
        .split(' ')
        .entries()) {
        down(button);
        wait(5 + 61 * index);
        up(button);
      }
      wait(5000);
      clearInterval(frames);
      session.pause();
      return [session.replay, session.view];
    });
    expect(replays[0][0].log.length).toBeGreaterThan(20);
    for (const replay of replays) expect(replay).toEqual(replays[0]);
  });

  test('a stall of ten seconds is not played out', () => {
    const { session, well, down } = sit('modern');
    down('down');
    const stalled = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 10_000);
    session.sync();
    stalled.mockRestore();
    expect([well.pieces, well.ticks]).toEqual([0, 1]);
  });

  test('in research a piece is aimed freely, and only its drop is an action', () => {
    const { match, tap, down } = sit('research');
    arrange(match, [], 'I');
    tap('cw', 'down', 'hold');
    down('right');
    wait(1000);
    tap('drop');
    expect(match.log.map(([, , action]) => action)).toEqual([{ column: 9, turn: 1 }]);
  });

  test.each([{ shiftDelayMs: 0 }, { shiftEveryMs: -1 }, { softDropMs: 2.5 }])(
    '%o is refused',
    (bad) => {
      const { schema, defaults } = definition.prefs;
      expect(() => checked(schema, { ...defaults, ...bad })).toThrow(/out-of-range/);
    },
  );
});

describe('a thumb', () => {
  test('moves the piece cell for cell, though it sags, and back from a wall at once', () => {
    const { well, stroke, column } = sit('modern');
    stroke(line([5, 9], [3, 1.5], 9));
    expect([column(), well.score, well.pieces]).toEqual([7, 0, 0]);
    stroke([...line([5, 9], [6, 0], 3), ...line([11, 9], [-1, 0], 3)]);
    expect(column()).toBe(7);
  });

  test('turns it by a tap, back by a tap at the left, and not by resting', () => {
    const { match, stroke } = sit('modern');
    stroke(line([6, 9], [0.2, 0.2], 2));
    stroke([[1, 9]]);
    stroke([[6, 9]], 600);
    expect(match.log.map(([, , action]) => action)).toEqual(['cw', 'ccw']);
  });

  test('lowers it by a slow drag, holds it by a flick up, and drops it by a crooked flick', () => {
    const { well, stroke, column } = sit('modern');
    stroke(line([5, 2], [0, 5.5], 60));
    stroke(line([5, 2], [0, 3.5], 4), 200);
    expect([well.score, well.pieces]).toEqual([8, 0]);
    stroke(line([5, 9], [0, -3], 4));
    expect(well.held.shape).toBe('O');
    const from = column();
    stroke(line([5, 9], [2.5, 5], 6));
    expect(pictureOf(well.stack).some((row) => row[from] === '#')).toBe(true);
    expect(well.pieces).toBe(1);
  });

  test('does not drop the next piece with a stroke that began on the last', () => {
    const { well, stroke } = sit('modern');
    stroke([...line([5, 0], [0, 25], 5), ...line([5, 25], [0, 25], 60)]);
    expect([well.pieces, well.score]).toEqual([1, 19]);
  });

  test('may tap while the other drags', () => {
    const { match, session } = sit('modern');
    for (const step of 'down 1, drag 2, down 9, drag 3, up 9, tap 9, drag 4, up 4'.split(', ')) {
      const [phase, x] = step.split(' ');
      session.send({ kind: 'point', phase, x: Number(x), y: 15 });
    }
    const right = { slide: 1 };
    expect(match.log.map(([, , action]) => action)).toEqual([right, right, 'cw', right]);
  });

  test('clears forty rows', () => {
    const { session, well, stroke, column } = sit('sprint');
    const context = { setup: { ...session.setup, style: 'research' }, seat: 0 };
    while (!session.result) {
      const { piece } = botModule.hint(session.view, context);
      for (const x of [[], [6], [6, 6], [1]][piece.turn]) stroke([[x, 15]]);
      const across = piece.x + formOf(piece).left - column();
      const sweep = line([5, 15], [across, Math.abs(across) / 5], 8);
      stroke([...sweep, ...line(sweep.at(-1), [-0.9, 4], 5)]);
    }
    expect(session.result.ending).toBe('goal');
    expect(well.pieces).toBeLessThan(115);
  });
});
