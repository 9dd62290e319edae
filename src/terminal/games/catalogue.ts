// The terminal finds each game's files by their names, so a new game needs no line here.
import { loadGame } from '../../games/catalogue.ts';
import { loadMessages } from '../../i18n/messages.ts';
import type { Span } from '../canvas.ts';
import type { ColourName } from '../colours.ts';
import type { GameUi, LoadedGame } from '../game-ui.ts';

/** A game as the launcher shows it, before it is loaded. */
export interface LauncherCard {
  readonly accent: ColourName;
  /** A picture of two rows and eight columns. */
  readonly emblem: readonly (readonly Span[])[];
}

const CARDS = import.meta.glob<LauncherCard>('./*/launcher-card.ts', {
  eager: true,
  import: 'launcherCard',
});

export function launcherCardOf(id: string): LauncherCard {
  return CARDS[`./${id}/launcher-card.ts`]!;
}

/** Throws a Problem at an unknown id. */
export async function loadGameUi(id: string): Promise<LoadedGame> {
  const game = await loadGame(id);
  const { ui } = (await import(`./${id}/index.ts`)) as { ui: GameUi };
  const presets = ui.preset
    ? { [ui.preset]: game.presets[ui.preset]!, ...game.presets }
    : game.presets;
  const definition = { ...(ui.adapt?.(game) ?? game), presets };
  return {
    id,
    accent: launcherCardOf(id).accent,
    definition,
    ui,
    messages: await loadMessages(id),
  };
}
