import type { Battleship } from '../../../games/battleship/index.ts';
import type { GameUi } from '../../game-ui.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Board } from './board.tsx';
import { SOUNDS } from './sounds.ts';

export const ui: GameUi<Battleship> = {
  Board,
  tips: ({ setup, view, viewer }) => [
    setup.players > 1 && {
      id: 'tip-1',
      isDue: viewer !== 'spectator' && !view.waters[viewer]!.isReady,
    },
    { id: 'tip-2', isDue: view.phase === 'battle' },
  ],
  sounds: ({ kind, seat }, { people }) =>
    kind === 'ready' && !people.includes(seat) ? [] : SOUNDS[kind],
  fields: { fleet: lazy(() => import('./fleet-field.tsx')) },
  Review: lazy(() => import('./review.tsx')),
  pad: { 2: 'next', 3: 'turn', 4: 'shuffle', 5: 'next' },
};
