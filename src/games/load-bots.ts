import type { BotModule } from '../engine/bot.ts';

/**
 * Loads a game's `bots.ts`, which exists if its definition has `bots`. This is not in the
 * catalogue, so that the page's worker fetches the bots and nothing else.
 */
export async function loadBots(game: string): Promise<BotModule> {
  return ((await import(`./${game}/bots.ts`)) as { botModule: BotModule }).botModule;
}
