import type { Pairs } from '../../../games/pairs/index.ts';
import { type Sound, tune } from '../../audio.ts';
import type { GameUi } from '../../game-ui.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Board } from './board.tsx';
import { MissedMost } from './missed-most.tsx';

const FLIP: Sound = { shape: 'noise', volume: 0.18, attackMs: 15, fadeMs: 50, muffleHz: 2200 };

const SOUNDS: Record<Pairs['view']['events'][number]['kind'], Sound[]> = {
  mark: [{ hz: 520, volume: 0.3, fadeMs: 50 }],
  unmark: [{ hz: 390, volume: 0.3, fadeMs: 50 }],
  turn: [FLIP],
  miss: [FLIP, { hz: 233, shape: 'triangle', volume: 0.25, fadeMs: 160, delayMs: 200 }],
  match: [FLIP, ...tune([659, 988], 90, { volume: 0.35, delayMs: 160, buzzMs: 10 })],
};

export const ui: GameUi<Pairs> = {
  Board,
  tips: ({ setup, people }) =>
    setup.style === 'classic'
      ? [{ id: 'tip-1' }, { id: 'tip-2' }, { id: 'tip-3' }]
      : [
          { id: 'tip-traditional-1' },
          // Only for local players: after a miss, a bot or a remote player turns the next card.
          people.length === setup.players && { id: 'tip-traditional-2' },
        ],
  sounds: ({ kind }) => SOUNDS[kind],
  Epilogue: MissedMost,
  fields: { deck: lazy(() => import('./deck-field.tsx')) },
  pages: { deck: () => import('./deck-page.tsx') },
};
