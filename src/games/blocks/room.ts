import type { Grid } from '../../engine/grid.ts';
import { Problem } from '../../engine/message.ts';
import type { RoomRules } from '../../engine/room-rules.ts';
import { goalOf, rowsDone } from './goal.ts';
import { ATTACKERS } from './index.ts';
import { merit } from './merit.ts';
import { isStudy } from './practice.ts';
import type { BlocksGame } from './rules.ts';
import { MAX_WELLS } from './setup.ts';
import { cellsOf } from './shapes.ts';
import { isOut } from './targets.ts';
import type { Well } from './well.ts';

/** At this pace a computer clears forty rows in about two minutes, as a practised person does. */
const RACE_PACE_MS = 250;

export interface BlocksSketch extends Grid {
  readonly wells: readonly {
    /** A digit for each cell's colour, row by row from the floor, as far as the last that is filled. */
    readonly cells: string;
    readonly isOut: boolean;
  }[];
}

function digitsOf({ stack, piece }: Well, { width, height }: Grid): string {
  const colours = stack.colours.slice(0, width * height);
  for (const { x, y } of piece ? cellsOf(piece) : []) {
    if (y < height) colours[y * width + x] = piece!.colour;
  }
  return colours.subarray(0, colours.findLastIndex(Boolean) + 1).join('');
}

export const room: RoomRules<BlocksGame, BlocksSketch> = {
  race: {
    presets: ['sprint', 'dig', 'ultra', 'modern'],
    solo(setup) {
      if (setup.style !== 'modern') throw new Problem('bad-value', { name: 'style' });
      if (isStudy(setup)) throw new Problem('bad-value', { name: 'gravity' });
      return { ...setup, wells: 1, paceMs: Math.max(setup.paceMs, RACE_PACE_MS) };
    },
    scale: (setup) =>
      goalOf(setup) > 0 ? { unit: 'seconds', better: 'less' } : { unit: 'points', better: 'more' },
    score: ({ view, seat, setup }, ms) =>
      goalOf(setup) > 0 ? Math.round(ms / 10) / 100 : view.wells[seat]!.score,
    progress: ({ view, seat, setup }) =>
      goalOf(setup) > 0 ? Math.min(1, rowsDone(view.wells[seat]!) / goalOf(setup)) : undefined,
  },
  table: { presets: ['party'], mostSeats: MAX_WELLS, isSeries: true },
  computer: 'stacker',
  opponents: ATTACKERS,

  merit,

  sketch: ({ wells }, setup) => ({
    width: setup.width,
    height: setup.height,
    wells: wells.map((well) => ({ cells: digitsOf(well, setup), isOut: isOut(well) })),
  }),
};
