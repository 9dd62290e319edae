// The page finds each game's files by their names, so a new game needs no line here.
import type { ComponentType } from 'preact';
import type { FileKind } from '../../engine/file-kind.ts';
import { checkGameId, loadPresets } from '../../games/catalogue.ts';
import { loadMessages } from '../../i18n/messages.ts';
import type { GameUi, LoadedGame } from '../game-ui.ts';

/** The files that a game's page `open` takes: by their content, or else by their name. */
export interface FileTypes {
  readonly kinds: readonly FileKind[];
  readonly names: RegExp;
}

const UIS = import.meta.glob<GameUi>('./*/index.ts', { import: 'ui' });
const MINIATURES = import.meta.glob<ComponentType>('./*/miniature.tsx', {
  eager: true,
  import: 'Miniature',
});
const FILE_TYPES = import.meta.glob<FileTypes>('./*/file-types.ts', {
  eager: true,
  import: 'fileTypes',
});

/** The content of an SVG picture of 160 × 100, which the launcher shows before a game is loaded. */
export function miniatureOf(id: string): ComponentType {
  return MINIATURES[`./${id}/miniature.tsx`]!;
}

export function fileTypesOf(id: string): FileTypes | undefined {
  return FILE_TYPES[`./${id}/file-types.ts`];
}

/**
 * Fetches a game's rules, drawing and texts at the same time. Throws a Problem at an unknown id.
 * Setups from elsewhere than its presets also need its `loadRest`.
 */
export async function loadGameUi(id: string): Promise<LoadedGame> {
  checkGameId(id);
  const [definition, ui, messages] = await Promise.all([
    loadPresets(id),
    UIS[`./${id}/index.ts`]!(),
    loadMessages(id),
  ]);
  return { id, definition, ui, messages };
}
