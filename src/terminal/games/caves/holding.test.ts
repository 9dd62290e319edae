import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Match } from '../../../engine/match.ts';
import { drawn } from '../../../games/caves/cave.ts';
import { definition } from '../../../games/caves/index.ts';
import { choiceOf } from '../../../play/games/caves/next-steps.ts';
import { Session } from '../../../play/session.ts';
import { parseInput } from '../../input.ts';
import { handleHeldKey, withReachKey } from './holding.ts';

const STEP_MS = 150;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.restoreAllMocks().useRealTimers());

function inTunnel() {
  const cave = { name: '', quota: 1, seconds: 0, ...drawn([`P${'.'.repeat(99)}`]) };
  const { setup, ...matchInfo } = choiceOf({ cave });
  const session = new Session(definition, new Match(definition.rules, setup, 'seed'), matchInfo);
  session.resume();
  return session;
}

/** Presses Right with these pauses after each press. Tells how far the miner is then, and later. */
function walked(pauses, pass = vi.advanceTimersByTime) {
  const session = inTunnel();
  for (const pause of pauses) {
    handleHeldKey({ code: 'ArrowRight', shift: false }, session, definition.controls.layouts.solo);
    pass(pause);
  }
  const atRelease = session.view.player.cell;
  vi.advanceTimersByTime(20 * STEP_MS);
  return { atRelease, atRest: session.view.player.cell };
}

test.each([
  [[5], 1],
  [[0, 0, 0], 3],
  [[110, 110, 110, 110, 110, 110], 6],
  [[400, 60, 400], 3],
])('taps at %j ms are a step each', (pauses, steps) => {
  expect(walked(pauses).atRest).toBe(steps);
});

test('keys that came in one piece are a step each, however slowly they are dealt with', () => {
  const clock = performance.now.bind(performance);
  let busyMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock() + busyMs);
  expect(walked([20, 20, 20, 20], (ms) => (busyMs += ms)).atRest).toBe(4);
});

test.each([15, 33, 80])('repeats every %i ms walk evenly, and stop within a step', (every) => {
  for (let heldMs = 2000; heldMs < 2000 + STEP_MS; heldMs += every) {
    const repeats = Array.from({ length: Math.round(heldMs / every) }, () => every);
    const { atRelease, atRest } = walked([400, ...repeats]);
    expect(atRelease).toBeGreaterThanOrEqual(Math.floor(heldMs / STEP_MS));
    expect(atRest - atRelease).toBeLessThanOrEqual(1);
  }
});

test.each([
  ['DDD', 'r r r'],
  ['dD', 'r r'],
  ['edD', 'R r'],
  ['EDD', 'R r'],
  ['\u001b[1;2C', 'R'],
])('a capital walks, as with Caps Lock, and E or a shifted arrow reaches: %j', (typed, moves) => {
  const session = inTunnel();
  for (const key of parseInput(typed, true).events) {
    handleHeldKey(key, session, withReachKey(definition).controls.layouts.solo);
    vi.advanceTimersByTime(2 * STEP_MS);
  }
  expect(session.replay.log.map(([, , move]) => move).join(' ')).toBe(moves);
});
