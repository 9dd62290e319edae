import type { BlocksGame } from '../../../games/blocks/index.ts';
import { isStudy } from '../../../games/blocks/practice.ts';
import type { GameUi } from '../../game-ui.ts';
import { Board } from './board.tsx';
import { Epilogue } from './epilogue.tsx';
import { sounds } from './sounds.ts';

export const ui: GameUi<BlocksGame> = {
  Board,
  tips({ setup }) {
    const { style, wells } = setup;
    if (isStudy(setup)) return [{ id: 'tip-practice-1' }];
    if (style !== 'modern') return [{ id: `tip-${style}-1` }];
    const topic = wells > 2 ? 'tip-party' : wells > 1 ? 'tip-versus' : 'tip';
    return [{ id: `${topic}-1` }, { id: `${topic}-2` }];
  },
  sounds,
  Epilogue,
  pages: { position: () => import('./practice/position-page.tsx') },
  pad: { 0: 'cw', 1: 'ccw', 2: 'hold', 3: 'flip', 4: 'hold', 5: 'hold', 7: 'target', 8: 'retry' },
};
