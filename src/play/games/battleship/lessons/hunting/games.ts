import { range } from '../../../../../engine/grid.ts';
import { Match } from '../../../../../engine/match.ts';
import { sum } from '../../../../../engine/sum.ts';
import { rules } from '../../../../../games/battleship/rules.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import { gunner, SEED } from './battle.ts';
import { SETUP } from './position.ts';
import { type Hunter, HUNTERS, type Scene, type Tallies } from './scene.ts';

export const GAMES = 1000;
/** A frame has so many games. The Admiral thinks so long that it plays only one of them. */
const ROUND = 10;
const NO_WATERS = { marks: [], ships: [], sunk: [], isReady: true };

/** How many of a tally's games took at most so many shots. */
export function gamesWithin(tally: readonly number[], shots = Infinity): number {
  return sum(tally.slice(0, shots + 1));
}

export function meanOf(tally: readonly number[]): number {
  return Math.round(sum(tally.map((games, shots) => games * shots)) / Math.max(1, sum(tally)));
}

function shotsNeeded(hunter: Hunter, deal: number): number {
  const match = new Match(rules, SETUP, `${SEED}/${deal}`);
  for (const shoot = gunner(hunter, match); !match.result;) shoot();
  return match.log.length;
}

function frameOf(tallies: Tallies, games: number): Frame<Scene> {
  const means = Object.fromEntries(HUNTERS.map((hunter) => [hunter, meanOf(tallies[hunter])]));
  return {
    scene: { waters: NO_WATERS, tallies: structuredClone(tallies) },
    say: { id: 'say-games', values: { ...means, games } },
  };
}

/** The computers sink random fleets. The first frame is from before any game. */
export function* gamesTrace(games: number): Generator<Frame<Scene>> {
  const empty = (): number[] => range(SETUP.width * SETUP.height + 1).map(() => 0);
  const tallies = { lucky: empty(), logician: empty(), admiral: empty() };
  yield frameOf(tallies, 0);
  for (let deal = 1; deal <= games; deal++) {
    const endsRound = deal % ROUND === 0;
    for (const hunter of HUNTERS)
      if (hunter !== 'admiral' || endsRound) tallies[hunter][shotsNeeded(hunter, deal)]!++;
    if (endsRound) yield frameOf(tallies, deal);
  }
}
