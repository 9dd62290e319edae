import type { Definition } from '../engine/definition.ts';
import type { Player, Seating } from '../engine/player.ts';
import type { BotClient } from './bot-worker.ts';

/** Seats a built-in bot that runs in the worker. */
export function workerPlayer(client: BotClient, { rules, bots }: Definition, id: string): Player {
  let seating: Seating;
  return {
    cheats: bots?.cheats?.includes(id),
    start: (given) => void (seating = given),
    turn: async (view, state) => ({
      action: await client.choose(id, { ...seating, game: rules.id, view }, state),
    }),
  };
}

/** A client that passes every request to `call`, which starts the worker when it is first needed. */
export function botClientFor(
  call: <Answer>(request: (worker: BotClient) => Promise<Answer>) => Promise<Answer>,
): BotClient {
  return {
    choose: (...request) => call((worker) => worker.choose(...request)),
    hint: (...request) => call((worker) => worker.hint(...request)),
    prepare: (...request) => call((worker) => worker.prepare(...request)),
    review: (...request) => call((worker) => worker.review(...request)),
  };
}
