// Aids for designing the campaign's caves, which are numbered from 1:
//   node scripts/run.js scripts/cave-design.ts route 1 '12,6 *10 X'   moves for an outline of a run
//   node scripts/run.js scripts/cave-design.ts without 9 slip         a win that shuns the idea
import { CAMPAIGN } from '../src/games/caves/campaign/index.ts';
import { type Cave, rowsOf } from '../src/games/caves/cave.ts';
import { symbolsOf } from '../src/games/caves/elements.ts';
import { spellMoves } from '../src/games/caves/runs.ts';
import { movesTo } from '../src/games/caves/testing/explorer.ts';
import { search } from '../src/games/caves/testing/search.ts';
import type { Happening } from '../src/games/caves/world.ts';
import { route } from './cave-route.ts';

const MOST_POSITIONS = 100_000;
const IDEAS: readonly Happening[] = ['dig', 'push', 'kick', 'suck', 'slip', 'blast'];

function showRoute(cave: Cave, outline: string): void {
  const { end, stuckAt } = route(cave, outline);
  console.log(rowsOf({ ...cave, cells: symbolsOf(end.cells) }).join('\n'));
  console.log(spellMoves(movesTo(end)));
  console.log(stuckAt ? `Stuck at ${stuckAt}.` : `${end.diamonds} of ${cave.quota} diamonds.`);
}

function showShortcut(cave: Cave, never: Happening[]): void {
  const found = search(cave, { never, mostPositions: MOST_POSITIONS, isRough: true });
  console.log(Array.isArray(found) ? spellMoves(found) : 'No such win was found.');
}

const [command, number, ...words] = process.argv.slice(2);
const cave = CAMPAIGN[Number(number) - 1]?.cave;
const never = IDEAS.filter((idea) => words.includes(idea));
if (cave && command === 'route' && words.length > 0) {
  showRoute(cave, words.join(' '));
} else if (cave && command === 'without' && never.length === words.length) {
  showShortcut(cave, never);
} else {
  console.error(`Give "route CAVE OUTLINE", or "without CAVE" and any of: ${IDEAS.join(', ')}.`);
  process.exitCode = 2;
}
