import type { Bot, BotModule } from '../engine/bot.ts';
import { lookUp } from '../engine/definition.ts';
import { Problem } from '../engine/message.ts';

/**
 * Loads a game's `bots.ts`, which exists if its definition has `bots`. This is not in the
 * catalogue, so that the page's worker fetches the bots and nothing else.
 */
export async function loadBots(game: string): Promise<BotModule> {
  return ((await import(`./${game}/bots.ts`)) as { botModule: BotModule }).botModule;
}

/**
 * Loads one bot. A game whose usual opponent needs little code has that in a `light-bots.ts`, which
 * spares a first visit the rest. Throws a Problem at an unknown id.
 */
export async function loadBot(game: string, id: string): Promise<Bot> {
  const modules = import.meta.glob<BotModule['bots']>('./*/light-bots.ts', { import: 'lightBots' });
  const light = lookUp((await modules[`./${game}/light-bots.ts`]?.()) ?? {}, id);
  if (light) return light;
  const { bots } = await loadBots(game);
  const bot = lookUp(bots, id);
  if (!bot) throw new Problem('unknown-bot', { bot: id, bots: Object.keys(bots).join(', ') });
  return bot;
}
