// Each game's files are found by name, so a new game needs no entry here.
import { loadGame } from '../../games/catalogue.ts';
import { loadMessages } from '../../i18n/messages.ts';
import type { Span } from '../canvas.ts';
import type { ColourName } from '../colours.ts';
import type { GameUi, LoadedGame } from '../game-ui.ts';

/** A game as the launcher shows it, before it is loaded. */
export interface LauncherCard {
  readonly accent: ColourName;
  /** An icon of two rows and eight columns. */
  readonly emblem: readonly (readonly Span[])[];
}

const CARDS = import.meta.glob<LauncherCard>('./*/launcher-card.ts', {
  eager: true,
  import: 'launcherCard',
});

export function launcherCardOf(id: string): LauncherCard {
  return CARDS[`./${id}/launcher-card.ts`]!;
}

/** Throws a Problem if the id is unknown. */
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
