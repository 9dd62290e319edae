// A client that does next to nothing, so that the load costs less than the server that bears it.
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { packer } from '../src/engine/packer.ts';
import {
  CHANNEL,
  type ClientMessage,
  PROTOCOL,
  type ServerMessage,
} from '../src/engine/protocol.ts';

const PATIENCE_MS = 20_000;
const HEAD = Buffer.of(Protocol.ROOM_DATA_BYTES, CHANNEL);

export async function post(
  url: string,
  verb: string,
  body: object,
  headers = {},
): Promise<Record<string, string>> {
  const response = await fetch(`${url}online/${verb}`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ protocol: PROTOCOL, name: '', ...body }),
  });
  if (!response.ok) throw new Error(`${verb}: ${await response.text()}`);
  return response.json() as Promise<Record<string, string>>;
}

export class LightClient {
  bytes = 0;
  onMessage = (_message: ServerMessage): void => {};
  readonly #socket: WebSocket;
  #check = (): void => {};

  /** `path` is the server's answer to a request to join. */
  constructor(url: string, path: string | undefined) {
    this.#socket = new WebSocket(`${url}online/${path}`).on('error', () => {});
    this.#socket.on('message', (frame: Buffer) => {
      this.bytes += frame.length;
      if (frame[0] === Protocol.JOIN_ROOM) return this.#socket.send(frame.subarray(0, 1));
      const message = packer.unpack(frame.subarray(2)) as ServerMessage;
      if (message.kind === 'ping') this.send({ kind: 'pong', sentAt: message.sentAt });
      this.onMessage(message);
      this.#check();
    });
  }

  /** Resolves to false if the condition does not come to hold in time. It is tried after each message. */
  until(holds: () => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, false);
      this.#check = () => {
        if (!holds()) return;
        clearTimeout(timer);
        resolve(true);
      };
      this.#check();
    });
  }

  send(message: ClientMessage): void {
    this.#socket.send(Buffer.concat([HEAD, Buffer.from(JSON.stringify(message))]));
  }
}
