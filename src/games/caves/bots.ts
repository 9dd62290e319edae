import type { BotContext, BotModule, FairBot } from '../../engine/bot.ts';
import { Digger } from './bots/digger.ts';
import { Model } from './bots/model.ts';
import { Prospector } from './bots/prospector.ts';
import { isGrown } from './elements.ts';
import { type Move, WAIT } from './moves.ts';
import type { Play } from './play.ts';
import type { CavesGame } from './rules.ts';

interface Miner {
  /** `isAsExpected` is false if the cave is not as the miner's last move should have left it. */
  move(play: Play, isAsExpected: boolean): Move;
}

function botOf(create: (context: BotContext<CavesGame>) => Miner): FairBot<CavesGame> {
  return {
    join(context) {
      const model = new Model(context.setup.cave);
      const miner = create(context);
      return (view) => {
        // A move that is queued already decides the next step.
        if (view.fate || view.queued > 0) return undefined;
        const isAsExpected = model.follow(view);
        const hasHatched = isGrown(view.cells[view.player.cell]!);
        return model.expect(hasHatched ? miner.move(model.play, isAsExpected) : WAIT);
      };
    },
  };
}

export const botModule = {
  bots: {
    digger: botOf(({ setup }) => new Digger(setup.cave)),
    prospector: botOf(({ rng }) => new Prospector(rng)),
  },
} satisfies BotModule<CavesGame>;
