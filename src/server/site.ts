import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import { Problem } from '../engine/message.ts';
import { PROTOCOL } from '../engine/protocol.ts';
import { causeOf } from './cause.ts';
import { isFromLocalPage, withPort } from './network.ts';
import type { Online, OnlineOptions } from './online.ts';
import { answer, isForeign, refuse } from './requests.ts';
import { listen } from './static.ts';

const ONLINE_PATHS = [
  '/online',
  '/online/network',
  '/online/open',
  '/online/find',
  '/online/terms',
  '/online/join',
];

export interface SiteOptions extends OnlineOptions {
  /** The page's address for other devices, if they can reach it from the start. */
  readonly address?: string | undefined;
  /** Finds the network address to listen on as well, when the page requests that. */
  readonly findNetworkAddress?: () => string | undefined;
  /** Called with the page's address for other devices, once it is open to the network. */
  readonly onNetworkOpened?: (address: string) => void;
}

/**
 * Serves the page and the online rooms. The rooms' code and store are loaded on first use, so that
 * someone who plays alone needs neither.
 */
export class Site {
  readonly #files: RequestListener;
  readonly #options: SiteOptions;
  #online: Promise<Online> | undefined;
  #address: string | undefined;
  #networkServer: Server | undefined;
  #openingNetwork: Promise<void> | undefined;

  constructor(server: Server, files: RequestListener, options: SiteOptions) {
    this.#files = files;
    this.#options = options;
    this.#address = options.address;
    this.#serveOn(server);
  }

  /** Throws a Problem if the rooms cannot be opened. The next call tries again. */
  async goOnline(): Promise<Online> {
    this.#online ??= import('./online.ts').then(({ Online }) => Online.start(this.#options));
    try {
      return await this.#online;
    } catch (error) {
      this.#online = undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#networkServer?.close();
    await (await this.#online)?.close();
  }

  #serveOn(server: Server): void {
    server.on('request', (request, response) => {
      const [path = ''] = (request.url ?? '').split('?');
      if (path === '/healthz') void this.#respondHealth(response);
      else if (ONLINE_PATHS.includes(path)) void this.#respond(path, request, response);
      else this.#files(request, response);
    });
    server.on('upgrade', (request, socket, head) => {
      socket.on('error', () => {});
      if (!this.#online) return void socket.destroy();
      this.#online
        .then((online) => online.upgrade(request, socket, head))
        .catch(() => socket.destroy());
    });
  }

  async #respondHealth(response: ServerResponse): Promise<void> {
    try {
      answer(response, await (await this.goOnline()).health());
    } catch (error) {
      this.#options.report(error);
      const isRedis = error instanceof Problem && error.id === 'cannot-use-redis';
      const cause = `${isRedis ? 'Redis' : 'Store'}: ${causeOf(error)}`;
      answer(response, { status: 'unhealthy', id: 'store-down', values: {}, cause }, 503);
    }
  }

  async #respond(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      answer(response, await this.#route(path, request));
    } catch (error) {
      if (!(error instanceof Problem)) this.#options.report(error);
      refuse(response, error instanceof Problem ? error : new Problem('server-fault'));
    }
  }

  async #route(path: string, request: IncomingMessage): Promise<object> {
    if (isForeign(request)) throw new Problem('foreign-origin');
    if (path === '/online/network') {
      if (request.method === 'POST') await this.#openNetwork(request);
    } else {
      const online = await this.#onlineOrRefuse();
      if (path !== '/online') return online.call(path, request);
    }
    return { protocol: PROTOCOL, address: this.#address };
  }

  #onlineOrRefuse(): Promise<Online> {
    return this.goOnline().catch((error: unknown) => {
      this.#options.report(error);
      // Other failures may be temporary, and their cause is shown only to the host.
      throw error instanceof Problem && error.id === 'no-sqlite'
        ? error
        : new Problem('store-down');
    });
  }

  async #openNetwork(request: IncomingMessage): Promise<void> {
    if (this.#options.isProxied || !isFromLocalPage(request)) throw new Problem('network-refused');
    if (this.#address !== undefined) return;
    this.#openingNetwork ??= this.#listenOnNetwork(request.socket.localPort!).finally(
      () => (this.#openingNetwork = undefined),
    );
    await this.#openingNetwork;
  }

  async #listenOnNetwork(port: number): Promise<void> {
    const host = this.#options.findNetworkAddress?.();
    if (host === undefined) throw new Problem('no-network');
    const address = `http://${withPort(host, port)}/`;
    this.#networkServer = await listen(undefined, host, [port]).catch(
      ({ code, message }: NodeJS.ErrnoException) => {
        throw new Problem('network-failed', { address, cause: code ?? message });
      },
    );
    this.#serveOn(this.#networkServer);
    this.#address = address;
    this.#options.onNetworkOpened?.(address);
  }
}
