import type { Battleship } from '../../../../../games/battleship/rules.ts';
import type { CodeExercise } from '../../../../lessons/lesson.ts';
import { battleAt, hide, SEED, shotFrame } from './battle.ts';
import { type Position, SETUP } from './position.ts';
import type { Scene } from './scene.ts';
// oxlint-disable-next-line import/default -- Vite gives the file's text.
import javascript from './starters/bot.mjs?raw';
import python from './starters/bot.py?raw';

/** Random shots need about 95, and shots beside a hit about 65. */
export const TARGET = { fleets: 20, shots: 75 };

export const exercise: CodeExercise<Position, Scene> = {
  starters: { python, javascript },
  isBot: true,
  async run(code, { ships }, show) {
    const terms = { setup: SETUP, seed: SEED };

    // The game that is shown does not count, since the pupil knows where those ships lie.
    const { log } = await code.play<Battleship>(terms, 0, (match) => hide(match, ships));
    const replay = battleAt(ships);
    for (const [, seat, cell] of log) {
      replay.act(seat, cell);
      show(shotFrame(replay));
    }

    let shots = 0;
    for (let deal = 1; deal <= TARGET.fleets; deal++)
      shots += (await code.play<Battleship>(terms, deal)).log.length;
    const mean = Math.ceil(shots / TARGET.fleets);
    const isPassed = mean <= TARGET.shots;
    return {
      isPassed,
      say: { id: isPassed ? 'bot-good' : 'bot-slow', values: { ...TARGET, mean } },
    };
  },
};
