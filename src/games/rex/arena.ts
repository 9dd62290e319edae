import { type ArenaRules, MORE_POINTS, type ProtocolRules } from '../../engine/arena.ts';
import { definition } from './index.ts';
import type { Rex } from './rules.ts';
import { BALL_RADIUS, RED, TABLES } from './tables.ts';

export { room } from './room.ts';

const CAP = 2000;
/** With more than two at the table, a game to 1000 would take most of an hour. */
const CROWDED_TARGET = 300;

export const arena: ArenaRules<Rex> = {
  ladder: ['random', 'novice', 'regular', 'champion'],
  seat(setup, players) {
    const isChosen =
      players === setup.players || setup.target !== definition.presets[setup.table]!.target;
    return { ...setup, players, target: players <= 2 || isChosen ? setup.target : CROWDED_TARGET };
  },
  cap: () => CAP,
  scale: ({ players }) =>
    players > 1 ? MORE_POINTS : { unit: 'shots', better: 'less', worst: CAP },
  score: ({ view: { scores, shots }, seat }) => (scores.length > 1 ? scores[seat]! : shots),
};

export const protocol: ProtocolRules<Rex> = {
  view({ view: { position, scores, series }, setup }) {
    const { width, height, holes, mushroom } = TABLES[setup.table];
    const balls = position.balls.map(
      (ball, index) => ball && { x: ball.x, y: ball.y, colour: index === RED ? 'red' : 'white' },
    );
    return {
      width,
      height,
      radius: BALL_RADIUS,
      cue: balls[position.struck],
      balls: balls.filter((ball, index) => ball && index !== position.struck),
      holes,
      mushroom,
      scores,
      series,
    };
  },
};
