import { type Direction, DIRECTIONS, isDirection } from '../../engine/grid.ts';
import { ARROWS_OR_WASD, type Controls } from '../../engine/input.ts';
import { DIAGONALS, GIVE_UP, type Move, moveOf, WAIT } from './moves.ts';
import { type CavesGame, MOST_QUEUED } from './rules.ts';
import { hasSeveralPlayers } from './world.ts';

export interface Cursor {
  /** Whether the whole cave is shown, in place of the part around the player. */
  readonly whole: boolean;
  /** The last way asked for, so that the miner can turn before his step comes. */
  readonly aim?: Direction;
  readonly hasGivenUp?: boolean;
}

const isUpright = (direction: Direction): boolean => direction === 'up' || direction === 'down';

/** The one or two directions of a press, the upright one first. Two held arrows are a diagonal too. */
function directionsOf(button: string, held: ReadonlySet<string>, diagonals = false): Direction[] {
  const own = button.split('-').filter(isDirection);
  if (!diagonals || own.length !== 1) return diagonals || own.length === 1 ? own : [];
  const across = DIRECTIONS.find(
    (each) => held.has(each) && isUpright(each) !== isUpright(own[0]!),
  );
  return across ? (isUpright(across) ? [across, ...own] : [...own, across]) : own;
}

export const controls: Controls<CavesGame> = {
  layouts: {
    solo: [
      {
        ...ARROWS_OR_WASD,
        'up-right': ['PageUp', 'Numpad9'],
        'down-right': ['PageDown', 'Numpad3'],
        'down-left': ['End', 'Numpad1'],
        'up-left': ['Home', 'Numpad7'],
        reach: ['ShiftLeft', 'ShiftRight'],
        whole: ['Space'],
        begin: ['Enter'],
        retry: ['KeyR'],
        'give-up': ['Escape'],
        pause: ['KeyP'],
      },
    ],
  },
  repeats: () => [{ buttons: [...DIRECTIONS, ...DIAGONALS], pace: 'tick' }],
  start: () => ({ whole: false }),
  // A race has no second try, so there Escape opens the menu, which asks before it ends anything.
  ignoresButton: ({ hasGivenUp }, button, { view, isRemote }) =>
    button === 'give-up' && (isRemote ?? hasGivenUp ?? view.fate !== undefined),

  help({ whole }, { setup, view, isRemote }) {
    const retry = isRemote || setup.run ? [] : [{ buttons: ['retry'], id: 'button-retry' }];
    if (view.fate) return retry;
    const digging = [
      { buttons: DIRECTIONS, id: 'help-walk' },
      ...(setup.cave.physics?.diagonals ? [{ buttons: DIAGONALS, id: 'help-diagonal' }] : []),
      { buttons: ['reach'], id: 'help-reach' },
      { buttons: ['whole'], id: whole ? 'help-close-up' : 'button-whole' },
    ];
    if (isRemote) return digging;
    return [
      ...digging,
      ...(view.started ? retry : [{ buttons: ['begin'], id: 'button-begin' }]),
      { buttons: ['give-up'], id: 'button-give-up' },
      { buttons: ['pause'], id: 'pause' },
    ];
  },

  handle(cursor, input, { setup, view, held, isRemote }) {
    if (input.kind === 'point')
      return { pause: input.phase === 'tap' && !input.touch && !isRemote };
    if (input.kind !== 'press' && input.kind !== 'swipe') return {};
    const button = input.kind === 'swipe' ? input.direction : input.button;
    if (button === 'whole') return { cursor: { ...cursor, whole: !cursor.whole } };
    if (view.fate || cursor.hasGivenUp) return {};
    if (button === 'give-up' && !isRemote)
      return {
        action: GIVE_UP,
        cursor: hasSeveralPlayers(view) ? cursor : { ...cursor, hasGivenUp: true },
      };
    if (button === 'begin' && !view.started) return { action: WAIT };
    // A held key adds nothing behind a tap that still waits, or it would lag from then on.
    const hasRoom = view.queued < ('repeat' in input && input.repeat ? 1 : MOST_QUEUED);
    const directions = directionsOf(button, held, setup.cave.physics?.diagonals);
    const aim = directions.at(-1);
    if (!aim || !hasRoom) return {};
    const action = directions.map((each) => moveOf(each, held.has('reach'))).join('') as Move;
    return { action, cursor: { ...cursor, aim } };
  },
};
