import type { CavesGame, Setup } from '../../../games/caves/rules.ts';
import { choiceOf } from '../../../play/games/caves/next-steps.ts';
import { CaveEnding } from '../../../play/games/caves/screens/cave-ending.ts';
import type { Epilogue, PageContext } from '../../game-ui.ts';
import { watch } from '../../pages/watch.ts';
import { showPage } from './pages.ts';

export function epilogue(context: PageContext<CavesGame>): Epilogue {
  const { app, game, controller } = context;
  return new CaveEnding(app.store, controller, game.messages, {
    notify: (text, options) => app.notify(text, options),
    chooseCave: () => showPage('choose', context),
    async watch(solution) {
      const playedOn = await watch(app, game, solution);
      if (playedOn) controller.startAndRemember(choiceOf(playedOn.setup as Setup));
    },
  });
}
