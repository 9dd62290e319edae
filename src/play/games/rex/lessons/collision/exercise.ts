import * as v from 'valibot';
import { distance } from '../../../../../games/rex/tables.ts';
import type { CodeExercise } from '../../../../lessons/lesson.ts';
import type { Position } from './position.ts';
import type { Scene } from './scene.ts';
import { hitOf, lineFrom, velocityOf, WHITE_AT } from './shot.ts';
// oxlint-disable-next-line import/default -- Vite gives the file's text.
import javascript from './starters/bot.mjs?raw';
import python from './starters/bot.py?raw';
import { arrowOf, sceneOf } from './vectors.ts';

const AIMS = [-18, -11, -5, 0, 7, 16];
/** In units a second, so that an answer in whole numbers passes. */
const TOLERANCE = 1.5;
const speedSchema = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));
const answerSchema = v.strictTuple([speedSchema, speedSchema]);

export const exercise: CodeExercise<Position, Scene> = {
  starters: { python, javascript },
  isBot: false,
  async run(code, position, show) {
    const shots = [position, ...AIMS.map((aim) => ({ aim, strength: 70 + aim }))];
    for (const shot of shots) {
      const hit = hitOf(shot);
      const { x: nx, y: ny } = lineFrom(hit.touch);
      const answer = await code.ask({ vx: hit.touch.vx, vy: hit.touch.vy, nx, ny });
      if (!v.is(answerSchema, answer)) return { isPassed: false, say: { id: 'code-no-vector' } };
      const vector = { x: answer[0], y: answer[1] };
      const isRight = distance(vector, velocityOf(hit.white)) <= TOLERANCE;
      const { vx, vy } = hit.white;
      const [x = 0, y = 0, trueX = 0, trueY = 0] = [...answer, vx, vy].map(
        (n) => Math.round(n) || 0,
      );
      const say = { id: isRight ? 'say-same' : 'code-wrong', values: { x, y, trueX, trueY } };
      const arrows = [arrowOf(hit.white), { kind: 'yours', from: WHITE_AT, vector } as const];
      show({ scene: { ...sceneOf(shot, hit, hit.touch), arrows, hasLine: true }, say });
      if (!isRight) return { isPassed: false, say };
    }
    return { isPassed: true, say: { id: 'code-right', values: { shots: shots.length } } };
  },
};
