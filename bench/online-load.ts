// Light players of Battleship, so that the load costs less than the server that bears it.
import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { packer } from '../src/engine/packer.ts';
import { CHANNEL, PROTOCOL, type MatchState, type ServerMessage } from '../src/engine/protocol.ts';
import { definition } from '../src/games/battleship/index.ts';

const PATIENCE_MS = 20_000;
const GAME = { protocol: PROTOCOL, game: 'battleship', rules: definition.rules.version, name: '' };

type Gist = Pick<MatchState, 'phase' | 'eventsKept'>;

class Player {
  /** No more is kept, or this process's own collector would stall the measurement. */
  news: Gist | undefined;
  readonly #socket: WebSocket;
  #check = (): void => {};
  #moves = 0;

  constructor(url: string) {
    this.#socket = new WebSocket(url).on('error', () => {});
    this.#socket.on('message', (frame: Buffer) => {
      if (frame[0] === Protocol.JOIN_ROOM) return this.#socket.send(frame.subarray(0, 1));
      const notice = packer.unpack(frame.subarray(2)) as ServerMessage;
      if (notice.kind === 'update')
        this.news = { phase: notice.news.phase, eventsKept: notice.news.eventsKept };
      this.#check();
    });
  }

  /** Resolves to false if the news does not come in time. */
  hears(isAwaited: (news: Gist) => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, false);
      this.#check = () => {
        if (!this.news || !isAwaited(this.news)) return;
        clearTimeout(timer);
        resolve(true);
      };
      this.#check();
    });
  }

  move(action: unknown): void {
    const moves = [{ n: ++this.#moves, at: 0, action }];
    const json = JSON.stringify({ kind: 'moves', match: 0, run: 0, until: 0, moves });
    const head = Buffer.of(Protocol.ROOM_DATA_BYTES, CHANNEL);
    this.#socket.send(Buffer.concat([head, Buffer.from(json)]));
  }
}

/** Opens the `index`th match, from an address of its own, and places the fleets. */
export async function openMatch(url: string, index: number): Promise<Player[]> {
  const post = async (verb: string, body: object): Promise<Record<string, string>> => {
    const response = await fetch(`${url}online/${verb}`, {
      method: 'POST',
      headers: { 'X-Forwarded-For': `198.18.${index >> 8}.${index & 255}` },
      body: JSON.stringify({ ...GAME, ...body }),
    });
    if (!response.ok) throw new Error(`${verb}: ${await response.text()}`);
    return response.json() as Promise<Record<string, string>>;
  };
  const tokens = ['a', 'b'].map((letter) => letter.repeat(32));
  const terms = { preset: 'standard', setup: definition.presets['standard'], turnSeconds: 0 };
  const { room } = await post('open', { ...terms, token: tokens[0] });
  const players: Player[] = [];
  for (const token of tokens) {
    const { path } = await post('join', { room, token, wish: 'play' });
    players.push(new Player(`${url}online/${path}`));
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
