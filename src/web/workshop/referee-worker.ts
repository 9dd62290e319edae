import { expose } from 'comlink';
import type { GameResult } from '../../arena/competition.ts';
import type { ContestTerms } from '../../arena/contest.ts';
import type { GameJob, GameReport, LadderJob } from '../../play/workshop/jobs.ts';
import { climb, playRungs } from '../../play/workshop/ladder-games.ts';
import { recordGame } from '../../play/workshop/record-game.ts';
import { startThread } from './start-thread.ts';

/** Reports travel by a port of their own, so a job is not over until its last has arrived. */
async function reporting<News>(
  report: (news: News) => unknown,
  work: (report: (news: News) => void) => Promise<void>,
): Promise<void> {
  let delivered: unknown;
  await work((news) => (delivered = report(news)));
  await delivered;
}

const jobs = {
  playGame: (job: GameJob, report: (news: GameReport) => void) =>
    reporting(report, (tell) => recordGame(job, tell, startThread)),
  climb: (job: LadderJob, report: (result: GameResult) => void) =>
    reporting(report, (tell) => climb(job, tell, startThread)),
  playRungs: (terms: ContestTerms, report: (result: GameResult) => void) =>
    reporting(report, (tell) => playRungs(terms, tell)),
};

export type RefereeJobs = typeof jobs;
expose(jobs);
