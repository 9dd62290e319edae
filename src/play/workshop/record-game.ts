import { loadContest, seated } from '../../arena/contest.ts';
import { gameResultOf } from '../../arena/play-batch.ts';
import { builtInPlayer } from '../../arena/players.ts';
import { type BotConnection, DEFAULT_MS, protocolPlayer } from '../../arena/protocol.ts';
import { playGame, resultOf } from '../../arena/referee.ts';
import type { Match } from '../../engine/match.ts';
import type { Answer } from '../../engine/player.ts';
import {
  type GameEnd,
  type GameJob,
  type GameReport,
  MAX_MOVES,
  type Move,
  seatIn,
} from './jobs.ts';
import { Sandbox, type StartThread } from './sandbox/sandbox.ts';

const REPORT_MS = 100;
const MAX_ACTION_LENGTH = 200;
/** Once a game's logs and remarks have taken so many characters, later moves keep only actions. */
const MAX_REMARKS_LENGTH = 8_000_000;

/** Plays one game at full speed, and reports the bot's moves as they are made. */
export async function recordGame(
  job: GameJob,
  report: (news: GameReport) => void,
  startThread: StartThread,
): Promise<void> {
  const { deal, opponent } = job;
  const contest = seated(await loadContest(job.terms), opponent === undefined ? 1 : 2);
  const seat = seatIn(job);
  const sandbox = new Sandbox(job.program, startThread);
  const unreported: Move[] = [];
  let match!: Match;
  let [moves, entries, reportedAt, room] = [0, 0, 0, MAX_REMARKS_LENGTH];

  const flush = (end?: GameEnd): void => {
    report({
      entries: match.log.slice(entries),
      moves: unreported.splice(0),
      time: match.time,
      end,
    });
    [entries, reportedAt] = [match.log.length, performance.now()];
  };

  const recorder: BotConnection = {
    send: (message) => sandbox.send(message),
    async ask(message) {
      if (performance.now() - reportedAt > REPORT_MS) flush();
      let answer: Answer | undefined;
      try {
        return (answer = await sandbox.ask(message));
      } finally {
        const action = answer && JSON.stringify(answer.action ?? null).slice(0, MAX_ACTION_LENGTH);
        const remarks = { say: answer?.say, marks: answer?.marks, log: sandbox.takeLog() };
        room -= JSON.stringify(remarks).length;
        // The move that fails keeps its log in any case.
        const kept = room > 0 || !answer ? remarks : {};
        unreported.push({ ...kept, action, entries: match.log.length, time: match.time, seat });
        moves++;
      }
    },
  };

  const players = opponent === undefined ? [] : [await builtInPlayer(contest, opponent)];
  players.splice(seat, 0, protocolPlayer(contest, recorder, DEFAULT_MS));
  const isStalled: NonNullable<typeof contest.arena.isStalled> = (view) =>
    moves >= MAX_MOVES || contest.arena.isStalled?.(view) === true;
  const limited = { ...contest, arena: { ...contest.arena, isStalled } };
  try {
    const game = await playGame(limited, deal, players, (started) => (match = started));
    await sandbox.idle();
    const { scores } = gameResultOf(contest, { entrants: [...players.keys()], deal }, game);
    const { fault } = sandbox;
    // An error in `end` forfeits nothing, but its author wants to hear of it.
    const forfeit =
      game.forfeit ??
      (fault && { seat, move: moves, reason: { id: fault.id, values: fault.values } });
    const failure = forfeit && { ...forfeit, lines: fault?.lines ?? [] };
    flush({ result: resultOf(game), score: scores[seat], failure, log: sandbox.takeLog() });
  } finally {
    sandbox.close();
  }
}
