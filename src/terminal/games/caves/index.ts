import type { CavesGame } from '../../../games/caves/index.ts';
import type { GameUi } from '../../game-ui.ts';
import { drawBoard } from './board.ts';
import { epilogue } from './epilogue.ts';
import { handleHeldKey, withReachKey } from './holding.ts';
import { caveRow, openFile, PAGES, showPage } from './pages.ts';

export const ui: GameUi<CavesGame> = {
  adapt: withReachKey,
  minSize: () => ({ width: 40, height: 10 }),
  draw: drawBoard,
  handleKeyWithoutRelease: handleHeldKey,
  ringsBell: ({ kind }) => ['exit-opens', 'blast', 'hurry', 'won', 'lost'].includes(kind),
  field: (name, context) => (name === 'cave' ? [caveRow(context)] : []),
  epilogue,
  pages: PAGES,
  showPage,
  open: openFile,
};
