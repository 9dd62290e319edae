import { type Grid, pointOf, range } from '../../engine/grid.ts';
import type { RoomRules } from '../../engine/room-rules.ts';
import { type Cave, windowOf } from './cave.ts';
import { disguiseOf } from './disguises.ts';
import { EARTH, type Element, likeOf, pictureNameOf, ROWS } from './elements/all.ts';
import type { CavesGame, View } from './rules.ts';

/** The part of a cave that a sketch shows. More would be too small to make out. */
const SIGHT: Grid = { width: 13, height: 9 };
/** With all the diamonds, the way to the exit is still to be found. */
const DIAMONDS_SHARE = 0.9;

/** The part of the cave around the miner. */
export interface CavesSketch extends Grid {
  /** One of `SYMBOLS` for each cell, for the kind of thing that is in it, or `k` for an item. */
  readonly cells: string;
}

/** A sketch has only the common pictures, and `k` for any small thing that is none of them. */
function signOf(element: Element): string {
  const like = likeOf(element);
  if (ROWS[element]!.group === 'items' && like === EARTH) return 'k';
  return ROWS.find(({ picture }) => picture === pictureNameOf(like))!.symbol;
}

/** Where a stretch begins that is centred on `at`, as far as the bounds allow. */
function centred(at: number, length: number, from: number, room: number): number {
  return Math.max(from, Math.min(at - (length >> 1), from + room - length));
}

function sketchOf(view: View, cave: Cave): CavesSketch {
  const bounds = windowOf(cave);
  const miner = pointOf(view, view.player.cell);
  const width = Math.min(SIGHT.width, bounds.width);
  const height = Math.min(SIGHT.height, bounds.height);
  const left = centred(miner.x, width, bounds.x, bounds.width);
  const top = centred(miner.y, height, bounds.y, bounds.height);
  const disguise = disguiseOf(cave);
  const signs = range(height).flatMap((y) =>
    range(width).map((x) => signOf(disguise[view.cells[(top + y) * view.width + left + x]!]!)),
  );
  return { width, height, cells: signs.join('') };
}

export const room: RoomRules<CavesGame, CavesSketch> = {
  race: {
    presets: ['classic'],
    scale: () => ({ unit: 'points', better: 'more' }),
    score: ({ view }) => view.score,
    progress({ view: { fate, exitOpen, diamonds, quota } }) {
      if (fate === 'exit') return 1;
      if (exitOpen) return DIAMONDS_SHARE;
      // Until the miner has hatched, a quota may be zero or less.
      return quota > 0 ? DIAMONDS_SHARE * Math.min(1, diamonds / quota) : 0;
    },
  },
  computer: 'digger',
  sketch: (view, { cave }) => sketchOf(view, cave),
};
