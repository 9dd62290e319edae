import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError } from 'commander';
import { range } from '../engine/grid.ts';
import { Problem } from '../engine/message.ts';
import type { Messages } from '../i18n/messages.ts';
import { isLoopbackAddress, networkAddresses, withPort } from '../server/network.ts';
import { Site } from '../server/site.ts';
import { listen, pageFiles } from '../server/static.ts';
import { dataFolder } from '../terminal/folder-backend.ts';
import { askedLanguage } from './global-options.ts';
import { messages, print, printError, wholeNumber, withErrorReport } from './output.ts';

const DEFAULT_PORT = 8808;
const PORTS_TO_TRY = 20;
const REPEAT_AFTER_MS = 60_000;
const SHUTDOWN_TIMEOUT_MS = 2000;

interface Options {
  port?: number;
  host: string;
  open: boolean;
  data?: string;
  database?: string;
  redis?: string;
  peerAddress?: string;
  proxy?: boolean;
}

function hasDesktop(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SSH_CONNECTION } = process.env;
  if (process.platform !== 'linux') return !SSH_CONNECTION;
  return Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME);
}

async function openBrowser(address: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    (await open(address)).on('error', () => {});
  } catch {
    // The address has been printed, which is all that a machine without a browser needs.
  }
}

/** Returns a function that prints errors, skipping a recent repeat of the same one. */
function createErrorReporter(own: Messages): (error: unknown) => void {
  let last = { text: '', at: 0 };
  return (error) => {
    const text = error instanceof Problem ? own.format(error) : String(error);
    if (text === last.text && Date.now() - last.at < REPEAT_AFTER_MS) return;
    last = { text, at: Date.now() };
    printError(text);
  };
}

function stopOnSignals(site: Site): void {
  const stop = (): void => {
    setTimeout(() => process.exit(), SHUTDOWN_TIMEOUT_MS);
    void site.close().finally(() => process.exit());
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
}

async function serve(options: Options, own: Messages): Promise<void> {
  const { port: requestedPort, host, open, data, redis, database, proxy } = options;
  const ports =
    requestedPort === undefined
      ? range(PORTS_TO_TRY).map((next) => DEFAULT_PORT + next)
      : [requestedPort];
  const files = pageFiles(fileURLToPath(new URL('../web', import.meta.url)));
  const server = await listen(undefined, host, ports).catch((error: NodeJS.ErrnoException) => {
    throw new Problem('cannot-listen', {
      host,
      port: String(ports[0]),
      code: error.code ?? error.message,
    });
  });
  const { port, address: bound } = server.address() as AddressInfo;
  const isAllInterfaces = ['0.0.0.0', '::'].includes(bound);
  const networkHosts = isAllInterfaces
    ? networkAddresses()
    : isLoopbackAddress(bound)
      ? []
      : [host];
  const [address, ...sharedAddresses] = [isAllInterfaces ? 'localhost' : host, ...networkHosts].map(
    (name) => `http://${withPort(name, port)}/`,
  );
  const announce = (at: string): void => print(own.text('serving-network', { address: at }));
  const site = new Site(server, files, {
    place: database ? { url: database } : { folder: data ?? path.join(dataFolder(), 'server') },
    redis,
    isProxied: proxy,
    address: sharedAddresses[0],
    findNetworkAddress: () => networkAddresses()[0],
    onNetworkOpened: announce,
    peerAddress: options.peerAddress ?? withPort(networkHosts[0] ?? host, port),
    report: createErrorReporter(own),
  });
  // Someone who specifies a store means to host, so fail at startup if it is unusable.
  if (data ?? database) {
    await site.goOnline().catch((error: unknown) => {
      server.close();
      throw error;
    });
  }
  stopOnSignals(site);

  const page = `${address}${askedLanguage ? `?lang=${askedLanguage}` : ''}`;
  print(messages.text('serving', { address: page }));
  for (const each of sharedAddresses) announce(each);
  // Browser storage is per origin, so on another port the player's games would seem to be gone.
  if (requestedPort === undefined && port !== DEFAULT_PORT) {
    print(messages.text('port-moved', { port: String(DEFAULT_PORT) }));
  }
  if (open && hasDesktop()) await openBrowser(page);
}

/** A parser for an option that takes a URL with one of the given schemes. */
function urlParser(...schemes: string[]): (text: string) => string {
  return (text) => {
    if (URL.canParse(text) && schemes.includes(new URL(text).protocol.slice(0, -1))) return text;
    throw new InvalidArgumentError(messages.text('not-a-url', { scheme: schemes[0]! }));
  };
}

function hostAndPort(text: string): string {
  if (URL.canParse(`tcp://${text}`) && new URL(`tcp://${text}`).port) return text;
  throw new InvalidArgumentError(messages.text('not-host-and-port'));
}

export function addServe(program: Command): void {
  const { text } = messages;
  program
    .command('serve')
    .description(text('command-serve'))
    .option(
      '--port <number>',
      text('command-serve.port', { port: String(DEFAULT_PORT) }),
      wholeNumber(0, 65_535),
    )
    .option('--host <address>', text('command-serve.host'), '127.0.0.1')
    .option('--no-open', text('command-serve.no-open'))
    .option('--data <folder>', text('command-serve.data'))
    .option('--database <url>', text('command-serve.database'), urlParser('postgres', 'postgresql'))
    .option('--redis <url>', text('command-serve.redis'), urlParser('redis', 'rediss'))
    .option('--peer-address <host:port>', text('command-serve.peer-address'), hostAndPort)
    .option('--proxy', text('command-serve.proxy'))
    .action(async (options: Options, command: Command) => {
      if (options.redis && !options.database) command.error(text('redis-needs-database'));
      await withErrorReport(messages, () => serve(options, messages));
    });
}
