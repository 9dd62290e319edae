// The thread in which the rooms' searching bots think.
import type { FairBot } from '../../engine/bot.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Seating } from '../../engine/player.ts';
import { loadBots } from '../../games/load-bots.ts';

/** A bot that has been forgotten joins again, since it can start from any view. */
const MOST_REMEMBERED = 2000;

export interface BotTurn {
  /** It is the same for all the turns of one seat in one match. */
  readonly id: number;
  readonly game: string;
  readonly bot: string;
  readonly seating: Seating;
  readonly view: GameTypes['view'];
}

const choosers = new Map<number, ReturnType<FairBot['join']>>();

export default async function choose({ id, game, bot, seating, view }: BotTurn): Promise<unknown> {
  if (!choosers.has(id)) {
    if (choosers.size === MOST_REMEMBERED) choosers.delete(choosers.keys().next().value!);
    choosers.set(id, ((await loadBots(game)).bots[bot] as FairBot).join(seating));
  }
  return choosers.get(id)!(view);
}
