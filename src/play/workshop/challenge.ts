import { type Contest, seated, termsOf } from '../../arena/contest.ts';
import type { Match } from '../../engine/match.ts';
import { PERSON, replayOf, restore } from '../../engine/replay.ts';
import { freshSeed } from '../choice.ts';
import { dealOf } from '../sharing.ts';
import { matchFor } from './bot-run.ts';
import type { GameEnd, GameReport } from './jobs.ts';
import type { Program } from './sandbox/interpreter.ts';
import type { StartThread } from './sandbox/sandbox.ts';
import { canSeat, type WorkshopScreen } from './workshop-screen.ts';

/** One game between a person and their bot. */
export interface Challenge {
  readonly contest: Contest;
  readonly name: string;
  readonly program: Program;
  readonly startThread: StartThread;
  readonly match: Match;
  /** In a game for one, how the bot did with the same deal. */
  readonly solo: GameEnd | undefined;
}

/** Deals a game that nobody has seen. If it is for one player, the bot plays it first. */
export async function challengeOf(workshop: WorkshopScreen, stop: AbortSignal): Promise<Challenge> {
  const { referee, startThread } = workshop.runtime;
  const chosen = { ...workshop.contest.value, seed: freshSeed() };
  const isDuel = canSeat(chosen, 2);
  const contest = seated(chosen, isDuel ? 2 : 1);
  const { deal } = workshop.fixture.value;
  const { name } = workshop.library.current.value;
  const program = await workshop.program();
  const common = { contest, name, program, startThread };
  const opening = matchFor(contest, deal);
  if (isDuel) return { ...common, match: opening, solo: undefined };

  const reports: GameReport[] = [];
  const job = { terms: termsOf(contest), program, deal, opponent: undefined };
  await referee.playGame(job, (news) => reports.push(news), stop);
  // The bot's log may begin with a part of the deal, as when it stops Fifteen's scramble.
  const replay = {
    ...replayOf(opening, { preset: contest.preset, players: [PERSON] }),
    log: reports.flatMap(({ entries }) => entries),
  };
  const match = restore(contest.definition.rules, dealOf(contest.definition, replay));
  return { ...common, match, solo: reports.at(-1)!.end };
}
