import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Match } from '../engine/match.ts';
import { PERSON } from '../engine/replay.ts';
import { definition as rex } from '../games/rex/index.ts';
import { BotWorker } from './bot-worker.ts';
import { InputGuard, REACTION_MS } from './input-guard.ts';
import { Session } from './session.ts';
import { tap } from './testing/playing.ts';

let guard;
beforeEach(() => {
  vi.useFakeTimers();
  guard = new InputGuard(24);
});
afterEach(() => void vi.useRealTimers());

const ENTER = { key: 'Enter' };

function admitsAfter(ms, stroke) {
  vi.advanceTimersByTime(ms);
  return guard.allowsPress(stroke);
}

test('while the screen stays, every press is admitted, however quick', () => {
  expect([0, 1, 30].map((ms) => admitsAfter(ms, ENTER))).toEqual([true, true, true]);
});

test.each([
  [ENTER, ENTER, false],
  [ENTER, { key: 'n' }, true],
  [{ key: 'n' }, { key: 'n' }, false],
  [{ key: 'u' }, { key: 'u' }, true],
  [{ key: 'ArrowUp' }, { key: 'ArrowUp' }, true],
  [{ x: 100, y: 100 }, { x: 110, y: 112 }, false],
  [{ x: 100, y: 100 }, { x: 100, y: 144 }, true],
])('after %j has changed the screen, %j is admitted: %s', (first, second, isAdmitted) => {
  guard.allowsPress(first);
  guard.noteChange();
  expect(admitsAfter(350, second)).toBe(isAdmitted);
});

test('the wait counts from when a slow screen appears', () => {
  guard.allowsPress(ENTER);
  vi.advanceTimersByTime(2000);
  guard.noteChange();
  expect([100, REACTION_MS].map((ms) => admitsAfter(ms, ENTER))).toEqual([false, true]);
});

test('a key that is held across a change is never admitted', () => {
  guard.allowsPress(ENTER);
  guard.noteChange();
  expect(admitsAfter(3000, { ...ENTER, isHeld: true })).toBe(false);
});

test('repeats that a terminal does not mark are ignored too, but a quick player is not locked out', () => {
  guard.allowsPress(ENTER);
  guard.noteChange();
  expect(Array.from({ length: 50 }, () => admitsAfter(33, ENTER))).not.toContain(true);
  expect(admitsAfter(200, ENTER)).toBe(true);
  guard.noteChange();
  expect([300, 300].map((ms) => admitsAfter(ms, ENTER))).toEqual([false, true]);
});

test('a surprise takes no tap, arrow or Enter until the player has paused, but takes commands', () => {
  guard.noteSurprise();
  const run = [{ x: 0, y: 0 }, { key: 'ArrowLeft' }, { key: ' ' }, { x: 300, y: 0 }, ENTER];
  expect(run.map((stroke) => admitsAfter(350, stroke))).toEqual(run.map(() => false));
  expect([guard.allowsPress({ key: 'z' }), guard.allowsPress(ENTER)]).toEqual([true, false]);
  expect(guard.isWaiting).toBe(true);
  expect([admitsAfter(REACTION_MS, ENTER), guard.isWaiting]).toEqual([true, false]);
});

test('an Enter that comes a moment too late to hurry the balls plays no shot', () => {
  const match = new Match(rex.rules, { ...rex.presets.classic, players: 1 }, 'late');
  const session = new Session(
    rex,
    match,
    { preset: 'classic', players: [PERSON] },
    new BotWorker(),
  );
  guard.follow(session);
  session.resume();
  guard.allowsPress(ENTER);
  tap({ session }, 'confirm');
  while (!session.settled) vi.advanceTimersByTime(10);
  expect([100, REACTION_MS].map((ms) => admitsAfter(ms, ENTER))).toEqual([false, true]);
});
