import type { App } from '../app.ts';
import type { LoadedGame } from '../game-ui.ts';
import { pager } from '../ui/pager.ts';
import { rulesLines } from './rules.ts';

export function showRules(app: App, game: LoadedGame): Promise<void> {
  const page = {
    ...game,
    keysOf: (layout: string) => app.settings.keysOf(game.definition, layout),
  };
  return pager(app, game.messages.text(`game-${game.id}`), game.accent, (width) =>
    rulesLines(page, width),
  );
}
