import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Match } from '../engine/match.ts';
import { parseReplay } from '../engine/replay-file.ts';
import { PERSON, replayOf, restore } from '../engine/replay.ts';
import { loadGame } from '../games/catalogue.ts';
import { definition as pegs } from '../games/pegs/index.ts';
import { definition as snake } from '../games/snake/index.ts';
import stored from '../games/snake/playthroughs/classic-v1.json?raw';
import { loadMessages } from '../i18n/messages.ts';
import { headline } from '../i18n/wording.ts';
import { Playback } from './playback.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a real-time replay plays at its speed to the recorded end, and stops', () => {
  const replay = parseReplay(stored);
  const playback = new Playback(snake, replay);
  playback.speed = 2;
  playback.toggle();
  vi.advanceTimersByTime(replay.time / 2 - 100);
  expect(playback.result).toBeUndefined();
  vi.advanceTimersByTime(2000);
  expect(playback.view).toEqual(restore(snake.rules, replay).view(0));
  expect([playback.running, vi.getTimerCount()]).toEqual([false, 0]);
});

test('scrubbing shows what playing showed, and makes no sound', () => {
  const playback = new Playback(snake, parseReplay(stored));
  playback.toggle();
  vi.advanceTimersByTime(2500);
  playback.sync();
  playback.toggle();
  const seen = structuredClone(playback.view);
  const heard = vi.fn();
  playback.events.on('event', heard);
  for (const position of [Infinity, 0, 2500]) playback.seek(position);
  expect(playback.view).toEqual(seen);
  expect(heard).not.toHaveBeenCalled();
});

test('a long think is cut short, and steps go move by move', () => {
  const match = new Match(pegs.rules, pegs.presets.classic, '');
  for (const jump of ['e3-e5', 'e6-e4', 'c5-e5']) {
    match.advanceTo(match.time + 60_000);
    match.act(0, jump);
  }
  const playback = new Playback(pegs, replayOf(match, { preset: 'classic', players: [PERSON] }));
  expect(playback.length).toBeLessThan(5000);
  const jumpsAfter = (by) => {
    playback.step(by);
    return playback.view.events.length;
  };
  expect([1, 1, 1, -1, -1, -1, -1].map(jumpsAfter)).toEqual([1, 2, 3, 2, 1, 0, 0]);
});

const PLAYTHROUGHS = import.meta.glob('../games/*/playthroughs/*.json', {
  eager: true,
  import: 'default',
});

test.each(Object.entries(PLAYTHROUGHS))(
  'a seek to the end of %s reaches its result',
  async (_file, replay) => {
    const playback = new Playback(await loadGame(replay.game), replay);
    playback.seek(playback.length);
    expect(playback.result).toEqual(replay.result);
  },
);

test('a replay calls nobody "You", since a friend may be watching', async () => {
  const replay = PLAYTHROUGHS['../games/rex/playthroughs/classic-v1.json'];
  const players = [PERSON, 'novice'];
  const { matchInfo } = new Playback(await loadGame('rex'), { ...replay, players });
  const result = { ...replay.result, winners: [0] };
  expect(headline(await loadMessages(), matchInfo.players, result)).toBe('Player 1 wins');
});

test('a bot’s note is shown on the position that it is about, long enough to read', () => {
  const match = new Match(pegs.rules, pegs.presets.english, 'notes');
  const notes = ['first', 'second'].map((say, entries) => {
    match.act(0, match.legal(0)[0]);
    return { entries, time: 0, seat: 0, say };
  });
  const replay = replayOf(match, { preset: 'english', players: ['bot.py'] });
  const playback = new Playback(pegs, { ...replay, notes });
  playback.toggle();
  vi.advanceTimersByTime(500);
  expect(playback.notes).toEqual([notes[0]]);
  playback.step(1);
  expect(playback.notes).toEqual([notes[1]]);
  playback.step(1);
  expect(playback.notes).toEqual([]);
});
