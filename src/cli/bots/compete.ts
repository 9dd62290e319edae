import path from 'node:path';
import { BroadcastChannel } from 'node:worker_threads';
import { Competition, type GameResult } from '../../arena/competition.ts';
import { type Contest, termsOf } from '../../arena/contest.ts';
import type { Batch } from '../../arena/schedules.ts';
import { because, Problem } from '../../engine/message.ts';
import { fileProblem } from '../../terminal/files.ts';
import { progressBar } from '../output.ts';
import type { Entrant } from './entrants.ts';
import type { BatchJob } from './league-worker.ts';
import { builtFile, type Workspace } from './workspace.ts';

export interface RunOptions {
  readonly ms: number;
  readonly jobs?: number | undefined;
  /** A folder for every game's replay and logs. */
  readonly replays?: string | undefined;
}

/** The name of a game's files, by its place in the schedule. */
export function replayName({ definition }: Contest, index: number, games: number): string {
  return `${definition.rules.id}-${String(index + 1).padStart(String(games).length, '0')}`;
}

/** Plays a schedule in worker threads, under a progress bar. The results are in its order. */
export async function compete(
  contest: Contest,
  entrants: readonly Entrant[],
  schedule: readonly Batch[],
  { ms, jobs = 1, replays }: RunOptions,
  workspace: Workspace,
): Promise<GameResult[]> {
  const { tag } = workspace;
  const competition = new Competition(schedule);
  const { Tinypool } = await import('tinypool');
  const threads = Math.min(jobs, schedule.length);
  const filename = builtFile('league-worker');
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  workspace.beforeCleanUp(() => pool.destroy());

  const showProgress = progressBar(competition.games);
  const progress = new BroadcastChannel(tag);
  let played = 0;
  progress.onmessage = () =>
    showProgress(Math.min(competition.games - 1, Math.max(++played, competition.results.length)));

  const indices = new Map(schedule.flat().map((pairing, index) => [pairing, index]));
  const filesFor = (batch: Batch, folder: string): string[] =>
    batch.map((pairing) =>
      path.join(folder, replayName(contest, indices.get(pairing)!, competition.games)),
    );
  const play = (batch: Batch): Promise<GameResult[]> => {
    const job: BatchJob = {
      terms: termsOf(contest),
      batch,
      entrants: Object.fromEntries(batch[0]!.entrants.map((index) => [index, entrants[index]!])),
      ms,
      tag,
      files: replays === undefined ? undefined : filesFor(batch, replays),
    };
    return pool.run(job) as Promise<GameResult[]>;
  };

  try {
    await competition.run(play, threads);
  } catch (error) {
    const { cause } = error as Error;
    if (replays === undefined || !cause) throw error;
    throw new Problem('replays-not-saved', { ...because(fileProblem(cause)), folder: replays });
  } finally {
    progress.close();
    showProgress(competition.games);
  }
  return competition.results;
}
