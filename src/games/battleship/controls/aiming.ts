import type { Seat } from '../../../engine/game.ts';
import { cellAt, isDirection, neighbourAround, pointOf } from '../../../engine/grid.ts';
import type { Input, Pointing, Response, Situation } from '../../../engine/input.ts';
import type { Message } from '../../../engine/message.ts';
import { cellNamed, COLUMNS, enemyOf, faultOfShot, nameOf } from '../chart.ts';
import { lastShotAt } from '../news.ts';
import type { Battleship, Cursor, View } from '../rules.ts';

/** These keep their usual commands unless the board is wide enough to have such a column. */
const COMMAND_LETTERS = 'HMNUV';
const LONGEST_NAME = 3;

/** Other letters are claimed too, or a slip such as K5 and Enter would fire at the old aim. */
export function isPartOfName({ typed }: Cursor, character: string, { width }: View): boolean {
  const letter = character.toUpperCase();
  if (/^\d$/.test(letter)) return typed !== '';
  if (!/^[A-Z]$/.test(letter)) return false;
  return COLUMNS.slice(0, width).includes(letter) || !COMMAND_LETTERS.includes(letter);
}

/** A letter alone stands for its column in the row of the aim. */
function typedCell(view: View, typed: string, aim: number): number | undefined {
  return cellNamed(view, typed.length > 1 ? typed : `${typed}${pointOf(view, aim).y + 1}`);
}

function type(cursor: Cursor, character: string, view: View): Response<Battleship> {
  const typed = /\d/.test(character)
    ? (cursor.typed + character).slice(0, LONGEST_NAME + 1)
    : character.toUpperCase();
  const aim = typedCell(view, typed, cursor.aim) ?? cursor.aim;
  return { cursor: { ...cursor, by: 'keys', typed, aim } };
}

/** What a player needs to be told before the next shot, if anything. */
export function promptOf({ typed, aim }: Cursor, view: View, seat: Seat): Message | undefined {
  if (typed) {
    const id = typedCell(view, typed, aim) === undefined ? 'no-such-cell' : 'typed-cell';
    return { id, values: { cell: typed } };
  }
  const isOnTurn = view.phase === 'battle' && view.onTurn === seat;
  return isOnTurn && !lastShotAt(view, enemyOf(seat)) ? { id: 'open-fire' } : undefined;
}

function fire(cursor: Cursor, { view, seat, onTurn }: Situation<Battleship>): Response<Battleship> {
  const { aim, typed } = cursor;
  if (typed && typedCell(view, typed, aim) === undefined) {
    return { refusal: { id: 'no-such-cell', values: { cell: typed } } };
  }
  if (!onTurn) return { cursor, refusal: { id: 'wait-your-turn' } };
  const refusal = faultOfShot(view, view.waters[enemyOf(seat)]!.marks, aim);
  return { cursor: { ...cursor, typed: '' }, ...(refusal ? { refusal } : { action: aim }) };
}

/** A shot goes off when the pointer lifts, so that a finger can slide to the cell that it means. */
function point(
  cursor: Cursor,
  input: Pointing,
  situation: Situation<Battleship>,
): Response<Battleship> {
  const { phase, touch } = input;
  const cell = cellAt(situation.view, input);
  const isPressed = cursor.by === 'press';
  if (phase === 'tap' || (phase !== 'hover' && phase !== 'down' && !isPressed)) return {};
  if (cell === undefined || phase === 'cancel') {
    return cursor.by === 'keys' || !cursor.by ? {} : { cursor: { ...cursor, by: undefined } };
  }
  const aimed = { ...cursor, aim: cell, typed: '' };
  if (phase === 'up') return fire({ ...aimed, by: touch ? undefined : 'hover' }, situation);
  // Moving within one cell is no reason to draw the board again.
  if (phase === 'hover' && cursor.by === 'hover' && cell === cursor.aim) return {};
  return { cursor: { ...aimed, by: phase === 'hover' ? 'hover' : 'press' } };
}

export function aimBy(
  cursor: Cursor,
  input: Input,
  situation: Situation<Battleship>,
): Response<Battleship> {
  if (input.kind === 'point') return point(cursor, input, situation);
  if (input.kind === 'text') return type(cursor, input.character, situation.view);
  if (input.kind !== 'press') return {};
  const { button } = input;
  const keyed: Cursor = { ...cursor, by: 'keys' };
  if (isDirection(button)) {
    const next = neighbourAround(situation.view, cursor.aim, button);
    return { cursor: { ...keyed, typed: '', aim: next } };
  }
  if (button === 'cancel') return { cursor: { ...cursor, typed: '' } };
  if (button !== 'confirm' && button !== 'next') return {};
  if (cursor.by) return fire(keyed, situation);
  // No shot goes to a cell that the player has not seen aimed at, so this key only names the cell.
  return { cursor: { ...keyed, typed: nameOf(situation.view, cursor.aim) } };
}
