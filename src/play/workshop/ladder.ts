import { ForfeitStreaks, type GameResult } from '../../arena/competition.ts';
import { type Contest, loadContest, scaleOf, seated } from '../../arena/contest.ts';
import { playBatch } from '../../arena/play-batch.ts';
import { builtInPlayer } from '../../arena/players.ts';
import { DEFAULT_MS, protocolPlayer } from '../../arena/protocol.ts';
import { standingsOf } from '../../arena/standings.ts';
import type { Player } from '../../engine/player.ts';
import { LADDER_GAMES, type LadderJob, type LadderReport, type LadderRow, seatIn } from './jobs.ts';
import { Sandbox, type StartThread } from './sandbox/sandbox.ts';

/** The player's own bot is entrant 0, and the built-in ones follow from the weakest up. */
const OWN = 0;
/** A built-in bot plays no more games once it has thought for this long, if it has played a few. */
const THINKING_MS = 4000;
const FEWEST_GAMES = { alone: 2, duel: 4 };

interface Rung {
  readonly bot: string;
  readonly entrant: number;
  games: number;
  spentMs: number;
}

/** Alone, the means decide. In duels, the bot goes below as many rungs as have beaten it. */
function rowsOf(contest: Contest, results: readonly GameResult[], isDuel: boolean): LadderRow[] {
  const { ladder } = contest.arena;
  const rows = standingsOf(ladder.length + 1, results, scaleOf(contest)).map((standing) => ({
    ...standing,
    bot: ladder[standing.entrant - 1],
  }));
  if (!isDuel) return rows;
  const ordered = rows.sort((one, other) => other.entrant - one.entrant);
  const own = ordered.pop()!;
  ordered.splice(ordered.filter(({ wins, losses }) => wins >= losses).length, 0, own);
  return ordered.map((row, index) => ({ ...row, rank: index + 1 }));
}

function timed(player: Player, rung: Rung): Player {
  return {
    cheats: player.cheats,
    start: (seating) => player.start(seating),
    turn(view, state) {
      const startedAt = performance.now();
      const answer = player.turn(view, state);
      rung.spentMs += performance.now() - startedAt;
      return answer;
    },
  };
}

/** Plays the bot's games against the ladder, or beside it in a game for one. */
export async function climb(
  { terms, program, isDuel }: LadderJob,
  report: (news: LadderReport) => void,
  startThread: StartThread,
): Promise<void> {
  const contest = seated(await loadContest(terms), isDuel ? 2 : 1);
  const rungs = contest.arena.ladder.map((bot, at) => ({
    bot,
    entrant: at + 1,
    games: 0,
    spentMs: 0,
  }));
  const sandbox = new Sandbox(program, startThread);
  const players = [protocolPlayer(contest, sandbox, DEFAULT_MS)];
  for (const rung of rungs) players.push(timed(await builtInPlayer(contest, rung.bot), rung));

  const results: GameResult[] = [];
  const streaks = new ForfeitStreaks();
  let forfeited: LadderReport['forfeited'];

  const play = async (deal: number, entrants: number[], opponent?: string): Promise<void> => {
    for await (const { result } of playBatch(contest, [{ deal, entrants }], players)) {
      const forfeit = result.forfeits.find(({ seat }) => entrants[seat] === OWN);
      forfeited ??= forfeit && { ...forfeit, deal, opponent };
      streaks.count(result);
      results.push(result);
    }
  };
  const hasTime = ({ games, spentMs }: Rung): boolean =>
    spentMs < THINKING_MS || games < FEWEST_GAMES[isDuel ? 'duel' : 'alone'];
  // A rung plays two deals in a row, so that it starts one of them.
  const pairsOf = ({ games }: Rung): number => Math.floor(games / 2);

  try {
    for (let deal = 0; deal < LADDER_GAMES && !streaks.isOut(OWN); deal++) {
      const ready = rungs.filter(hasTime);
      if (isDuel) {
        const rung = ready.sort((one, other) => pairsOf(one) - pairsOf(other))[0] ?? rungs[0]!;
        const seat = seatIn({ deal, opponent: rung.bot });
        rung.games++;
        await play(deal, [rung.entrant].toSpliced(seat, 0, OWN), rung.bot);
      } else {
        await play(deal, [OWN]);
        for (const rung of ready) {
          const [startedAt, { spentMs }] = [performance.now(), rung];
          await play(deal, [rung.entrant]);
          // The rules' own time counts too, since a strong bot's game may be very long.
          rung.spentMs = spentMs + performance.now() - startedAt;
          rung.games++;
        }
      }
      report({ played: deal + 1, rows: rowsOf(contest, results, isDuel), forfeited });
    }
  } finally {
    sandbox.close();
  }
}
