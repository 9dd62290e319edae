import type { Pegs } from '../../../games/pegs/index.ts';
import type { GameUi } from '../../game-ui.ts';
import { Board } from './board.tsx';
import { Diagram } from './diagram.tsx';
import { Vacancy } from './vacancy.tsx';

export const ui: GameUi<Pegs> = {
  Board,
  Diagram,
  sounds: () => [
    { hz: 330, volume: 0.3, slide: 5, fadeMs: 90 },
    { hz: 190, shape: 'triangle', fadeMs: 50, delayMs: 170, buzzMs: 8 },
    { hz: 620, volume: 0.15, slide: -4, fadeMs: 120, delayMs: 480 },
  ],
  fields: { vacancy: Vacancy },
  pages: { draw: () => import('./draw-page.tsx') },
};
