import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Match } from '../../engine/match.ts';
import { PERSON } from '../../engine/replay.ts';
import { Session } from '../../play/session.ts';
import { drawn, rowsOf } from './cave.ts';
import './community/index.ts';
import { USUAL_PHYSICS } from './community/physics.ts';
import { symbolsOf } from './elements.ts';
import { definition } from './index.ts';

const STEP = 150;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const sitAt = (...rows) => sitIn({ seconds: 0, ...drawn(rows) });

function sitIn(grid) {
  const cave = { name: 'Test', quota: 9, ...grid };
  const match = new Match(definition.rules, { cave }, 'seed');
  const session = new Session(definition, match, { preset: 'classic', players: [PERSON] }, null);
  session.resume();
  const press = (button) => session.send({ kind: 'press', button });
  const release = (button) => session.send({ kind: 'release', button });
  return {
    session,
    press,
    release,
    tap(button) {
      press(button);
      vi.advanceTimersByTime(5);
      release(button);
    },
    picture: () => rowsOf({ ...session.view, cells: symbolsOf(session.view.cells) }),
  };
}

test('a held key walks one cell in every step, from the first', () => {
  const { session, press } = sitAt('P.......');
  press('right');
  const places = [1, 2, 3, 4, 5].map(() => {
    vi.advanceTimersByTime(STEP);
    return session.view.player.cell;
  });
  expect(places).toEqual([1, 2, 3, 4, 5]);
});

test.each([0, 1, 70, 144, 146, 149])('a 5 ms tap, %i ms into a step, is one step', (offset) => {
  const { session, tap } = sitAt('P.......');
  tap('begin');
  vi.advanceTimersByTime(2 * STEP - 5 + offset);
  tap('right');
  vi.advanceTimersByTime(5 * STEP);
  expect(session.view.player.cell).toBe(1);
});

test('taps within one step are all walked, in their order', () => {
  const { tap, picture } = sitAt('P..', '...');
  for (const button of ['down', 'right', 'up']) tap(button);
  vi.advanceTimersByTime(5 * STEP);
  expect(picture()).toEqual([' @.', '  .']);
});

test('a key that is let go stops the miner at once, even after quick taps', () => {
  const { session, tap, press, release } = sitAt('P............');
  tap('right');
  tap('right');
  press('right');
  vi.advanceTimersByTime(6 * STEP);
  release('right');
  const { cell } = session.view.player;
  vi.advanceTimersByTime(4 * STEP);
  expect([cell, session.view.player.cell]).toEqual([6, 6]);
});

test('the later of two held keys leads, and the earlier takes over again', () => {
  const { press, release, picture } = sitAt('P...', '....');
  press('right');
  vi.advanceTimersByTime(STEP + 20);
  press('down');
  vi.advanceTimersByTime(STEP);
  release('down');
  vi.advanceTimersByTime(STEP);
  expect(picture()).toEqual(['  ..', '. @.']);
});

test('with Shift held an arrow reaches, and without it walks again', () => {
  const { press, release, tap, picture } = sitAt('.Pd');
  press('reach');
  tap('right');
  vi.advanceTimersByTime(STEP);
  expect(picture()).toEqual(['.@ ']);
  release('reach');
  tap('left');
  vi.advanceTimersByTime(STEP);
  expect(picture()).toEqual(['@  ']);
});

test('a swipe is one step', () => {
  const { session } = sitAt('P...');
  session.send({ kind: 'swipe', direction: 'right', from: { x: 0, y: 0 } });
  vi.advanceTimersByTime(4 * STEP);
  expect(session.view.player.cell).toBe(1);
});

test('Esc gives up once, and is then left to the menu', () => {
  const { session, tap } = sitAt('.P.');
  expect(session.ignoresButton('give-up')).toBe(false);
  tap('give-up');
  expect(session.ignoresButton('give-up')).toBe(true);
  tap('right');
  vi.advanceTimersByTime(8 * STEP);
  expect(session.result).toMatchObject({ ending: 'gave-up' });
  expect(session.moves).toBe(1);
});

test('Esc is left to the menu as soon as a stone has fallen on the miner', () => {
  const { session, tap } = sitAt('r', ' ', 'P');
  tap('begin');
  vi.advanceTimersByTime(2 * STEP);
  expect([session.view.fate, session.result]).toEqual(['crushed', undefined]);
  expect(session.ignoresButton('give-up')).toBe(true);
});

test('a click pauses, and a finger does not', () => {
  const { session } = sitAt('P.');
  session.send({ kind: 'point', phase: 'tap', x: 0, y: 0, touch: true });
  expect(session.phase).toBe('playing');
  session.send({ kind: 'point', phase: 'tap', x: 0, y: 0, touch: false });
  expect(session.phase).toBe('paused');
});

test('a look at the whole cave does not start the clock', () => {
  const { session, tap } = sitAt('P.');
  tap('whole');
  expect([session.cursor.whole, session.view.started]).toEqual([true, false]);
  tap('whole');
  expect(session.cursor.whole).toBe(false);
});

test('in a race, Escape and a click end nothing, and no second try is offered', () => {
  const { session, tap, press } = sitAt('P.......');
  session.isRemote = true;
  tap('right');
  press('give-up');
  session.send({ kind: 'point', phase: 'tap', x: 0, y: 0 });
  vi.advanceTimersByTime(3 * STEP);
  expect([session.view.fate, session.phase]).toEqual([undefined, 'playing']);
  expect(session.ignoresButton('give-up')).toBe(true);
  expect(session.help.map(({ id }) => id)).toEqual(['help-walk', 'help-reach', 'button-whole']);
});

const community = (rows, more) =>
  sitIn({ seconds: 99, ...drawn(rows), physics: { ...USUAL_PHYSICS, frameMs: STEP, ...more } });

test.each([
  [true, ['W ..', 'W. .', 'W. .', 'W..@']],
  [false, ['W @.', 'W...', 'W...', 'W...']],
])(
  'a diagonal key, or two held arrows, walk diagonally if the cave allows (%s)',
  (diagonals, rows) => {
    const { tap, press, picture } = community(['W@..', 'W...', 'W...', 'W...'], { diagonals });
    tap('down-right');
    vi.advanceTimersByTime(STEP);
    if (diagonals) press('down');
    press('right');
    vi.advanceTimersByTime(diagonals ? 2 * STEP : STEP);
    expect(picture()).toEqual(rows);
  },
);

test('giving up one of several players leaves the others to be played', () => {
  const { session, tap, picture } = community(['W@W@.W']);
  for (const button of ['give-up', 'right']) {
    tap(button);
    vi.advanceTimersByTime(STEP);
  }
  expect([session.view.fate, picture()[0].slice(3)]).toEqual([undefined, ' @W']);
});
