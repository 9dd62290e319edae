import type { Bot } from './bot.ts';
import type { Definition } from './definition.ts';
import type { GameTypes, Seat } from './game.ts';
import { Match, MAX_PLAYING_MS } from './match.ts';
import { Problem } from './message.ts';
import { seeded } from './seed.ts';

export const DEFAULT_ARENA = { unit: 'points', cap: 10_000 } as const;

export interface Contest<K extends GameTypes> {
  readonly definition: Definition<K>;
  readonly setup: K['setup'];
  readonly bots: readonly Bot<K>[];
  readonly seed: string;
}

export interface RoundResult<K extends GameTypes> {
  /** Without a result if it was stopped at the cap. */
  readonly match: Match<K>;
  /** For each seat, the index of the bot that held it. */
  readonly seating: readonly number[];
  readonly winners: readonly number[];
  readonly score: number;
}

export interface Standings {
  readonly games: number;
  readonly wins: readonly number[];
  readonly mean: number;
  readonly sd: number;
}

/** Plays game number `round` of a contest, from 0. The bots take turns to start. */
export function playRound<K extends GameTypes>(contest: Contest<K>, round: number): RoundResult<K> {
  const { definition, bots } = contest;
  const setup = definition.arena?.seat?.(contest.setup, bots.length) ?? contest.setup;
  const match = new Match(definition.rules, setup, `${contest.seed}/${round}`);
  if (match.seats !== bots.length) {
    throw new Problem('wrong-bot-count', { seats: match.seats, bots: bots.length });
  }
  const seating = bots.map((_, seat) => (seat + round) % bots.length);
  playOut(
    definition,
    match,
    seating.map((index) => bots[index]!),
  );
  const first = seating.indexOf(0);
  return {
    match,
    seating,
    winners: match.result?.winners.map((seat) => seating[seat]!) ?? [],
    score: definition.arena?.score(match.view(first), first) ?? match.result?.scores[first] ?? 0,
  };
}

function playOut<K extends GameTypes>(
  definition: Definition<K>,
  match: Match<K>,
  bots: readonly Bot<K>[],
): void {
  const { setup } = match;
  const choosers = bots.map((bot, seat) => {
    const context = { setup, seat, rng: seeded(`${match.seed}/bot/${seat}`) };
    if (!bot.cheats) return bot.join(context);
    const choose = bot.join(context);
    return (view: K['view']) => choose(view, match.state);
  });
  const restsUntil = bots.map(() => 0);

  const move = (seat: Seat): void => {
    const ticking = match.nextTickAt < Infinity;
    if (ticking && match.time < restsUntil[seat]!) return;
    const view = match.view(seat);
    const action = choosers[seat]!(view);
    if (action === undefined) return;
    if (ticking) restsUntil[seat] = match.time + (definition.bots?.paceMs?.(view, setup) ?? 0);
    const refusal = match.act(seat, action);
    if (refusal) throw new Problem('bot-refused', { seat: seat + 1, reason: refusal.id });
  };

  for (let ticks = 0; ticks + match.log.length < (definition.arena ?? DEFAULT_ARENA).cap;) {
    const { toAct } = match;
    const played = match.log.length;
    if (match.result || match.time >= MAX_PLAYING_MS) return;
    for (const seat of toAct) if (match.toAct.includes(seat)) move(seat);
    if (match.nextTickAt < Infinity) {
      match.advanceTo(Math.ceil(match.nextTickAt));
      ticks++;
    } else if (match.log.length === played) {
      throw new Problem('bot-passed');
    }
  }
}

export function standingsOf(
  rounds: readonly Pick<RoundResult<GameTypes>, 'winners' | 'score'>[],
  bots: number,
): Standings {
  const games = rounds.length;
  const mean = rounds.reduce((sum, { score }) => sum + score, 0) / games;
  const squares = rounds.reduce((sum, { score }) => sum + (score - mean) * (score - mean), 0);
  return {
    games,
    wins: Array.from(
      { length: bots },
      (_, bot) => rounds.filter(({ winners }) => winners.includes(bot)).length,
    ),
    mean,
    sd: games > 1 ? Math.sqrt(squares / (games - 1)) : 0,
  };
}
