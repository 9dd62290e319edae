import type { Seat } from '../../engine/game.ts';
import { type Grid, range } from '../../engine/grid.ts';
import type { RoomRules } from '../../engine/room-rules.ts';
import { cellsMarked, enemyOf, shotsAt } from './chart.ts';
import type { Battleship, View, Waters } from './rules.ts';
import { cellsOf } from './ship.ts';

export const SIGNS = { untried: '.', miss: 'o', hit: 'x', wreck: '#' };

/** How much of the fleet has been found, with no word of where. */
export interface FleetSketch {
  /** The ships' lengths, the longest first. */
  readonly fleet: readonly number[];
  /** The ships that are known to be sunk, by their places in the fleet. */
  readonly sunk: readonly number[];
  readonly hits: number;
}

export interface ChartsSketch extends Grid {
  /** For each seat, the waters that it shoots at, with one of `SIGNS` for each cell. */
  readonly charts: readonly string[];
}

export type BattleshipSketch = FleetSketch | ChartsSketch;

function targetOf({ waters }: View, seat: Seat): Waters {
  return waters[enemyOf(seat)]!;
}

function hitsOf(view: View, seat: Seat): number {
  return cellsMarked(targetOf(view, seat).marks, 'hit').length;
}

function chartOf(view: View, seat: Seat): string {
  const { marks, ships, sunk } = targetOf(view, seat);
  const wrecks = sunk.flatMap((index) => (ships[index] ? cellsOf(view, ships[index]) : []));
  return marks.map((mark, cell) => SIGNS[wrecks.includes(cell) ? 'wreck' : mark]).join('');
}

export const room: RoomRules<Battleship, BattleshipSketch> = {
  race: {
    presets: ['standard', 'research', 'classic'],
    solo: (setup) => ({ ...setup, players: 1 }),
    scale: () => ({ unit: 'shots', better: 'less' }),
    score: ({ view, seat }) => shotsAt(targetOf(view, seat).marks),
    progress: ({ view, seat }) =>
      hitsOf(view, seat) / view.fleet.reduce((sum, length) => sum + length),
  },
  computer: 'logician',
  merit: hitsOf,

  sketch(view, { players, chart }, isRace) {
    const { width, height, fleet } = view;
    if (!isRace && (players > 1 || chart)) {
      return { width, height, charts: range(players).map((seat) => chartOf(view, seat)) };
    }
    const sunk = targetOf(view, 0).sunk.toSorted((a, b) => a - b);
    return { fleet: [...fleet], sunk, hits: hitsOf(view, 0) };
  },
};
