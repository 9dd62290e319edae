import type { CavesGame } from '../../../games/caves/index.ts';
import type { GameUi } from '../../game-ui.ts';
import { drawBoard } from './board.ts';
import { epilogue } from './epilogue.ts';
import { walkBy, withReachKey } from './holding.ts';
import { caveRow, openFile, PAGES, visit } from './pages.ts';

export const ui: GameUi<CavesGame> = {
  adapt: withReachKey,
  least: () => ({ width: 40, height: 10 }),
  draw: drawBoard,
  tap: walkBy,
  ringsBell: ({ kind }) => ['exit-opens', 'blast', 'hurry', 'won', 'lost'].includes(kind),
  field: (name, context) => (name === 'cave' ? [caveRow(context)] : []),
  epilogue,
  pages: PAGES,
  visit,
  open: openFile,
};
