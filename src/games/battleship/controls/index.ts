import type { Seat } from '../../../engine/game.ts';
import { cellAt, DIRECTIONS } from '../../../engine/grid.ts';
import { ARROWS, type Controls, MARK_REPEAT } from '../../../engine/input.ts';
import type { Battleship, View } from '../rules.ts';
import { aimBy, isPartOfName } from './aiming.ts';
import { type Dock, placeByButton, placeByPointer } from './placing.ts';

export function dockOf(view: View, seat: Seat): Dock {
  return { harbour: view, ships: view.waters[seat]!.ships.filter((ship) => ship !== null) };
}

export const controls: Controls<Battleship> = {
  // The letters up to O name columns, so there is no second set of arrows.
  layouts: {
    solo: [
      {
        ...ARROWS,
        confirm: ['Enter'],
        next: ['Space'],
        turn: ['KeyR'],
        shuffle: ['KeyS'],
        cancel: ['Backspace'],
      },
    ],
  },
  repeats: () => MARK_REPEAT,
  mode: (_cursor, { view }) => view.phase,
  acceptsText: (cursor, character, { view }) =>
    view.phase === 'battle' && isPartOfName(cursor, character, view),

  start: (view) => ({
    aim: cellAt(view, { x: (view.width - 1) / 2, y: (view.height - 1) / 2 })!,
    typed: '',
    by: undefined,
    chosen: 0,
  }),

  help({ held }, { view, onTurn }) {
    if (view.phase === 'battle') {
      return [
        { buttons: DIRECTIONS, id: 'help-aim' },
        { buttons: ['confirm'], id: 'help-fire' },
      ];
    }
    if (!onTurn) return [];
    const steering = [
      { buttons: DIRECTIONS, id: 'help-move' },
      { buttons: ['turn'], id: 'button-turn' },
    ];
    if (held) return [...steering, { buttons: ['cancel'], id: 'button-cancel' }];
    return [
      ...steering,
      { buttons: ['next'], id: 'help-next' },
      { buttons: ['shuffle'], id: 'button-shuffle' },
      { buttons: ['confirm'], id: 'ready' },
    ];
  },

  handle(cursor, input, situation) {
    const { view, seat, onTurn } = situation;
    if (view.phase !== 'placing') return aimBy(cursor, input, situation);
    if (!onTurn) return {};
    if (input.kind === 'press') return placeByButton(dockOf(view, seat), cursor, input.button);
    return input.kind === 'point' ? placeByPointer(dockOf(view, seat), cursor, input) : {};
  },
};
