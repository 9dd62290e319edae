import type { GameEvent } from '../../engine/game.ts';
import { cellAt, DIRECTIONS, isDirection, neighbourAround } from '../../engine/grid.ts';
import {
  type Controls,
  type Input,
  MARK_KEYS,
  MARK_REPEAT,
  type Response,
  type Situation,
} from '../../engine/input.ts';
import type { Cursor, Pairs, Reveal, Setup, View } from './rules.ts';

/** How long everyone gets to see the cards of another's turn. */
export const REVEAL_MS = 2000;

type Sight = Pick<Situation<Pairs>, 'setup' | 'view' | 'onTurn' | 'shownMs'>;

/** The two cards that lie face up on this player's screen, if any do. */
export function cardsInSight(
  cursor: Cursor | undefined,
  { setup, view, onTurn, shownMs }: Sight,
): (Reveal & GameEvent) | undefined {
  const last = view.events.at(-1);
  if (!last || !('cells' in last) || last.n === cursor?.putAway) return undefined;
  const isTaken = last.kind === 'match' && setup.style === 'traditional';
  const waitsForPlayer = cursor !== undefined && onTurn && !isTaken;
  return waitsForPlayer || shownMs < REVEAL_MS ? last : undefined;
}

/** The classic first mark starts at the top left, and the second at the bottom right. */
export function markAt(cursor: Cursor, view: View, { style }: Setup): number {
  if (style === 'traditional' || cursor.movedAfter === view.events.length) return cursor.at;
  return view.marked === undefined ? 0 : view.places.length - 1;
}

function choose(cursor: Cursor, input: Input, situation: Situation<Pairs>): Response<Pairs> {
  const { view, setup, onTurn } = situation;
  const at = markAt(cursor, view, setup);
  const moved = { ...cursor, movedAfter: view.events.length, isPointing: input.kind === 'point' };
  if (input.kind === 'press' && isDirection(input.button)) {
    return { cursor: { ...moved, at: neighbourAround(view, at, input.button) } };
  }
  // A gamepad sends `cancel` to every game.
  if (input.kind === 'press' && input.button !== 'confirm') return {};
  const cell = input.kind === 'point' ? cellAt(view, input) : at;
  if (cell === undefined) return { cursor };
  const isOpen = setup.style === 'traditional' && cell === view.marked;
  const isTaken = !onTurn || isOpen || view.places[cell] === 'empty';
  return { cursor: { ...moved, at: cell }, action: isTaken ? undefined : cell };
}

export const controls: Controls<Pairs> = {
  layouts: { solo: [MARK_KEYS] },
  repeats: () => MARK_REPEAT,
  start: () => ({ at: 0, movedAfter: 0, putAway: 0, isPointing: false }),
  mode: (cursor, situation) => `${situation.view.marked} ${cardsInSight(cursor, situation)?.n}`,

  help(cursor, situation) {
    if (!situation.onTurn) return [];
    if (cardsInSight(cursor, situation)) return [{ buttons: ['confirm'], id: 'help-put-away' }];
    return [
      { buttons: DIRECTIONS, id: 'help-move' },
      { buttons: ['confirm'], id: `help-${situation.setup.style}` },
    ];
  },

  handle(cursor, input, situation) {
    const isDown = input.kind === 'point' && input.phase === 'down';
    if (!isDown && input.kind !== 'press') return {};
    const shown = cardsInSight(cursor, situation);
    if (!shown) return choose(cursor, input, situation);

    const isOthers = !situation.people.includes(shown.seat);
    const isRepeat = input.kind === 'press' && input.repeat;
    if (isRepeat || (isOthers && situation.shownMs < REVEAL_MS)) return {};
    const cleared = { ...cursor, putAway: shown.n };
    // In the traditional game the next card is turned in the same motion.
    const goesOn = isDown || (input.kind === 'press' && isDirection(input.button));
    const flows = goesOn && situation.setup.style === 'traditional';
    return flows ? choose(cleared, input, situation) : { cursor: cleared };
  },
};
