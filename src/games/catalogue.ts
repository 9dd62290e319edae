import type { Definition } from '../engine/definition.ts';
import { Problem } from '../engine/message.ts';

/**
 * Every game, in the launcher's order. Each is loaded when it is first asked for. Naming the export
 * at once spares a first visit the bundler's code for whole modules.
 */
const GAMES: Record<string, () => Promise<Definition>> = {
  fifteen: () => import('./fifteen/index.ts').then((game) => game.definition),
  pairs: () => import('./pairs/index.ts').then((game) => game.definition),
  pegs: () => import('./pegs/index.ts').then((game) => game.definition),
  rex: () => import('./rex/index.ts').then((game) => game.definition),
  battleship: () => import('./battleship/index.ts').then((game) => game.definition),
  snake: () => import('./snake/index.ts').then((game) => game.definition),
  blocks: () => import('./blocks/index.ts').then((game) => game.definition),
  caves: () => import('./caves/index.ts').then((game) => game.definition),
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

export function checkGameId(id: string): void {
  if (!GAME_IDS.includes(id))
    throw new Problem('unknown-game', { game: id, games: GAME_IDS.join(', ') });
}

/** A game that can play its presets, and other setups once its `loadRest` is done. */
export async function loadPresets(id: string): Promise<Definition> {
  checkGameId(id);
  return await GAMES[id]!();
}

/** Throws a Problem at an unknown id. */
export async function loadGame(id: string): Promise<Definition> {
  const definition = await loadPresets(id);
  await definition.loadRest?.();
  return definition;
}
