import type { Rex } from '../../../games/rex/index.ts';
import type { GameUi } from '../../game-ui.ts';
import { Board } from './board.tsx';
import { Diagram } from './diagram.tsx';
import { strike } from './sounds.ts';

export const ui: GameUi<Rex> = {
  Board,
  Diagram,
  // The board plays a shot's other sounds, in time with the collisions on screen.
  sounds: strike,
  pad: { 4: 'nudge-left', 5: 'nudge-right' },
};
