import type { GameTypes } from '../engine/game.ts';
import type { Replay } from '../engine/replay.ts';
import { GameController } from '../play/game-controller.ts';
import { dailyRequest, startRequested } from '../play/screens/match-request.ts';
import type { App } from './app.ts';
import type { LoadedGame, PageContext } from './game-ui.ts';
import { chooseLevel } from './pages/course.ts';
import { showLocalMatch } from './pages/local-match.ts';
import { watch } from './pages/watch.ts';

/** Plays a game until the player leaves it. `begin` starts a match; by default the saved one. */
export async function playGame(
  app: App,
  game: LoadedGame,
  begin = ({ controller }: PageContext<GameTypes>): void | Promise<void> =>
    controller.resumeSaved(),
): Promise<void> {
  app.backend.claim(app.store.profile, game.id);
  const context = { app, game, controller: await GameController.open(game.definition, app) };
  try {
    await begin(context);
  } catch (error) {
    context.controller.close();
    throw error;
  }
  await showLocalMatch(context);
}

export function playDaily(app: App, game: LoadedGame, day?: string): Promise<void> {
  return playGame(app, game, async ({ controller }) =>
    startRequested(controller, await dailyRequest(game.definition, day), async () => true),
  );
}

/** Lists a game's levels, and plays the one that is picked. */
export async function playCourse(app: App, game: LoadedGame): Promise<void> {
  const choice = await chooseLevel(app, game);
  if (!choice) return;
  await playGame(app, game, ({ controller }) =>
    startRequested(controller, { choice, seed: undefined }, async () => true),
  );
}

/** Shows a replay, then starts the game from it if the player chooses to play. */
export async function watchReplay(
  app: App,
  { game, replay }: { game: LoadedGame; replay: Replay },
): Promise<void> {
  const toPlay = await watch(app, game, replay);
  if (toPlay) await playGame(app, game, ({ controller }) => controller.adopt(toPlay));
}
