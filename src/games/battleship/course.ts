import { type Course, numbered } from '../../engine/course.ts';
import { Match } from '../../engine/match.ts';
import { PERSON, type Replay, replayOf } from '../../engine/replay.ts';
import { SureShot } from './bots/sure-shot.ts';
import { END_GAMES } from './end-games.ts';
import { definition } from './index.ts';
import { type Battleship, rules } from './rules.ts';
import { harbourOf, type Setup } from './setup.ts';

const SHOT_MS = 1100;
const preset = 'standard';

export function endGameOf(fleet: string, drawing: string): Setup {
  const rows = drawing.split('/');
  const size = { width: rows[0]!.length, height: rows.length };
  return { ...definition.presets[preset]!, ...size, players: 1, fleet, chart: rows.join('') };
}

/** Sinks the fleet that the seed deals, without looking at it. */
export function playSurely(
  setup: Setup,
  seed: string,
  solver = new SureShot(harbourOf(setup)),
): Replay {
  const match = new Match(rules, setup, seed);
  while (!match.result) {
    const view = match.view(0);
    match.advanceTo(match.time + SHOT_MS);
    match.act(0, solver.plan(view.waters[1]!, view).cell);
  }
  return replayOf(match, { preset, players: [PERSON] });
}

const levels = numbered(
  END_GAMES.map(([fleet, par, drawing]) => ({ setup: endGameOf(fleet, drawing), par })),
);

export const course: Course<Battleship> = {
  preset,
  levels,
  prove: (level) => playSurely(levels[level - 1]!, 'proof'),
};
