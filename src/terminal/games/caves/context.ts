import type { CavesGame } from '../../../games/caves/rules.ts';
import { showingProblems } from '../../../play/screens/front-end.ts';
import type { App } from '../../app.ts';
import { contextFor } from '../../front-end.ts';
import type { LoadedGame } from '../../game-ui.ts';

/** What the chooser and the editor need. Neither touches the saved game. */
export interface Context {
  readonly app: App;
  readonly game: LoadedGame<CavesGame>;
}

/** Runs the action of a key or click, and shows any Problem that it throws as a notice. */
export async function attempt({ app, game }: Context, work: () => unknown): Promise<void> {
  await showingProblems(contextFor(app, game, {}), work);
  app.redraw();
}
