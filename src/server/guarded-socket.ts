import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { CHANNEL } from '../engine/protocol.ts';

/** Emitted once the client has confirmed that it joined, and can be sent messages. */
export const JOINED = 'joined';

const EMPTY_MESSAGE = Buffer.of(Protocol.ROOM_DATA_BYTES, CHANNEL);

/**
 * Colyseus trusts the lengths that a frame declares, and has no hook before it decodes one. So this
 * socket passes on only the frames that Octet's client sends. Any other arrives as an empty message,
 * which the room refuses.
 */
export class GuardedSocket extends WebSocket {
  #hasJoined = false;

  override emit(event: string | symbol, ...values: unknown[]): boolean {
    if (event !== 'message') return super.emit(event, ...values);
    const frame = values[0] as Buffer;
    if (this.#hasJoined) {
      const isOurs = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;
      return super.emit(event, isOurs || frame[0] === Protocol.LEAVE_ROOM ? frame : EMPTY_MESSAGE);
    }
    if (frame[0] !== Protocol.JOIN_ROOM) {
      this.close();
      return false;
    }
    this.#hasJoined = true;
    return super.emit(event, frame) && super.emit(JOINED);
  }
}
