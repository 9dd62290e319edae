// What is particular to each game on the way through its screens.
import { nameOf } from '../../src/games/battleship/chart.ts';
import { enter, IN_PLAY } from './run.ts';

const BOARD = '.playfield';
const SHOOT = enter('[data-button=confirm]');
/** The curtain is down, and nothing of a fleet is to be seen or heard. */
const curtain = (player) => new RegExp(`^(?![^]*(Carrier|[▟▶]))[^]*Over to Player ${player}`);

async function pauseAndResume(run) {
  await run.twice({ key: 'p', target: 'Pause' }, /Paused/);
  await run.twice(enter('Resume'), IN_PLAY);
  await run.hasMoves(0);
}

/**
 * `last` is the input that a player sends over and over through the end. `arrive` leads from
 * `opening` to the board, and `play` goes through the changes of screen within a new game.
 */
export const GAMES = {
  fifteen: {
    preset: 'classic',
    async play(run) {
      await run.twice(enter(BOARD), /Moves\s+0/);
      await run.hasMoves(1);
    },
  },
  pairs: {
    preset: 'traditional',
    changes: { players: 1, width: 4, height: 3 },
    async play(run) {
      await run.twice(enter('.playing-card:nth-child(1)'), IN_PLAY);
      await run.hasMoves(1);
      await run.once({ key: 'ArrowRight' });
      await run.twice(enter('.playing-card:nth-child(2)'), /No pair|A pair/);
      await run.hasMoves(2);
    },
  },
  pegs: { preset: 'english', play: (run) => run.hasMoves(0) },
  rex: {
    preset: 'classic',
    changes: { players: 1, target: 300 },
    last: SHOOT,
    async play(run) {
      await run.twice(SHOOT, /Shots\s+1/);
      // The first of these hurries the balls, so the next come just after they have stopped.
      await run.twice(SHOOT, /Shots\s+1/);
      await run.hasMoves(1);
    },
  },
  battleship: {
    preset: 'standard',
    endKeys: ({ replay, undone }) => [
      ...nameOf(replay.setup, undone[0][0][2]).toLowerCase(),
      'Enter',
    ],
    opening: curtain('\\d'),
    async arrive(run) {
      await run.twice(enter('I am ready'), /fleet/);
    },
    async play(run) {
      for (const next of [2, 1]) {
        await run.twice(enter('I am ready'), /Carrier/);
        await run.twice(enter('Ready'), curtain(next));
      }
      await run.twice(enter('I am ready'), /fleet/);
      await run.hasMoves(2);
      await run.once({ key: 'ArrowDown' });
      await run.through(enter('[data-under-fire]'), curtain(2));
      await run.hasMoves(3);
    },
  },
  snake: {
    preset: 'garden',
    changes: { width: 10, height: 10 },
    endKeys: () => ['ArrowUp'],
    play: pauseAndResume,
  },
  blocks: {
    preset: 'modern',
    last: { key: ' ', target: BOARD },
    endKeys: () => Array(20).fill(' '),
    play: pauseAndResume,
  },
  caves: {
    preset: 'classic',
    last: enter('.caves-pad'),
    pauseKey: 'p',
    endKeys: () => ['ArrowUp', 'Escape'],
    watch: 'Watch a solution',
    play: pauseAndResume,
  },
};
