import type { SeatView } from '../engine/arena.ts';
import type { Bot } from '../engine/bot.ts';
import { lookUp } from '../engine/definition.ts';
import type { GameTypes } from '../engine/game.ts';
import { Problem } from '../engine/message.ts';
import type { Answer, Player, Seating } from '../engine/player.ts';
import { pick } from '../engine/random.ts';
import { loadBots } from '../games/load-bots.ts';
import type { Contest } from './contest.ts';
import { illegal } from './referee.ts';

/** The bot that every game has. */
export const RANDOM = 'random';

/** Seats one of a game's own bots, in this thread. */
export function botPlayer<K extends GameTypes>(bot: Bot<K>): Player<K> {
  let choose: ReturnType<Bot<K>['join']>;
  return {
    cheats: bot.cheats,
    start: (seating) => void (choose = bot.join(seating)),
    turn: (view, state) => ({ action: choose(view, state) }),
  };
}

/** The actions that the protocol offers a bot. */
export function legalOf({ definition, protocol }: Contest, turn: SeatView<GameTypes>): unknown[] {
  return protocol.legal?.(turn) ?? definition.rules.legal(turn.view, turn.seat, turn.setup);
}

/**
 * Lets a player answer as the protocol allows. It is asked only when there is something to decide,
 * and one answer, such as a place for a piece, may stand for several actions.
 */
export function interpreted({ protocol }: Contest, player: Player): Player {
  let turn: { -readonly [Key in keyof SeatView<GameTypes>]: SeatView<GameTypes>[Key] };
  let steps: Iterator<unknown> | undefined;
  let moves = 0;

  const interpret = (answer: Answer): Answer => {
    try {
      steps = protocol.interpret?.(answer.action, turn);
      return steps ? { ...answer, action: steps.next().value as unknown } : answer;
    } catch (error) {
      throw error instanceof Problem ? illegal(answer.action, error) : error;
    }
  };

  return {
    get moves() {
      return moves;
    },
    start(seating) {
      turn = { setup: seating.setup, seat: seating.seat, view: { events: [] } };
      steps = undefined;
      moves = 0;
      player.start(seating);
    },
    turn(view) {
      turn.view = view;
      const step = steps?.next();
      if (step && !step.done) return { action: step.value };
      const automatic = protocol.automatic?.(turn);
      if (automatic) return automatic;
      moves++;
      const answer = player.turn(view);
      return answer instanceof Promise ? answer.then(interpret) : interpret(answer);
    },
    end: (result) => player.end?.(result),
  };
}

export function randomPlayer(contest: Contest): Player {
  let seating: Seating;
  return interpreted(contest, {
    start: (given) => void (seating = given),
    turn: (view) => ({ action: pick(seating.rng, legalOf(contest, { ...seating, view })) }),
  });
}

async function ownBots({ definition }: Contest): Promise<Readonly<Record<string, Bot>>> {
  return definition.bots ? (await loadBots(definition.rules.id)).bots : {};
}

/** The ids of a game's built-in bots: its ladder, and then any others. */
export async function builtInIds(contest: Contest): Promise<string[]> {
  return [...new Set([...contest.arena.ladder, ...Object.keys(await ownBots(contest))])];
}

/** Throws a Problem at an unknown id. */
export async function builtInPlayer(contest: Contest, id: string): Promise<Player> {
  const bot = lookUp(await ownBots(contest), id);
  if (bot) return botPlayer(bot);
  if (id === RANDOM) return randomPlayer(contest);
  throw new Problem('unknown-bot', { bot: id, bots: (await builtInIds(contest)).join(', ') });
}
