import { Match } from '../../../engine/match.ts';
import { cellNamed } from '../chart.ts';
import { type Battleship, definition } from '../index.ts';
import type { Setup } from '../setup.ts';
import type { Ship } from '../ship.ts';

/** The usual fleet along the left edge, on every other row: A1, A3, A5, A7 and A9. */
export const IN_ROWS: readonly Ship[] = [5, 4, 3, 3, 2].map((length, index) => ({
  x: 0,
  y: 2 * index,
  length,
  upright: false,
}));

export function matchOf(changes: Partial<Setup> = {}, seed = 'test'): Match<Battleship> {
  return new Match(definition.rules, { ...definition.presets.standard, ...changes }, seed);
}

/** A match in which both fleets lie in rows, and the first shot is due. */
export function battleOf(changes: Partial<Setup> = {}): Match<Battleship> {
  const match = matchOf(changes);
  for (const seat of [0, 1]) {
    match.act(seat, IN_ROWS);
    match.act(seat, 'ready');
  }
  return match;
}

/** Shoots at the named cells, each time for the seat that is on turn. */
export function fire(match: Match<Battleship>, names: string): void {
  for (const name of names.split(' ')) {
    const refusal = match.act(match.toAct[0]!, cellNamed(match.setup, name));
    if (refusal) throw new Error(`${name} was refused: ${refusal.id}`);
  }
}
