import type { Battleship } from '../../../games/battleship/index.ts';
import type { Screen } from '../../screen.ts';
import { Board } from './board.tsx';
import { SOUNDS } from './sounds.ts';

export const screen: Screen<Battleship> = {
  Board,
  sounds: ({ kind, seat }, { people }) =>
    kind === 'ready' && !people.includes(seat) ? [] : SOUNDS[kind],
  fields: { fleet: () => import('./fleet-field.tsx') },
  review: () => import('./review.tsx'),
  pages: { tournament: () => import('./tournament/page.tsx') },
  pad: { 2: 'next', 3: 'turn', 4: 'shuffle', 5: 'next' },
};
