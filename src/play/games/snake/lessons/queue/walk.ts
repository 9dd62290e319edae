import { type Direction, DIRECTIONS, OPPOSITE } from '../../../../../engine/grid.ts';
import { Match } from '../../../../../engine/match.ts';
import { Problem } from '../../../../../engine/message.ts';
import { definition, type SnakeGame } from '../../../../../games/snake/index.ts';
import { rules, type State } from '../../../../../games/snake/rules.ts';

/** The field is as small as the rules allow, so that each slot of the ring can be read. */
export const SETUP = { ...definition.presets['garden']!, width: 4, height: 4 };
export const SIZE = SETUP.width * SETUP.height;
const SEED = 'queue/11';

/** Cells have letters, so that nobody takes them for slots, which have numbers. */
export const LETTERS = 'ABCDEFGHIJKLMNOP';

/** Makes one step, in a direction or else straight on. */
export function stepOn(match: Match<SnakeGame>, way: Direction | undefined): void {
  // The rules refuse a direction that is no turn, and the snake then goes straight on.
  if (way) match.act(0, way);
  match.advanceTo(Math.ceil(match.nextTickAt));
}

/** A game on the small field, after some moves. Each is the first letter of a direction. */
export function walk(moves: string, each?: (state: State) => void): Match<SnakeGame> {
  const match = new Match(rules, SETUP, SEED);
  const snake = match.state.snakes[0]!;
  each?.(match.state);
  for (const letter of moves) {
    const way = DIRECTIONS.find(([first]) => first === letter);
    if (!way || way === OPPOSITE[snake.heading] || match.result) throw new Problem('moves-crash');
    stepOn(match, way);
    if (snake.crash) throw new Problem('moves-crash');
    each?.(match.state);
  }
  return match;
}
