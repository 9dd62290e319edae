// The games behind the ladder. They are played in workers.
import { ForfeitStreaks, type GameResult } from '../../arena/competition.ts';
import { type ContestTerms, loadContest, seatsOf } from '../../arena/contest.ts';
import { playBatch } from '../../arena/play-batch.ts';
import { builtInPlayer } from '../../arena/players.ts';
import { DEFAULT_MS, protocolPlayer } from '../../arena/protocol.ts';
import { range } from '../../engine/grid.ts';
import type { Player } from '../../engine/player.ts';
import { LADDER_GAMES, type LadderJob, OWN, seatIn } from './jobs.ts';
import { Sandbox, type StartThread } from './sandbox/sandbox.ts';

/** A built-in bot starts no more games once it has taken this long. */
const BUDGET_MS = { alone: 2000, duel: 4000 };
const FEWEST_DUELS = 4;

interface Rung {
  readonly bot: string;
  readonly entrant: number;
  games: number;
  thoughtMs: number;
}

function timed(player: Player, rung: Rung): Player {
  return {
    cheats: player.cheats,
    start: (seating) => player.start(seating),
    turn(view, state) {
      const startedAt = performance.now();
      const answer = player.turn(view, state);
      rung.thoughtMs += performance.now() - startedAt;
      return answer;
    },
  };
}

/** The rungs take turns. Each plays two deals in a row, so that it starts one of them. */
function nextOpponent(rungs: readonly Rung[]): Rung {
  const pairsOf = ({ games }: Rung): number => Math.floor(games / 2);
  const ready = rungs.filter(
    ({ games, thoughtMs }) => thoughtMs < BUDGET_MS.duel || games < FEWEST_DUELS || games % 2 === 1,
  );
  return ready.sort((one, other) => pairsOf(one) - pairsOf(other))[0] ?? rungs[0]!;
}

/** Plays the bot's own games: against the built-in bots, or alone in a game for one. */
export async function climb(
  { terms, program }: LadderJob,
  report: (result: GameResult) => void,
  startThread: StartThread,
): Promise<void> {
  const contest = await loadContest(terms);
  const opponents = seatsOf(contest) > 1 ? contest.arena.ladder : [];
  const rungs = opponents.map((bot, at) => ({ bot, entrant: at + 1, games: 0, thoughtMs: 0 }));
  const sandbox = new Sandbox(program, startThread);
  const players = [protocolPlayer(contest, sandbox, DEFAULT_MS)];
  for (const rung of rungs) players.push(timed(await builtInPlayer(contest, rung.bot), rung));

  const streaks = new ForfeitStreaks();
  try {
    for (let deal = 0; deal < LADDER_GAMES && !streaks.isOut(OWN); deal++) {
      const rung = rungs.length > 0 ? nextOpponent(rungs) : undefined;
      if (rung) rung.games++;
      const seat = seatIn({ deal, opponent: rung?.bot });
      const entrants = (rung ? [rung.entrant] : []).toSpliced(seat, 0, OWN);
      for await (const { result } of playBatch(contest, [{ deal, entrants }], players)) {
        streaks.count(result);
        report(result);
      }
    }
  } finally {
    sandbox.close();
  }
}

/** Has the built-in bots play the deals of a game for one, from the weakest bot up. */
export async function playRungs(
  terms: ContestTerms,
  report: (result: GameResult) => void,
): Promise<void> {
  const contest = await loadContest(terms);
  for (const [at, bot] of contest.arena.ladder.entries()) {
    const players = { [at + 1]: await builtInPlayer(contest, bot) };
    const batch = range(LADDER_GAMES).map((deal) => ({ deal, entrants: [at + 1] }));
    const until = performance.now() + BUDGET_MS.alone;
    for await (const { result } of playBatch(contest, batch, players)) {
      report(result);
      if (performance.now() > until) break;
    }
  }
}
