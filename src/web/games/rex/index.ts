import type { Rex } from '../../../games/rex/index.ts';
import type { GameUi } from '../../game-ui.ts';
import { Board } from './board.tsx';
import { Diagram } from './diagram.tsx';
import { strike } from './sounds.ts';

export const ui: GameUi<Rex> = {
  Board,
  Diagram,
  // The rest of a shot's sounds come from the board, as the balls are seen to meet.
  sounds: strike,
  pad: { 4: 'nudge-left', 5: 'nudge-right' },
};
