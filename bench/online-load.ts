// Two players of Battleship, for the load of many small rooms.
import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchState } from '../src/engine/protocol.ts';
import { definition } from '../src/games/battleship/index.ts';
import { LightClient, post } from './light-client.ts';

type Gist = Pick<MatchState, 'phase' | 'eventsKept'>;

class Player extends LightClient {
  /** No more is kept, or this process's own collector would stall the measurement. */
  #news: Gist | undefined;
  #moves = 0;

  override onMessage: LightClient['onMessage'] = (message) => {
    if (message.kind === 'update')
      this.#news = { phase: message.news.phase, eventsKept: message.news.eventsKept };
  };

  /** Resolves to false if the news does not come in time. */
  hears(isAwaited: (news: Gist) => boolean): Promise<boolean> {
    return this.until(() => this.#news !== undefined && isAwaited(this.#news));
  }

  move(action: unknown): void {
    const moves = [{ n: ++this.#moves, at: 0, action }];
    this.send({ kind: 'moves', match: 0, run: 0, until: 0, moves });
  }
}

/** Opens the `index`th match, from an address of its own, and places the fleets. */
export async function openMatch(url: string, index: number): Promise<Player[]> {
  const from = { 'X-Forwarded-For': `198.18.${index >> 8}.${index & 255}` };
  const game = { game: 'battleship', rules: definition.rules.version };
  const tokens = ['a', 'b'].map((letter) => letter.repeat(32));
  const terms = { preset: 'standard', setup: definition.presets['standard'], turnSeconds: 0 };
  const { room } = await post(url, 'open', { ...game, ...terms, token: tokens[0] }, from);
  const players: Player[] = [];
  for (const token of tokens) {
    const { path } = await post(url, 'join', { room, token, wish: 'play' }, from);
    players.push(new Player(url, path));
  }
  for (const player of players) {
    if (!(await player.hears(({ phase }) => phase === 'playing'))) throw new Error('No start');
    player.move('ready');
  }
  await players[0]!.hears(({ eventsKept }) => eventsKept === 2);
  return players;
}

/**
 * Makes a move a second, and returns how long each took to reach the opponent. A move that had
 * to wait for the one before counts from when it was due, so a slow server cannot thin its load.
 */
export async function playMatch(
  players: Player[],
  startsAt: number,
  moves: number,
): Promise<number[]> {
  const delays: number[] = [];
  for (let move = 0; move < moves; move++) {
    const dueAt = startsAt + move * 1000;
    const isLate = performance.now() > dueAt;
    if (!isLate) await sleep(dueAt - performance.now());
    const sentAt = isLate ? dueAt : performance.now();
    players[move % 2]!.move(move >> 1);
    const isSeen = await players[1 - (move % 2)]!.hears(
      ({ eventsKept }) => eventsKept === move + 3,
    );
    if (!isSeen) break;
    delays.push(performance.now() - sentAt);
  }
  return delays;
}
