// An arcade run goes through a set with a few lives and one score. A cave's setup holds the run as it stood at that cave's start.
import * as v from 'valibot';
import { whole } from '../../engine/schema.ts';

const score = whole(0, Number.MAX_SAFE_INTEGER);

export const runSchema = v.strictObject({
  /** When it began, in ms since 1970. This also tells it from other runs. */
  startedAt: score,
  lives: whole(0, 99),
  score,
  mostLives: whole(1, 99),
  /** A life is won each time the score passes a multiple of this. */
  bonusLifeScore: whole(1, Number.MAX_SAFE_INTEGER),
  isAssisted: v.boolean(),
  /** Whether this cave has one try, which costs no life. */
  isIntermission: v.boolean(),
});

export type Run = v.InferOutput<typeof runSchema>;

export function withLives(run: Run, change: number): Run {
  return { ...run, lives: Math.max(0, Math.min(run.mostLives, run.lives + change)) };
}

function withPoints(run: Run, points: number): Run {
  const total = Math.max(0, run.score + points);
  const bonus = Math.floor(total / run.bonusLifeScore) - Math.floor(run.score / run.bonusLifeScore);
  return { ...withLives(run, Math.max(0, bonus)), score: total };
}

/** The run with the points of a try, and without the life that losing it costs. */
export function afterTry(run: Run, points: number, isLost: boolean): Run {
  return withLives(withPoints(run, points), isLost && !run.isIntermission ? -1 : 0);
}
