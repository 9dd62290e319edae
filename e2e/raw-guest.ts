// A client that speaks the protocol by hand, for tests that send what the real one never would.
import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { packer } from '../src/engine/packer.ts';
import { CHANNEL, PROTOCOL } from '../src/engine/protocol.ts';
import { loadGame } from '../src/games/catalogue.ts';
import { afterTest, until } from './headless.ts';

export const TOKENS = ['a', 'b', 'c'].map((letter) => letter.repeat(32));

export async function post(url, body, headers = {}) {
  const json = typeof body === 'string' ? body : JSON.stringify({ protocol: PROTOCOL, ...body });
  const response = await fetch(url, { method: 'POST', body: json, headers });
  return { status: response.status, ...(await response.json()) };
}

/** What opens a room of a game, with the first of the tokens. */
export async function opening(game, preset, changes = {}) {
  const { presets, rules } = await loadGame(game);
  const setup = { ...presets[preset], ...changes };
  return { game, rules: rules.version, preset, setup, turnSeconds: 0, token: TOKENS[0], name: '' };
}

export class RawGuest {
  /** Every message from the server, byte for byte. */
  frames = [];
  notices = [];
  socket;

  /** Resolves once the room has let the guest in or sent it away. */
  static async join(url, call, headers = {}) {
    const whole = { token: TOKENS[2], name: '', wish: 'play', ...call };
    const { path } = await post(`${url}online/join`, whole, headers);
    const guest = new RawGuest();
    const socket = (guest.socket = new WebSocket(`${url}online/${path}`));
    afterTest(() => socket.terminate());
    socket.on('message', (frame) => {
      guest.frames.push(frame);
      if (frame[0] === Protocol.JOIN_ROOM) socket.send(Buffer.of(Protocol.JOIN_ROOM));
      else guest.notices.push(packer.unpack(frame.subarray(2)));
    });
    await once(socket, 'open');
    await until(() => guest.news ?? guest.overview?.code ?? guest.reasons[0]);
    return guest;
  }

  get news() {
    return this.notices.findLast(({ news }) => news)?.news;
  }

  get overview() {
    return this.notices.findLast(({ overview }) => overview)?.overview;
  }

  get reasons() {
    return this.notices.flatMap(({ reason }) => reason?.id ?? []);
  }

  sendText(text) {
    this.socket.send(
      Buffer.concat([Buffer.of(Protocol.ROOM_DATA_BYTES, CHANNEL), Buffer.from(text)]),
    );
  }

  send(order) {
    this.sendText(JSON.stringify(order));
  }

  sendMove(n, action, more = {}) {
    const { match, run } = this.news;
    this.send({ kind: 'moves', match, run, until: 0, moves: [{ n, at: 0, action }], ...more });
  }

  async move(action) {
    const n = this.news.heard + 1;
    this.sendMove(n, action);
    await until(() => this.news.heard === n);
  }
}

/** A room with both players in it. `call` lets more in. */
export async function rawPair(url, ...terms) {
  const opened = await opening(...terms);
  const { room } = await post(`${url}online/open`, opened);
  const call = { room };
  const first = await RawGuest.join(url, { ...call, token: TOKENS[0] });
  const second = await RawGuest.join(url, { ...call, token: TOKENS[1] });
  await until(() => first.news.phase !== 'waiting');
  return { first, second, call };
}

export async function rawBattle(url) {
  const room = await rawPair(url, 'battleship', 'standard');
  await room.first.move('ready');
  await room.second.move('ready');
  await until(() => room.first.news.view.phase === 'battle');
  return room;
}
