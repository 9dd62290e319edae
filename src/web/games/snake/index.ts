import type { SnakeGame } from '../../../games/snake/index.ts';
import { tune } from '../../audio.ts';
import type { GameUi } from '../../game-ui.ts';
import { Board } from './board.tsx';

const SCALE = [392, 440, 494, 587, 659];

export const ui: GameUi<SnakeGame> = {
  Board,
  pages: { draw: () => import('./draw-page.tsx') },
  tips: ({ setup, view, day }) =>
    setup.snakes === 1
      ? [
          { id: 'tip-1', isDue: !view.started },
          { id: 'tip-2' },
          // Not in the daily challenge, where the autopilot would spoil the result.
          day === undefined && { id: 'tip-3' },
        ]
      : setup.snakes > 2
        ? [{ id: 'tip-party-1', isDue: !view.started }, { id: 'tip-party-2' }]
        : [
            { id: 'tip-duel-1', isDue: !view.started },
            { id: 'tip-duel-2' },
            { id: 'tip-duel-3', layout: 'duel' },
          ],
  sounds(event, { view, people }) {
    if (event.kind === 'start') return [{ hz: 330, volume: 0.25, slide: 3 }];
    // Among several snakes, a player hears the others only when they crash, and softly.
    if (view.snakes.length > 2 && people.length > 0 && !people.includes(event.seat)) {
      return event.kind === 'crash'
        ? [{ shape: 'noise', muffleHz: 600, volume: 0.25, fadeMs: 120 }]
        : [];
    }
    if (event.kind === 'crash') {
      return [
        { hz: 110, shape: 'triangle', volume: 0.9, slide: -1, fadeMs: 220, buzzMs: 60 },
        { shape: 'noise', muffleHz: 900, fadeMs: 140 },
      ];
    }
    const note = SCALE[view.snakes[event.seat]!.score % SCALE.length]!;
    return tune([note, note * 1.5], 55, { shape: 'sine', fadeMs: 90, volume: 0.4, buzzMs: 5 });
  },
};
