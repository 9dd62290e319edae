import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Match } from '../engine/match.ts';
import { PERSON } from '../engine/replay.ts';
import { definition as fifteen } from '../games/fifteen/index.ts';
import { botModule } from '../games/pairs/bots.ts';
import { definition as pairs } from '../games/pairs/index.ts';
import { definition as pegs } from '../games/pegs/index.ts';
import { definition as snake } from '../games/snake/index.ts';
import { Session } from './session.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const botClient = {
  choose: async (bot, { view, setup, seat, rng }) =>
    botModule.bots[bot].join({ setup, seat, rng })(view),
};

function resumeSaved(definition, preset, players = [PERSON], own = botClient) {
  const match = new Match(definition.rules, definition.presets[preset], 'seed');
  const session = new Session(definition, match, { preset, players }, own);
  session.resume();
  return session;
}

function tap(session, ...buttons) {
  for (const button of buttons)
    for (const kind of ['press', 'release']) session.send({ kind, button });
}

describe('the clock', () => {
  test('the same timed inputs give the same game at any frame rate', () => {
    const replays = [30, 60, 144, 240].map((rate) => {
      const session = resumeSaved(snake, 'garden');
      const frames = setInterval(() => session.sync(), 1000 / rate);
      for (const [waitMs, button] of [
        [70, 'up'],
        [333, 'left'],
        [5, 'down'],
        [801, 'right'],
        [159, 'up'],
      ]) {
        vi.advanceTimersByTime(waitMs);
        tap(session, button);
      }
      vi.advanceTimersByTime(9000);
      clearInterval(frames);
      return { ...session.replay, steps: session.view.steps };
    });
    expect(replays[0].result.ending).toBe('wall');
    expect(replays[0].log).toHaveLength(5);
    for (const replay of replays) expect(replay).toEqual(replays[0]);
  });

  test('a stall of ten seconds costs one step', () => {
    const session = resumeSaved(snake, 'garden');
    tap(session, 'right');
    const stalled = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 10_000);
    session.sync();
    expect([session.view.steps, session.result]).toEqual([1, undefined]);
    stalled.mockRestore();
  });

  test('a count precedes a resume, and a turn made in it is kept', () => {
    const session = resumeSaved(snake, 'garden');
    tap(session, 'right');
    session.pause();
    vi.advanceTimersByTime(5000);
    session.resume();
    tap(session, 'up');
    vi.advanceTimersByTime(1300);
    expect([session.phase, session.count, session.view.steps]).toEqual(['counting', 1, 0]);
    vi.advanceTimersByTime(50 + 160);
    expect([session.phase, session.view.steps, session.view.snakes[0].heading]).toEqual([
      'playing',
      1,
      'up',
    ]);
  });

  test('time counts from the first move, and not in a pause', () => {
    const session = resumeSaved(fifteen, 'quick');
    vi.advanceTimersByTime(9000);
    tap(session, 'up', 'down');
    vi.advanceTimersByTime(2000);
    session.pause();
    vi.advanceTimersByTime(60_000);
    session.resume();
    vi.advanceTimersByTime(1000);
    expect(session.snapshot.elapsedMs).toBe(3000);
  });

  test('nothing is left running after the close', () => {
    const session = resumeSaved(snake, 'garden');
    tap(session, 'right', 'pause', 'pause');
    session.close();
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('held buttons', () => {
  test('repeat by the game’s own time, and are let go by a pause', () => {
    const session = resumeSaved(pegs, 'classic');
    session.send({ kind: 'press', button: 'down' });
    vi.advanceTimersByTime(349);
    expect(session.cursor.at).toBe(49);
    vi.advanceTimersByTime(1);
    expect(session.cursor.at).toBe(58);
    session.pause();
    session.resume();
    vi.advanceTimersByTime(2000);
    expect(session.cursor.at).toBe(58);
  });

  test('go to the right snake when two people play, and are swapped on a turned field', () => {
    const session = resumeSaved(snake, 'duel', [PERSON, PERSON]);
    session.send({ kind: 'press', button: 'up' }, 1);
    session.transposed = true;
    session.send({ kind: 'swipe', direction: 'right', from: { x: 0, y: 0 } }, 0);
    expect(session.view.snakes.map(({ turns }) => turns)).toEqual([['down'], ['up']]);
  });
});

describe('undo', () => {
  test('goes back and forth, stops at the scramble, and marks the game', () => {
    const session = resumeSaved(fifteen, 'classic');
    vi.advanceTimersByTime(7000);
    tap(session, 'confirm');
    const dealt = [...session.view.tiles];
    tap(session, 'up', 'left', 'down', 'right');
    const played = [...session.view.tiles];
    expect(session.assisted).toBe(false);
    for (let times = 0; times < 9; times++) session.undo();
    expect([session.view.tiles, session.view.scrambling, session.assisted]).toEqual([
      dealt,
      false,
      true,
    ]);
    for (let times = 0; times < 9; times++) session.redo();
    expect(session.view.tiles).toEqual(played);
  });

  test('cannot be redone after another move', () => {
    const session = resumeSaved(pegs, 'classic');
    tap(session, 'up', 'up', 'confirm', 'down', 'down', 'confirm');
    session.undo();
    expect(session.history.canRedo).toBe(true);
    tap(session, 'left', 'left', 'confirm', 'right', 'right', 'confirm');
    expect([session.moves, session.history.canRedo]).toEqual([1, false]);
  });

  test('is not there in other games', () => {
    const session = resumeSaved(pairs, 'classic', [PERSON, PERSON]);
    tap(session, 'confirm');
    session.undo();
    expect(session.moves).toBe(1);
  });
});

describe('computers', () => {
  test('wait until the last cards have been in sight for two seconds', async () => {
    const session = resumeSaved(pairs, 'classic', [PERSON, 'perfect']);
    tap(session, 'confirm', 'confirm');
    await vi.advanceTimersByTimeAsync(2700);
    expect(session.moves).toBe(2);
    await vi.advanceTimersByTimeAsync(100);
    expect(session.replay.log[2][1]).toBe(1);
  });

  test('play each other to the end, faster when asked, and not in a pause', async () => {
    const session = resumeSaved(pairs, 'traditional', ['perfect', 'attentive']);
    session.pause();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(session.moves).toBe(0);
    session.resume();
    session.speed = 8;
    await vi.advanceTimersByTimeAsync(30_000);
    expect(session.result.ending).toBe('cleared');
  });

  test('that fail are reported, and asked again', async () => {
    const flaky = { choose: vi.fn(botClient.choose).mockRejectedValueOnce(new Error('no worker')) };
    const session = resumeSaved(pairs, 'classic', ['perfect', PERSON], flaky);
    const told = [];
    session.events.on('refusal', ({ id }) => told.push(id));
    await vi.advanceTimersByTimeAsync(1000);
    expect([told, session.moves]).toEqual([['computer-failed'], 0]);
    await vi.advanceTimersByTimeAsync(6000);
    expect(session.moves).toBeGreaterThan(0);
  });
});
