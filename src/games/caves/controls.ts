import { type Direction, DIRECTIONS, isDirection } from '../../engine/grid.ts';
import { ARROWS_OR_WASD, type Controls } from '../../engine/input.ts';
import { GIVE_UP, moveOf, WAIT } from './moves.ts';
import { type CavesGame, MOST_QUEUED } from './rules.ts';

export interface Cursor {
  /** Whether the whole cave is shown, in place of the part around the player. */
  readonly whole: boolean;
  /** The last way asked for, so that the miner can turn before his step comes. */
  readonly aim?: Direction;
  readonly hasGivenUp?: boolean;
}

export const controls: Controls<CavesGame> = {
  layouts: {
    solo: [
      {
        ...ARROWS_OR_WASD,
        reach: ['ShiftLeft', 'ShiftRight'],
        whole: ['Space'],
        begin: ['Enter'],
        retry: ['KeyR'],
        'give-up': ['Escape'],
        pause: ['KeyP'],
      },
    ],
  },
  repeats: () => [{ buttons: DIRECTIONS, pace: 'tick' }],
  start: () => ({ whole: false }),
  // A race has no second try, so there Escape opens the menu, which asks before it ends anything.
  ignoresButton: ({ hasGivenUp }, button, { view, isRemote }) =>
    button === 'give-up' && (isRemote ?? hasGivenUp ?? view.fate !== undefined),

  help({ whole }, { view, isRemote }) {
    const retry = { buttons: ['retry'], id: 'button-retry' };
    if (view.fate) return isRemote ? [] : [retry];
    const digging = [
      { buttons: DIRECTIONS, id: 'help-walk' },
      { buttons: ['reach'], id: 'help-reach' },
      { buttons: ['whole'], id: whole ? 'help-close-up' : 'button-whole' },
    ];
    if (isRemote) return digging;
    return [
      ...digging,
      view.started ? retry : { buttons: ['begin'], id: 'button-begin' },
      { buttons: ['give-up'], id: 'button-give-up' },
      { buttons: ['pause'], id: 'pause' },
    ];
  },

  handle(cursor, input, { view, held, isRemote }) {
    if (input.kind === 'point')
      return { pause: input.phase === 'tap' && !input.touch && !isRemote };
    if (input.kind !== 'press' && input.kind !== 'swipe') return {};
    const button = input.kind === 'swipe' ? input.direction : input.button;
    if (button === 'whole') return { cursor: { ...cursor, whole: !cursor.whole } };
    if (view.fate || cursor.hasGivenUp) return {};
    if (button === 'give-up' && !isRemote)
      return { action: GIVE_UP, cursor: { ...cursor, hasGivenUp: true } };
    if (button === 'begin' && !view.started) return { action: WAIT };
    // A held key adds nothing behind a tap that still waits, or it would lag from then on.
    const hasRoom = view.queued < ('repeat' in input && input.repeat ? 1 : MOST_QUEUED);
    if (!isDirection(button) || !hasRoom) return {};
    return { action: moveOf(button, held.has('reach')), cursor: { ...cursor, aim: button } };
  },
};
