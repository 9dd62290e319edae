import { checkReplay, type Replay } from '../engine/replay.ts';
import { GAME_IDS } from '../games/catalogue.ts';
import { COURSE_IDS } from '../games/course-ids.ts';
import { type CourseProgress, loadCourseProgress } from './course/progress.ts';
import { bestKey } from './record-keeping.ts';
import { type Best, type RecordSheet, recordsOf } from './records.ts';
import type { Store } from './store.ts';

export interface Progress {
  /** The name of the measure. If it is undefined, the values are wins minus losses. */
  readonly name: string | undefined;
  readonly values: readonly number[];
  /** The values scaled from 0 for the worst to 1 for the best. */
  readonly heights: readonly number[];
  readonly top: number;
  readonly bottom: number;
}

/** Returns a sheet's results in order, for a chart, or undefined if there are fewer than two. */
export function progressOf({ games, bests }: RecordSheet, latest = Infinity): Progress | undefined {
  const measured = games.flatMap(({ value }) => value ?? []);
  const best = measured.length > 1 ? bests[0] : undefined;
  let lead = 0;
  const leads = games.flatMap(({ outcomes }) => {
    for (const outcome of Object.values(outcomes ?? {})) {
      lead += Number(outcome === 'won') - Number(outcome === 'lost');
    }
    return outcomes ? [lead] : [];
  });
  const values = (best ? measured : leads).slice(-latest);
  if (values.length < 2) return undefined;
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const [top, bottom] = best?.better === 'less' ? [min, max] : [max, min];
  const heights = values.map((value) =>
    top === bottom ? 0.5 : Math.abs(value - bottom) / (max - min),
  );
  return { name: best?.name, values, heights, top, bottom };
}

export function replayOfBest(store: Store, game: string, best: Best): Promise<Replay | undefined> {
  return store.read(bestKey(game, best), checkReplay);
}

export interface GameRecords {
  readonly game: string;
  /** Without those of the levels, which `course` sums up. */
  readonly sheets: readonly RecordSheet[];
  readonly course: CourseProgress | undefined;
}

export async function gameRecords(store: Store, game: string): Promise<GameRecords> {
  return {
    game,
    sheets: (await recordsOf(store, game)).filter(({ heading }) => !heading.level),
    course: COURSE_IDS.includes(game) ? await loadCourseProgress(store, game) : undefined,
  };
}

/** Returns the records of every game, with the games that have records first. */
export async function allRecords(store: Store): Promise<GameRecords[]> {
  const all = await Promise.all(GAME_IDS.map((game) => gameRecords(store, game)));
  const isPlayed = ({ sheets, course }: GameRecords): number =>
    Math.sign(sheets.length + (course?.won ?? 0));
  return all.sort((one, other) => isPlayed(other) - isPlayed(one));
}
