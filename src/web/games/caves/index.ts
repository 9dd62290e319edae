import { h } from 'preact';
import type { CavesGame } from '../../../games/caves/rules.ts';
import type { FieldProps, GameUi } from '../../game-ui.ts';
import { Lazy } from '../../ui/lazy.tsx';
import { Board } from './board/board.tsx';
import { Epilogue } from './epilogue.tsx';
import { sounds } from './sounds.ts';

const loadCaveField = (): Promise<typeof import('./chooser/cave-field.tsx')> =>
  import('./chooser/cave-field.tsx');

export const ui: GameUi<CavesGame> = {
  Board,
  Epilogue,
  sounds,
  fields: { cave: (props) => h(Lazy<FieldProps<CavesGame>>, { load: loadCaveField, props }) },
  pad: { 0: 'reach', 1: 'reach', 2: 'whole', 3: 'retry', 5: 'reach', 8: 'give-up' },
  pages: {
    edit: () => import('./editor/page.tsx'),
    try: () => import('./editor/shared-cave.tsx'),
    choose: () => import('./chooser/choose-page.tsx'),
    open: () => import('./chooser/open-page.tsx'),
    set: () => import('./chooser/set-page.tsx'),
  },
};
