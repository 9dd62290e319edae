import type { FrontEnd, ScreenContext } from '../play/screens/front-end.ts';
import type { App } from './app.ts';
import type { LoadedGame } from './game-ui.ts';
import { confirm } from './ui/menu.ts';

/** The context for a game's view model. `more` is what it needs in addition to `FrontEnd`. */
export function contextFor<More>(
  app: App,
  { definition, messages }: LoadedGame,
  more: More,
): ScreenContext<FrontEnd & More> {
  const frontEnd: FrontEnd = {
    notify: (text, options) => app.notify(text, options),
    confirm: (question, note) => confirm(app, question, note),
    prepare: (required) => app.prepare(required),
  };
  return { device: app, definition, messages, frontEnd: { ...frontEnd, ...more } };
}
