import * as v from 'valibot';
import type { Definition, Snapshot } from '../../engine/definition.ts';
import type { Seat } from '../../engine/game.ts';
import { range } from '../../engine/grid.ts';
import { flag } from '../../engine/schema.ts';
import { cellsMarked, enemyOf, nameOf, shotsAt } from './chart.ts';
import { controls } from './controls/index.ts';
import { online } from './online.ts';
import { type Battleship, rules, type View } from './rules.ts';
import type { Setup } from './setup.ts';

export type { Battleship };

const OPTIONS = ['cheating', 'players', 'width', 'height', 'fleet', 'touching', 'again'];
const SHOW_MS = { ready: 0, miss: 450, hit: 550, sunk: 1000 };
const LAST_SHOT_MS = 1400;
const AIMING_MS = 250;

const classic: Setup = {
  players: 2,
  width: 10,
  height: 10,
  fleet: '5,4,3,3,2',
  sinking: 'silent',
  touching: true,
  again: false,
  cheating: 25,
};

function shotsOf({ waters }: View, seat: Seat): number {
  return shotsAt(waters[enemyOf(seat)]!.marks);
}

/** Without those that an end game's chart began with. */
function ownShots({ view, setup: { chart = '' } }: Snapshot<Battleship>): {
  name: string;
  value: number;
} {
  return { name: 'shots', value: shotsOf(view, 0) - chart.replaceAll('.', '').length };
}

function hitsOf({ waters }: View, seat: Seat): number {
  return cellsMarked(waters[enemyOf(seat)]!.marks, 'hit').length;
}

/** Only what is certain rounds to 100, and nothing that is possible to 0. */
function percentOf(chance: number): number {
  return Math.max(1, Math.floor(100 * chance + 1e-6));
}

export const definition: Definition<Battleship> = {
  rules,
  controls,
  presets: {
    standard: { ...classic, sinking: 'shown' },
    classic,
    research: { ...classic, sinking: 'named' },
  },
  secrets: 'seats',
  prefs: {
    schema: v.object({ fleets: flag(), heat: flag() }),
    defaults: { fleets: true, heat: false },
  },

  display: {
    figures(snapshot) {
      const { setup, view } = snapshot;
      const cells = view.fleet.reduce((sum, length) => sum + length);
      const hits = (seat: Seat): string => `${hitsOf(view, seat)}/${cells}`;
      if (setup.players === 1) {
        return [
          { name: 'hits', value: hits(0) },
          ownShots(snapshot),
          ...(setup.course ? [{ name: 'par', value: setup.course.par }] : []),
        ];
      }
      return range(2).map((seat) => ({
        name: 'hits',
        value: hits(seat),
        seat,
        onTurn: view.phase === 'battle' && view.onTurn === seat,
      }));
    },
    animationMs: ({ phase, events }) =>
      phase === 'over' ? LAST_SHOT_MS : SHOW_MS[events.at(-1)?.kind ?? 'ready'],
    epilogue({ view, setup }, { ending }) {
      if (ending !== 'sunk' || setup.chart) return [];
      const shots = shotsOf(view, view.onTurn);
      const percent = Math.round((100 * hitsOf(view, view.onTurn)) / shots);
      return [{ id: 'sunk-in', values: { shots, percent } }];
    },
  },
  records: {
    measures: (snapshot) =>
      snapshot.setup.chart ? [] : [{ ...ownShots(snapshot), better: 'less' }],
  },
  newGame: {
    options: (setup, players?: readonly string[]) =>
      OPTIONS.filter((name) =>
        name === 'cheating'
          ? (players?.includes('cheater') ?? true)
          : name !== 'again' || setup.players > 1,
      ),
  },
  course: { levels: 30, measure: ownShots },

  bots: {
    ids: ['lucky', 'logician', 'admiral', 'cheater'],
    usual: 'logician',
    setsPar: 'logician',
    cheats: ['cheater'],
    best: 'admiral',
    paceMs: ({ phase }) => (phase === 'placing' ? 0 : AIMING_MS),
    hints: {
      refusal: ({ phase }) => (phase === 'placing' ? { id: 'hint-placing' } : undefined),
      describe: (hint, { view }) =>
        hint && {
          id: 'hint-shot',
          values: { cell: nameOf(view, hint.cell), percent: percentOf(hint.chance) },
        },
    },
    reviews: ({ chart }) => !chart,
  },
  daily: () => ({ preset: 'standard', changes: { players: 1 } }),
  online,
};
