import { Match } from '../src/engine/match.ts';
import { PERSON, replayOf } from '../src/engine/replay.ts';
import { drawn } from '../src/games/caves/cave.ts';
import { rules } from '../src/games/caves/rules.ts';
import { parseMoves } from '../src/games/caves/runs.ts';
import { linkTo } from '../src/play/sharing.ts';
import { expect } from './fixtures.ts';

export const STEP_MS = 150;
const KEYS = { u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown', l: 'ArrowLeft', '.': 'Enter' };

/** Opens a classic cave from its picture, with the clock taken. */
export async function enterCave(player, rows, quota = 1) {
  const cave = { name: 'Pit', quota, seconds: 0, ...drawn(rows) };
  const match = new Match(rules, { cave, set: 'Tests' }, 'seed');
  await player.takeClock();
  const link = await linkTo(replayOf(match, { preset: 'classic', players: [PERSON] }), 'play');
  await player.page.goto(`/${link}`);
  await player.seated();
}

/** Presses one key in each step, skipping the frames between. */
export async function dig(player, moves, stepMs = STEP_MS) {
  for (const move of parseMoves(moves)) {
    const key = KEYS[move.toLowerCase()];
    await player.press(/[A-Z]/.test(move) ? `Shift+${key}` : key);
    await player.page.clock.fastForward(stepMs);
  }
}

export function expectMinerAt({ page }, column, row) {
  return expect(page.locator('.caves-space canvas')).toHaveAccessibleName(
    `The cave. You are in column ${column}, row ${row}.`,
  );
}
