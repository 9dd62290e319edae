import type { Cave } from '../../../../games/caves/cave.ts';
import { disguiseOf } from '../../../../games/caves/disguises.ts';
import { hexOf, legibleColours } from '../../../../games/caves/legible-colours.ts';
import type { View } from '../../../../games/caves/rules.ts';
import type { Tints } from './brush.ts';

/** A cave's own colours, unless the player has asked for the greatest contrast. */
export function tintsOf(cave: Pick<Cave, 'colours'>): Tints | undefined {
  const palette = legibleColours(cave);
  if (!palette || document.documentElement.hasAttribute('data-contrast')) return undefined;
  return {
    hollow: hexOf(palette.background),
    earth: hexOf(palette.earth),
    steel: hexOf(palette.steel),
    brick: hexOf(palette.wall),
    amoeba: hexOf(palette.amoeba),
    slime: hexOf(palette.slime),
  };
}

/** Gives a view of a cave in which each thing is what it looks like. It is worked out once a step. */
export function disguiser(cave: Cave): (view: View) => View {
  const disguise = disguiseOf(cave);
  const shown = (cells: Uint8Array): Uint8Array => {
    const copy = new Uint8Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++) copy[cell] = disguise[cells[cell]!]!;
    return copy;
  };
  let last: Pick<View, 'steps' | 'cells' | 'was'> | undefined;
  return (view) => {
    const { steps, cells, was, player, fate } = view;
    if (last?.steps !== steps) {
      last = { steps, cells: shown(cells), was: shown(was) };
      // A hidden exit shows itself as the miner goes through it.
      if (fate === 'exit') last.was[player.cell] = was[player.cell]!;
    }
    return { ...view, ...last };
  };
}
