// A bot on this device that holds a seat in a room.
import type { Contest } from '../../arena/contest.ts';
import { illegal } from '../../arena/referee.ts';
import { contestOf } from '../../arena/room-plans.ts';
import { type Message, Problem } from '../../engine/message.ts';
import type { Player } from '../../engine/player.ts';
import { seeded } from '../../engine/seed.ts';
import { freshSeed } from '../choice.ts';
import type { Invitation } from '../online/link.ts';
import type { OnlineStage } from '../online/online-stage.ts';
import { probe, withRoomId } from '../online/requests.ts';
import { RoomClient } from '../online/room-client.ts';
import { freshToken } from '../online/seats.ts';
import { track, whenTrue } from '../signals.ts';

/** A quicker bot would run into the server's limit on messages. */
const LEAST_MOVE_MS = 30;

export interface RoomBot {
  /** Returns the bot, ready for a match. It may throw a Problem. */
  playerFor(contest: Contest): Player | Promise<Player>;
  /** Called when the bot has failed. That costs it the match, and no other. */
  onFailure(reason: Message): void | Promise<void>;
}

/** Joins as a program. It is a new player each time, so one machine can send several. */
export async function joinAsProgram(typed: Invitation, name: string): Promise<RoomClient> {
  const linkServer = await probe(typed.server);
  const invitation = { ...(await withRoomId(typed)), watches: false };
  const client = await RoomClient.connect({
    invitation,
    linkServer,
    name,
    token: freshToken(),
    isProgram: true,
  });
  if (client.isHosted || client.state.viewer !== 'spectator') return client;
  client.close();
  throw new Problem('no-free-seat');
}

async function playMatch(client: RoomClient, stage: OnlineStage, player: Player): Promise<void> {
  const { definition, setup } = stage;
  const seat = stage.people[0]!;
  const isInStep = definition.bots?.inStep === true;
  let refusal: Message | undefined;
  let action: unknown;
  let answeredTick: number | undefined;
  stage.events.on('refusal', (reason) => {
    // While a clock runs, an answer can be overtaken through no fault of the bot's.
    const isOvertaken = definition.realTime && reason.id !== 'malformed-action';
    if (!isOvertaken && !['room-paused', 'store-down'].includes(reason.id)) refusal = reason;
  });
  const isOver = (): boolean =>
    client.connection === 'closed' || client.stage !== stage || !!stage.result;
  const isDue = (): boolean => {
    track(stage.changes);
    if (stage.phase !== 'playing' || !stage.toAct.includes(seat)) return false;
    if (definition.realTime) return !isInStep || stage.serverTickAt !== answeredTick;
    // An opponent must be able to see each move.
    return !stage.isSending && (stage.settled || client.state.seats.length === 1);
  };

  player.start({ setup, seat, rng: seeded(freshSeed()) });
  for (;;) {
    await whenTrue(() => isOver() || isDue());
    if (isOver()) return stage.result && player.end?.(stage.result);
    if (refusal) throw illegal(action, refusal);
    const askedAt = performance.now();
    answeredTick = stage.serverTickAt;
    ({ action } = await player.turn(stage.view));
    if (action !== undefined) stage.perform(action);
    else if (!definition.realTime) throw new Problem('bot-passed');
    const paceMs = definition.realTime ? (definition.bots?.paceMs?.(stage.view, setup) ?? 0) : 0;
    const waitMs = askedAt + Math.max(LEAST_MOVE_MS, paceMs) - performance.now();
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, waitMs)));
    stage.sync();
  }
}

/** Plays each match that the bot is seated in, until a game that it has played is over. */
export async function playAsBot(client: RoomClient, bot: RoomBot): Promise<void> {
  let played: OnlineStage | undefined;
  const nextStage = (): OnlineStage | undefined => {
    const stage = client.currentStage;
    return stage !== played && stage?.people.length && !stage.result ? stage : undefined;
  };
  const isDone = (): boolean => {
    const { phase, isClosed, lines, player } = client.overview;
    if (client.connection === 'closed' || isClosed) return true;
    if (!client.isHosted) return client.stage.result !== undefined;
    return phase === 'over' && lines.some((line) => line.player === player && line.rank);
  };
  for (;;) {
    await whenTrue(() => isDone() || nextStage() !== undefined);
    if (isDone()) return;
    const stage = (played = nextStage()!);
    try {
      const contest = await contestOf({ ...client.terms, setup: stage.setup });
      await playMatch(client, stage, await bot.playerFor(contest));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await bot.onFailure(error);
      await whenTrue(() => client.connection !== 'reconnecting');
      if (client.stage === stage && !stage.result) client.resign();
    }
  }
}
