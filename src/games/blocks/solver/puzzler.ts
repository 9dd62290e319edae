import type { Choice } from '../bots/striker/search.ts';
import { keyOf, waysFrom } from '../bots/striker/ways.ts';
import type { Action } from '../rules.ts';
import type { Setup } from '../setup.ts';
import type { Well } from '../well.ts';
import { solve } from './solve.ts';

/** Returns a function that gives the next input of a puzzle's solution, if it finds one. */
export function puzzlerFor(setup: Setup): (well: Well) => Action | undefined {
  let aim: { entered: number; choice: Choice | undefined } | undefined;
  return (well) => {
    const { entered, piece, fall } = well;
    if (aim?.entered !== entered) aim = { entered, choice: solve(setup, well)?.[0] };
    const { choice } = aim;
    if (!choice) return undefined;
    if (choice.holds) {
      aim = { entered: entered + 1, choice: { ...choice, holds: false } };
      return 'hold';
    }
    for (const way of waysFrom(setup, well, { piece: piece!, kick: fall.kick, hung: 0 }))
      if (keyOf(way) === keyOf(choice)) return way.moves[0] ?? 'drop';
    return undefined;
  };
}
