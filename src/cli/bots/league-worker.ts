// Plays one batch of games. It runs in a thread of the pool, which may have several at work.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { BroadcastChannel } from 'node:worker_threads';
import type { GameResult } from '../../arena/competition.ts';
import { type ContestTerms, loadContest } from '../../arena/contest.ts';
import { playBatch } from '../../arena/play-batch.ts';
import { builtInPlayer } from '../../arena/players.ts';
import type { Batch } from '../../arena/schedules.ts';
import type { Player } from '../../engine/player.ts';
import { MAX_SEED_LENGTH, replayOf } from '../../engine/replay.ts';
import type { Entrant } from './entrants.ts';
import { Program } from './program.ts';

/** A forfeit keeps this many characters of the log. */
const LOG_TAIL = 2000;

export interface BatchJob {
  readonly terms: ContestTerms;
  readonly batch: Batch;
  /** The batch's entrants, by their index. */
  readonly entrants: Readonly<Record<number, Entrant>>;
  readonly ms: number;
  /** The workspace's tag. It also names the channel on which each finished game is announced. */
  readonly tag: string;
  /** For each game, the path for its replay and logs, without an extension. */
  readonly files?: readonly string[] | undefined;
}

async function save(file: string, replay: object, logs: readonly string[]): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(`${file}.octet.json`, `${JSON.stringify(replay)}\n`);
  for (const [seat, log] of logs.entries())
    if (log) await writeFile(`${file}.seat-${seat + 1}.log`, log);
}

export default async function play(job: BatchJob): Promise<GameResult[]> {
  const contest = await loadContest(job.terms);
  const programs = new Map<number, Program>();
  const players: Record<number, Player> = {};
  for (const index of job.batch[0]!.entrants) {
    const { bot } = job.entrants[index]!;
    if (typeof bot !== 'string') programs.set(index, new Program(contest, bot, job));
    players[index] = programs.get(index)?.player ?? (await builtInPlayer(contest, bot as string));
  }

  const results: GameResult[] = [];
  const progress = new BroadcastChannel(job.tag);
  try {
    for await (const { game, result } of playBatch(contest, job.batch, players)) {
      const { match, forfeit, notes } = game;
      if (forfeit) await programs.get(result.entrants[forfeit.seat]!)?.stop(true);
      const logs = result.entrants.map((index) => programs.get(index)?.takeLog() ?? '');
      const file = job.files?.[results.length];
      if (file !== undefined) {
        const names = result.entrants.map((at) => job.entrants[at]!.name.slice(0, MAX_SEED_LENGTH));
        const replay = replayOf(match, { preset: contest.preset, players: names });
        await save(file, notes.length > 0 ? { ...replay, notes } : replay, logs).catch(
          ({ code }: NodeJS.ErrnoException) => {
            // Of an error's own fields, only `cause` reaches the main thread.
            throw new Error('A game could not be saved', { cause: { code } });
          },
        );
      }
      const forfeits = forfeit ? [{ ...forfeit, log: logs[forfeit.seat]!.slice(-LOG_TAIL) }] : [];
      results.push({ ...result, forfeits });
      progress.postMessage(null);
    }
  } finally {
    progress.close();
    await Promise.all([...programs.values()].map((program) => program.stop(false)));
  }
  return results;
}
