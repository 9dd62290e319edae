import type { CavesGame } from '../../../games/caves/index.ts';
import type { Screen } from '../../screen.ts';
import { drawBoard } from './board.ts';
import { epilogue } from './epilogue.ts';
import { walkBy, withReachKey } from './holding.ts';
import { caveRow, openFile, PAGES, visit } from './pages.ts';

export const screen: Screen<CavesGame> = {
  catalogues: ['file-kinds', 'caves-files', 'caves-campaign', 'caves-chooser', 'caves-editor'],
  adapt: withReachKey,
  least: () => ({ width: 40, height: 10 }),
  draw: drawBoard,
  tap: walkBy,
  rings: ({ kind }) => ['exit-opens', 'blast', 'hurry', 'won', 'lost'].includes(kind),
  field: (name, context) => (name === 'cave' ? [caveRow(context)] : []),
  epilogue,
  pages: PAGES,
  visit,
  open: openFile,
};
