import { type ArenaRules, MORE_POINTS, type ProtocolRules } from '../../engine/arena.ts';
import { FIRST_CAVE } from './campaign/first.ts';
import { CAMPAIGN } from './campaign/index.ts';
import { rowsOf } from './cave.ts';
import './community/index.ts';
import { symbolsOf } from './elements.ts';
import { WAIT } from './moves.ts';
import type { CavesGame } from './rules.ts';
// Without this, the bundler would split the game's files, and make its first visit larger.
import './index.ts';

export { room } from './room.ts';

export const arena: ArenaRules<CavesGame> = {
  ladder: ['random', 'digger', 'prospector'],
  /** Unless another cave was asked for, the games go through the campaign from cave `number`. */
  deal(setup, deal) {
    if (setup.cave.cells !== FIRST_CAVE.cells) return setup;
    const index = ((setup.number ?? 1) - 1 + deal) % CAMPAIGN.length;
    return { cave: CAMPAIGN[index]!.cave, number: index + 1 };
  },
  cap: () => 20_000,
  scale: () => MORE_POINTS,
  score: ({ view }) => view.score,
};

export const protocol: ProtocolRules<CavesGame> = {
  view: ({ view: { width, height, cells, player, diamonds, quota, exitOpen, ...rest } }) => ({
    width,
    height,
    rows: rowsOf({ width, height, cells: symbolsOf(cells) }),
    miner: [player.cell % width, Math.floor(player.cell / width)],
    diamonds,
    quota,
    exitOpen,
    score: rest.score,
    secondsLeft: rest.secondsLeft ?? null,
  }),
  legal: () => ['u', 'r', 'd', 'l', 'U', 'R', 'D', 'L', WAIT],
  automatic: ({ view }) => (view.fate ? {} : undefined),
  *interpret(action, { view }) {
    // The clock starts with the first move.
    yield view.started ? action : (action ?? WAIT);
  },
};
