import type { Definition } from '../engine/definition.ts';
import { Problem } from '../engine/message.ts';

/** Every game, in the launcher's order. Each is loaded when it is first asked for. */
const GAMES: Record<string, () => Promise<{ definition: Definition }>> = {
  fifteen: () => import('./fifteen/index.ts'),
  pairs: () => import('./pairs/index.ts'),
  pegs: () => import('./pegs/index.ts'),
  rex: () => import('./rex/index.ts'),
  battleship: () => import('./battleship/index.ts'),
  snake: () => import('./snake/index.ts'),
  blocks: () => import('./blocks/index.ts'),
  caves: () => import('./caves/index.ts'),
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

export function checkGameId(id: string): void {
  if (!GAME_IDS.includes(id))
    throw new Problem('unknown-game', { game: id, games: GAME_IDS.join(', ') });
}

/** A game that can play its presets, and other setups once its `loadRest` is done. */
export async function loadPresets(id: string): Promise<Definition> {
  checkGameId(id);
  return (await GAMES[id]!()).definition;
}

/** Throws a Problem at an unknown id. */
export async function loadGame(id: string): Promise<Definition> {
  const definition = await loadPresets(id);
  await definition.loadRest?.();
  return definition;
}
