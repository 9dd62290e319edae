import * as v from 'valibot';
import type { Definition } from '../../engine/definition.ts';
import { pick } from '../../engine/random.ts';
import { flag } from '../../engine/schema.ts';
import { controls } from './controls/index.ts';
import { showMs } from './film.ts';
import { standingOf } from './news.ts';
import { type Rex, rules, type Setup } from './rules.ts';

export type { Rex };

const classic: Setup = {
  table: 'classic',
  players: 2,
  target: 1000,
  shift: 8,
  friction: 71,
  pull: 600,
  topSpeed: 426,
  ballBounce: 100,
  cushionBounce: 100,
};

export const definition: Definition<Rex> = {
  rules,
  controls,
  presets: {
    classic,
    pub: {
      ...classic,
      table: 'pub',
      target: 500,
      topSpeed: 620,
      ballBounce: 95,
      cushionBounce: 85,
    },
  },
  prefs: { schema: v.object({ guide: flag() }), defaults: { guide: true } },

  display: {
    figures({ view, setup: { course }, shownMs }) {
      if (course)
        return [
          { name: 'shots', value: view.shots },
          { name: 'par', value: course.par },
        ];
      const { scores, onTurn, series: value } = standingOf(view, shownMs);
      const series = { name: 'series', value };
      if (scores.length === 1) {
        return [{ name: 'score', value: scores[0]! }, series, { name: 'shots', value: view.shots }];
      }
      const seats = scores.map((value, seat) => ({
        name: 'score',
        value,
        seat,
        onTurn: seat === onTurn,
      }));
      if (onTurn === undefined) return seats;
      return seats.length === 2 ? [seats[0]!, series, seats[1]!] : [...seats, series];
    },
    animationMs: showMs,
    // A server may stop a match that nobody has won.
    epilogue: ({ view: { bestSeries, winner }, setup }) =>
      winner === null || setup.trick
        ? []
        : [{ id: 'won-with', values: { series: bestSeries[winner]! } }],
  },
  records: {
    measures: ({ view, setup }) =>
      setup.trick ? [] : [{ name: 'shots', value: view.shots, better: 'less' }],
  },
  newGame: {
    options: () => ['players', 'target'],
  },
  course: { levels: 20, measure: ({ view }) => ({ name: 'shots', value: view.shots }) },
  undo: {
    isAllowed: ({ players, trick }) => players === 1 && !trick,
  },

  bots: {
    ids: ['novice', 'regular', 'champion'],
    usual: 'regular',
    setsPar: 'regular',
    best: 'champion',
    paceMs: () => 900,
    hints: {},
  },
  daily: (rng) => ({ preset: pick(rng, ['classic', 'pub']), changes: { players: 1, target: 300 } }),
};
