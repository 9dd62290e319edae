import { Match } from '../../../../../engine/match.ts';
import { rules, type SnakeGame } from '../../../../../games/snake/rules.ts';
import type { CodeExercise } from '../../../../lessons/lesson.ts';
import { stepOn } from '../queue/walk.ts';
import { arrowsOf, type Moment, momentOf, SEED, setupOf, SIDE } from './drive.ts';
// oxlint-disable-next-line import/default -- Vite gives the file's text.
import javascript from './starters/bot.mjs?raw';
import python from './starters/bot.py?raw';
import { framesOfGame, type Scene } from './traces.ts';

function replayed({ setup, seed, log, state, result }: Match<SnakeGame>): Moment[] {
  const match = new Match(rules, setup, seed);
  const arrows = arrowsOf('tour', match);
  const moments = [momentOf(match, arrows)];
  for (let entry = 0; result ? !match.result : match.state.steps < state.steps;) {
    for (; entry < log.length && log[entry]![0] < match.nextTickAt; entry++)
      match.act(0, log[entry]![2]);
    stepOn(match, undefined);
    moments.push(momentOf(match, arrows));
  }
  return moments;
}

export const exercise: CodeExercise<unknown, Scene> = {
  starters: { python, javascript },
  isBot: true,
  async run(code, _position, show) {
    const match = await code.play<SnakeGame>({ setup: setupOf(SIDE), seed: SEED }, 1);
    const { outcome, snake, steps } = momentOf(match, []);
    for (const { scene, say } of framesOfGame(replayed(match))) show({ scene, say });
    const values = { length: snake.length, steps };
    return { isPassed: outcome === 'full', say: { id: `bot-${outcome}`, values } };
  },
};
