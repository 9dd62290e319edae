import type { CavesGame } from '../../../games/caves/rules.ts';
import type { GameUi } from '../../game-ui.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Board } from './board/board.tsx';
import { Epilogue } from './epilogue.tsx';
import { sounds } from './sounds.ts';

export const ui: GameUi<CavesGame> = {
  Board,
  Epilogue,
  sounds,
  fields: { cave: lazy(() => import('./chooser/cave-field.tsx')) },
  pad: { 0: 'reach', 1: 'reach', 2: 'whole', 3: 'retry', 5: 'reach', 8: 'give-up' },
  pages: {
    edit: () => import('./editor/page.tsx'),
    try: () => import('./editor/shared-cave.tsx'),
    choose: () => import('./chooser/choose-page.tsx'),
    open: () => import('./chooser/open-page.tsx'),
    library: () => import('./chooser/library-page.tsx'),
    set: () => import('./chooser/set-page.tsx'),
  },
};
