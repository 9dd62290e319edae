import { type Course, numbered, replayOfActions } from '../../engine/course.ts';
import { nearPar } from '../../engine/level.ts';
import { Match } from '../../engine/match.ts';
import { type BlocksGame, definition } from './index.ts';
import { PUZZLES } from './puzzles.ts';
import { rules } from './rules.ts';
import { puzzlerFor } from './solver/puzzler.ts';

const STEP_MS = 400;
/** Beyond what two stars allow. It is enough for a perfect clear that is two rows higher. */
const SPARE_PIECES = 4;
const preset = 'practice';

const levels = numbered(
  PUZZLES.map(([aim, par, queue, rows]) => {
    const position = { rows: rows.split('/'), queue };
    const task = { aim, pieces: nearPar(par) + SPARE_PIECES };
    return { setup: { ...definition.presets[preset]!, position, task }, par };
  }),
);

export const course: Course<BlocksGame> = {
  preset,
  levels,
  prove(level) {
    const setup = levels[level - 1]!;
    const match = new Match(rules, setup, '');
    const choose = puzzlerFor(setup);
    while (!match.result) match.act(0, choose(match.view(0).wells[0]!) ?? 'drop');
    const actions = match.log.map(([, , action]) => action);
    return replayOfActions(rules, { preset, setup }, actions, STEP_MS);
  },
};
