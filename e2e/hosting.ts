// Servers, and bad networks in front of them, for tests and benchmarks. All is on loopback.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';

export interface Hosted {
  readonly url: string;
  readonly port: number;
  readonly process: ChildProcess;
  /** What it has written to standard error. */
  readonly complaints: string[];
  kill(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts the built `octet serve`, on any free port unless the words name one. */
export async function serve(
  words: string[],
  env: NodeJS.ProcessEnv = {},
  octet = 'dist/node/octet.js',
): Promise<Hosted> {
  const command = [path.resolve(octet), '--no-open', '--port', '0', ...words];
  const child = spawn(process.execPath, command, { env: { ...process.env, ...env } });
  const complaints: string[] = [];
  createInterface(child.stderr).on('line', (line) => complaints.push(line));
  const ended = once(child, 'close');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  const [url] = /http:\S+/.exec(String(line)) ?? [];
  if (!url) throw new Error(`The server did not start: ${complaints.join('\n')}`);
  const kill = async (signal: NodeJS.Signals = 'SIGKILL'): Promise<void> => {
    child.kill(signal);
    await ended;
  };
  return { url, port: Number(new URL(url).port), process: child, complaints, kill };
}

const SKIPPING_CLOCK = `
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  process.stdin.on('data', (ms) => console.error((skipped += Number(ms))));`;

/** A server whose time can be put forward. A room notices at the next thing that happens in it. */
export async function serveWithClock(
  words: string[],
): Promise<Hosted & { skipMinutes(minutes: number): Promise<void> }> {
  const clock = `data:text/javascript,${encodeURIComponent(SKIPPING_CLOCK)}`;
  const server = await serve(words, { NODE_OPTIONS: `--import=${clock}` });
  const skipMinutes = async (minutes: number): Promise<void> => {
    server.process.stdin!.write(String(minutes * 60_000));
    await once(server.process.stderr!, 'data');
  };
  return { ...server, skipMinutes };
}

/** The environment of a server for which a second loopback address is the machine's network. */
export const ON_FAKE_NETWORK = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(`
    import { syncBuiltinESMExports } from 'node:module';
    import os from 'node:os';
    os.networkInterfaces = () => ({ home: [{ family: 'IPv4', address: '127.0.0.2' }] });
    syncBuiltinESMExports();`)}`,
};

/** A TCP proxy that can delay, break and record what passes through it. */
export class Wire {
  /** All that has gone to the client, for each connection. */
  readonly downloads: Buffer[][] = [];
  /** The port to which new connections go; with none they are dropped. */
  target: number | undefined;
  readonly #roundTripMs: number;
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer({ noDelay: true }, (client) => this.#pass(client));

  private constructor(target: number, roundTripMs: number) {
    this.target = target;
    this.#roundTripMs = roundTripMs;
  }

  static async to(port: number, roundTripMs = 0): Promise<Wire> {
    const wire = new Wire(port, roundTripMs);
    await once(wire.#server.listen(0, '127.0.0.1'), 'listening');
    return wire;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
  }

  /** The same link, by way of this wire. */
  carry(link: string): string {
    return this.url + new URL(link).hash;
  }

  /** Drops every connection, and takes no new ones until `target` is set again. */
  cut(): void {
    this.target = undefined;
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Makes the present connections fall silent without closing, as when a machine vanishes. */
  freeze(): void {
    for (const socket of this.#sockets) socket.pause();
  }

  close(): void {
    this.cut();
    this.#server.close();
  }

  #pass(client: Socket): void {
    if (this.target === undefined) return void client.destroy();
    const server = connect({ host: '127.0.0.1', port: this.target, noDelay: true });
    const download: Buffer[] = [];
    this.downloads.push(download);
    server.on('data', (chunk) => download.push(chunk));
    this.#forward(client, server);
    this.#forward(server, client);
  }

  #forward(from: Socket, to: Socket): void {
    const later = (act: () => void): unknown =>
      this.#roundTripMs > 0 ? setTimeout(act, this.#roundTripMs / 2) : act();
    this.#sockets.add(from);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => {});
    from.on('close', () => {
      this.#sockets.delete(from);
      later(() => to.end());
    });
  }
}
