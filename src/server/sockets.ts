import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { MAX_REQUEST_BYTES } from '../engine/protocol.ts';
import { directory } from './directory.ts';
import { GuardedSocket } from './guarded-socket.ts';
import { isForeign } from './requests.ts';

const PATH = /^\/online\/([\da-v]{16})\/([\w-]+)\/([\w-]+)\?sessionId=([\w-]+)$/;
const RELAYED_HEADER = 'x-octet-relayed';
const PING_EVERY_MS = 4000;
const MAX_MISSED_PINGS = 2;

function rejectUpgrade(socket: Duplex, status: string, id: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n${JSON.stringify({ id })}`, () =>
    socket.destroy(),
  );
}

/** Proxies a connection to the process that hosts its room, so that any load balancer works. */
function relay(request: IncomingMessage, socket: Duplex, head: Buffer, peerAddress: string): void {
  const { hostname, port } = new URL(`tcp://${peerAddress}`);
  const peer = connect({ host: hostname.replaceAll(/[[\]]/g, ''), port: +port, noDelay: true });
  const headers = Object.entries({ ...request.headers, [RELAYED_HEADER]: 'yes' });
  const lines = headers.map(([name, value]) => `${name}: ${String(value)}\r\n`);
  peer.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
  peer.write(head);
  const end = (): void => [socket, peer].forEach((side) => side.destroy());
  pipeline(socket, peer, (error) => error && end());
  pipeline(peer, socket, end);
}

/** Each connection has its own timer, since pinging them all at once would stall every match. */
function dropWhenSilent(socket: WebSocket): void {
  let unanswered = 0;
  const timer = setInterval(() => {
    if (unanswered++ >= MAX_MISSED_PINGS) socket.terminate();
    else socket.ping();
  }, PING_EVERY_MS).unref();
  socket.on('pong', () => (unanswered = 0)).on('close', () => clearInterval(timer));
}

/** Colyseus's WebSocket transport, restricted to clients that have a reservation. */
export class Sockets extends WebSocketTransport {
  constructor() {
    // An oversized message gets an error reply. Only a far larger one closes the connection.
    super({
      noServer: true,
      pingInterval: 0,
      maxPayload: MAX_REQUEST_BYTES,
      WebSocket: GuardedSocket,
    });
    this.wss.on('connection', (socket) => {
      socket.removeAllListeners('error').on('error', () => {});
      dropWhenSilent(socket);
    });
  }

  async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    if (isForeign(request)) return rejectUpgrade(socket, '403 Forbidden', 'foreign-origin');
    const [, id = '', processId, roomId = '', sessionId = ''] = PATH.exec(request.url ?? '') ?? [];
    if (processId === matchMaker.processId) {
      if (matchMaker.getLocalRoomById(roomId)?.hasReservedSeat(sessionId)) {
        return this.wss.handleUpgrade(request, socket, head, (client) =>
          this.wss.emit('connection', client, request),
        );
      }
    } else if (processId && !request.headers[RELAYED_HEADER]) {
      const listing = await directory.find(id);
      if (listing) return relay(request, socket, head, listing.peerAddress);
    }
    rejectUpgrade(socket, '404 Not Found', 'no-such-room');
  }

  /** Octet's own HTTP server listens, and passes its upgrades on. */
  override listen(_port: number, _host?: string, _backlog?: number, done?: () => void): this {
    done?.();
    return this;
  }

  override shutdown(): void {
    this.wss.close();
  }
}
