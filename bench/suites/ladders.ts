import { loadContest } from '../../src/arena/contest.ts';
import { summarise } from '../../src/arena/statistics.ts';
import { playRounds } from '../../src/arena/testing/bots.ts';
import type { Suite } from '../report.ts';

/** The default of `octet arena`, so that the command gives the same figures. */
const SEED = 'arena';
const GAMES = 20;
/** A rung must beat the one below it by this many standard errors, on the same deals. */
const LEAST_LEAD = 2;

/** The default preset of Blocks has no end for the best bot, so its ladder is measured in Ultra. */
const LADDERS: readonly (readonly [game: string, preset: string, changes?: object])[] = [
  ['fifteen', 'quick'],
  ['pegs', 'classic'],
  ['blocks', 'ultra'],
  ['snake', 'garden', { width: 12, height: 12 }],
  ['caves', 'classic'],
];

export const run: Suite = async (report) => {
  for (const [game, preset, changes] of LADDERS) {
    const { definition, arena } = await loadContest({ game, seed: SEED });
    const setup = { ...(definition.presets[preset] as object), ...changes };
    const { unit, better } = arena.scale(setup);
    let below: number[] | undefined;
    for (const bot of arena.ladder) {
      const rounds = await playRounds({ definition, setup, bots: [bot], seed: SEED }, GAMES);
      const scores = rounds.map(({ score }) => score);
      const { mean, error } = summarise(scores);
      const name = `${game}, ${bot}`;
      report({
        name,
        value: mean,
        unit,
        note: `± ${error.toFixed(1)} in ${GAMES} games of ${preset} ${changes ? JSON.stringify(changes) : ''}`,
      });
      if (below) {
        const lead = summarise(below.map((score, deal) => scores[deal]! - score));
        const value = (better === 'more' ? lead.mean : -lead.mean) / lead.error;
        report({ name: `${name}, lead`, value, unit: 'errors', atLeast: LEAST_LEAD });
      }
      below = scores;
    }
  }
};
