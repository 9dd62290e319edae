import type { Bot } from '../../engine/bot.ts';
import type { Definition } from '../../engine/definition.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { Problem } from '../../engine/message.ts';
import { type Contest, loadContest } from '../contest.ts';
import { playBatch } from '../play-batch.ts';
import { botPlayer, builtInPlayer } from '../players.ts';
import { series } from '../schedules.ts';

export interface Trial<K extends GameTypes> {
  readonly definition: Definition<K>;
  readonly setup: K['setup'];
  /** Bots, or the ids of built-in ones. */
  readonly bots: readonly (Bot<K> | string)[];
  readonly seed: string;
  /** Replaces the game's own cap. */
  readonly cap?: number;
}

export interface Round<K extends GameTypes> {
  readonly match: Match<K>;
  /** The indices of the bots that won. */
  readonly winners: readonly number[];
  /** The first bot's. */
  readonly score: number;
}

/** Plays the games of `octet arena` one by one. A forfeit is thrown as a Problem. */
export async function* eachRound<K extends GameTypes>(
  { definition, setup, bots, seed, cap }: Trial<K>,
  games: number,
): AsyncGenerator<Round<K>> {
  const loaded = await loadContest({ game: definition.rules.id, seed });
  const arena = cap === undefined ? loaded.arena : { ...loaded.arena, cap: () => cap };
  const contest: Contest = { ...loaded, arena, setup };
  const players = await Promise.all(
    bots.map(async (bot) =>
      typeof bot === 'string' ? builtInPlayer(contest, bot) : botPlayer(bot),
    ),
  );
  for await (const { game, result } of playBatch(
    contest,
    series(bots.length, games)[0]!,
    players,
  )) {
    if (game.forfeit) throw new Problem(game.forfeit.reason.id, game.forfeit.reason.values);
    yield {
      match: game.match as Match<K>,
      winners: result.winners.map((seat) => result.entrants[seat]!),
      score: result.scores[result.entrants.indexOf(0)]!,
    };
  }
}

export async function playRounds<K extends GameTypes>(
  trial: Trial<K>,
  games: number,
): Promise<Round<K>[]> {
  const rounds: Round<K>[] = [];
  for await (const round of eachRound(trial, games)) rounds.push(round);
  return rounds;
}

export async function playRound<K extends GameTypes>(trial: Trial<K>): Promise<Round<K>> {
  return (await playRounds(trial, 1))[0]!;
}

/** How many of the rounds a bot won. */
export function winsOf(rounds: readonly Pick<Round<GameTypes>, 'winners'>[], bot: number): number {
  return rounds.filter(({ winners }) => winners.includes(bot)).length;
}
