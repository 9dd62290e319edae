// What is stored of a set's arcade runs: the best scores, and the run that can be continued.
import * as v from 'valibot';
import { runSchema } from '../../../games/caves/arcade.ts';

const MOST_SCORES = 10;

const scoreSchema = v.object({
  startedAt: v.number(),
  score: v.number(),
  /** The cave that the run reached, and its difficulty. */
  number: v.number(),
  level: v.optional(v.number()),
});

const schema = v.object({
  scores: v.array(scoreSchema),
  current: v.optional(
    v.object({ run: runSchema, number: v.number(), level: v.optional(v.number()) }),
  ),
});

export type HighScore = v.InferOutput<typeof scoreSchema>;
export type RunHistory = v.InferOutput<typeof schema>;

export function parseRunHistory(data: unknown): RunHistory {
  return v.parse(schema, data);
}

/** The best of both lists. A run that is in both counts once, with its higher score. */
export function bestScores(some: readonly HighScore[], others: readonly HighScore[]): HighScore[] {
  return [...some, ...others]
    .sort((one, other) => other.score - one.score || one.startedAt - other.startedAt)
    .filter(
      ({ startedAt, score }, index, all) =>
        score > 0 && all.findIndex((each) => each.startedAt === startedAt) === index,
    )
    .slice(0, MOST_SCORES);
}

/** For an import. The run that can be continued is this device's, if it has one. */
export function mergeRunHistories(own: unknown, theirs: unknown): RunHistory {
  const [local, imported] = [parseRunHistory(own), parseRunHistory(theirs)];
  return {
    scores: bestScores(local.scores, imported.scores),
    current: local.current ?? imported.current,
  };
}
