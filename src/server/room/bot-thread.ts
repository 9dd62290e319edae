// A bot that searches would hold up every room if it ran in the server's own thread. All such bots
// of a process share one other thread, so under load they slow down, and the people do not.
import type { Tinypool } from 'tinypool';
import type { Player, Seating } from '../../engine/player.ts';
import type { BotTurn } from './bot-worker.ts';

const IDLE_MS = 60_000;

let pool: Promise<Tinypool> | undefined;
let seatings = 0;

async function startPool(): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  const filename = new URL('room-worker.js', import.meta.url).href;
  return new Tinypool({ filename, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
}

/** Seats one of a game's own bots in that thread. */
export function threadPlayer(game: string, bot: string): Player {
  let seated: { id: number; seating: Seating };
  return {
    start: (seating) => void (seated = { id: ++seatings, seating }),
    async turn(view) {
      // The view is only lent, and the turn may have to wait for others.
      const turn: BotTurn = { ...seated, game, bot, view: structuredClone(view) };
      return { action: (await (await (pool ??= startPool())).run(turn)) as unknown };
    },
  };
}
