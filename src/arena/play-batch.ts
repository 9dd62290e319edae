import type { Player } from '../engine/player.ts';
import { ForfeitStreaks, type GameResult } from './competition.ts';
import { type Contest, seated } from './contest.ts';
import { type PlayedGame, playGame, resultOf } from './referee.ts';
import type { Batch, Pairing } from './schedules.ts';

export function gameResultOf({ arena }: Contest, pairing: Pairing, game: PlayedGame): GameResult {
  const { match, forfeit } = game;
  const { setup } = match;
  const { better, worst } = arena.scale(setup);
  const bound = better === 'less' ? Math.min : Math.max;
  const ends = forfeit
    ? []
    : pairing.entrants.map((_, seat) => ({ view: match.view(seat), seat, setup }));
  return {
    ...pairing,
    winners: resultOf(game).winners,
    scores: ends.map((end) => bound(worst, arena.score(end, match.elapsed))),
    extras: arena.extras && ends.map((end) => arena.extras!(end)),
    isCapped: !match.result && !forfeit,
    forfeits: forfeit ? [forfeit] : [],
  };
}

/**
 * Plays a batch's games in order, and stops early if an entrant goes out. `players` are by entrant.
 * The next game waits until the caller has dealt with the last.
 */
export async function* playBatch(
  contest: Contest,
  batch: Batch,
  players: Readonly<Record<number, Player>>,
): AsyncGenerator<{ game: PlayedGame; result: GameResult }> {
  const table = seated(contest, batch[0]!.entrants.length);
  const streaks = new ForfeitStreaks();
  for (const pairing of batch) {
    const { entrants, deal } = pairing;
    if (entrants.some((entrant) => streaks.isOut(entrant))) return;
    const game = await playGame(
      table,
      deal,
      entrants.map((entrant) => players[entrant]!),
    );
    const result = gameResultOf(table, pairing, game);
    streaks.count(result);
    yield { game, result };
  }
}
