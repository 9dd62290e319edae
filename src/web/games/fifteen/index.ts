import type { Fifteen } from '../../../games/fifteen/index.ts';
import type { Sound } from '../../audio.ts';
import type { GameUi } from '../../game-ui.ts';
import { Board } from './board.tsx';
import { TypedBoard } from './typed-board.tsx';

const KNOCK: Sound = { hz: 210, shape: 'triangle', fadeMs: 45, slide: -3, buzzMs: 6 };

const SOUNDS: Record<Fifteen['view']['events'][number]['kind'], Sound[]> = {
  slide: [KNOCK],
  home: [KNOCK, { hz: 660, volume: 0.2, fadeMs: 110 }],
  stop: [{ hz: 440, shape: 'triangle', fadeMs: 140 }],
};

export const ui: GameUi<Fifteen> = {
  Board,
  tips: ({ setup, view: { scrambling }, prefs }) => [
    setup.deal === 'walk' && { id: 'tip-classic-1', isDue: scrambling },
    { id: 'tip-1', isDue: !scrambling, values: { moved: prefs.arrows } },
    { id: 'tip-2', isDue: !scrambling },
  ],
  sounds: ({ kind }) => SOUNDS[kind],
  fields: { tiles: TypedBoard },
  pages: { pictures: () => import('./pictures-page.tsx') },
  morePages: ['pictures'],
};
