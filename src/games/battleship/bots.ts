import type { BotModule } from '../../engine/bot.ts';
import { admiral, hint } from './bots/admiral/index.ts';
import { lightBots } from './light-bots.ts';
import type { Battleship } from './rules.ts';

const { lucky, logician, cheater } = lightBots;

export const botModule: BotModule<Battleship> = {
  bots: { lucky, logician, admiral, cheater },
  hint,
  async review(replay, seat, searchContext) {
    // A review replays the match, so it brings the rules and the engine, which the bots do without.
    const { review } = await import('./bots/review.ts');
    return review(replay, seat, searchContext, botModule.bots);
  },
};
