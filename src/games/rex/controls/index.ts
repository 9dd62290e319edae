import {
  type Controls,
  type Input,
  MARK_KEYS,
  type Press,
  type Response,
  type Situation,
} from '../../../engine/input.ts';
import { strokeInSight } from '../film.ts';
import type { Cursor, Rex } from '../rules.ts';
import { limited, shotOf, wrapped } from './aim.ts';
import { point } from './pointing.ts';

/** In degrees. A held key turns ever faster, up to the last of these for each repeat. */
const FINE_TURN = 0.1;
const TURN = 0.5;
const FASTEST_TURN = 3;

function press(cursor: Cursor, { button, repeat }: Press, isFine: boolean): Response<Rex> {
  const repeats = repeat ? cursor.repeats + 1 : 0;
  const turn = (degrees: number): Response<Rex> => ({
    cursor: { ...cursor, repeats, angle: wrapped(cursor.angle + degrees) },
  });
  const draw = (by: number): Response<Rex> => ({
    cursor: { ...cursor, strength: limited(cursor.strength + (isFine ? by : 2 * by)) },
  });
  const step = isFine ? FINE_TURN : Math.min(FASTEST_TURN, TURN * (1 + Math.floor(repeats / 8)));
  switch (button) {
    case 'left':
      return turn(-step);
    case 'right':
      return turn(step);
    case 'nudge-left':
      return turn(-FINE_TURN);
    case 'nudge-right':
      return turn(FINE_TURN);
    case 'up':
      return draw(1);
    case 'down':
      return draw(-1);
    case 'cancel':
      return { cursor: { ...cursor, grip: undefined } };
    case 'confirm':
      return { cursor: { ...cursor, grip: undefined }, action: shotOf(cursor) };
    default:
      return {};
  }
}

function isRolling({ view, shownMs }: Situation<Rex>): boolean {
  return strokeInSight(view, shownMs) !== undefined;
}

function asksToShoot(input: Input): boolean {
  return input.kind === 'press'
    ? input.button === 'confirm'
    : input.kind === 'point' && input.phase === 'down';
}

export const controls: Controls<Rex> = {
  layouts: { usual: [{ ...MARK_KEYS, fine: ['ShiftLeft', 'ShiftRight'] }] },
  repeats: () => [
    {
      buttons: ['left', 'right', 'nudge-left', 'nudge-right'],
      pace: { delayMs: 220, everyMs: 25 },
    },
    { buttons: ['up', 'down'], pace: { delayMs: 220, everyMs: 35 } },
  ],

  help(_cursor, situation) {
    if (isRolling(situation)) return [{ buttons: ['confirm'], id: 'help-hurry' }];
    if (!situation.onTurn) return [];
    return [
      { buttons: ['left', 'right'], id: 'help-aim' },
      { buttons: ['up', 'down'], id: 'strength' },
      { buttons: ['fine'], id: 'help-fine' },
      { buttons: ['confirm'], id: 'button-confirm' },
    ];
  },

  start: () => ({ angle: 0, strength: 50, repeats: 0 }),
  mode: (_cursor, situation) => isRolling(situation),

  handle(cursor, input, situation) {
    const { view, onTurn, held } = situation;
    if (asksToShoot(input)) {
      if (isRolling(situation)) return { cursor: { ...cursor, hurried: view.shots } };
      if (!onTurn) return input.kind === 'press' ? { refusal: { id: 'not-your-shot' } } : {};
    }
    // After an undo the next shot has the number of one that may have been hurried.
    const current = isRolling(situation) ? cursor : { ...cursor, hurried: undefined };
    if (input.kind === 'point') return point(current, input, situation);
    return input.kind === 'press' ? press(current, input, held.has('fine')) : {};
  },
};
