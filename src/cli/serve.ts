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
import { askedLanguage } from './language.ts';
import { complain, messages, print, reportingIn, wholeNumber } from './output.ts';

const USUAL_PORT = 8808;
const PORTS_TO_TRY = 20;
const REPEAT_AFTER_MS = 60_000;
const FAREWELL_MS = 2000;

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

/** Prints what has gone wrong, but not the same thing over and over. */
function reporter(own: Messages): (error: unknown) => void {
  let last = { text: '', at: 0 };
  return (error) => {
    const text = error instanceof Problem ? own.format(error) : String(error);
    if (text === last.text && Date.now() - last.at < REPEAT_AFTER_MS) return;
    last = { text, at: Date.now() };
    complain(text);
  };
}

function stopOnSignals(site: Site): void {
  const stop = (): void => {
    setTimeout(() => process.exit(), FAREWELL_MS);
    void site.close().finally(() => process.exit());
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
}

async function serve(options: Options, own: Messages): Promise<void> {
  const { port: chosen, host, open, data, redis, database, proxy } = options;
  const ports =
    chosen === undefined ? range(PORTS_TO_TRY).map((next) => USUAL_PORT + next) : [chosen];
  const files = pageFiles(fileURLToPath(new URL('../web', import.meta.url)));
  const server = await listen(undefined, host, ports).catch((error: NodeJS.ErrnoException) => {
    throw new Problem('cannot-listen', {
      host,
      port: String(ports[0]),
      code: error.code ?? error.message,
    });
  });
  const { port, address: bound } = server.address() as AddressInfo;
  const isEverywhere = ['0.0.0.0', '::'].includes(bound);
  const shared = isEverywhere ? networkAddresses() : isLoopbackAddress(bound) ? [] : [host];
  const [address, ...sharedAddresses] = [isEverywhere ? 'localhost' : host, ...shared].map(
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
    peerAddress: options.peerAddress ?? withPort(shared[0] ?? host, port),
    report: reporter(own),
  });
  // Someone who names a store is hosting, and should hear at once if it will not do.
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
  // A browser keeps its data by address, so a player would think that their games were gone.
  if (chosen === undefined && port !== USUAL_PORT) {
    print(messages.text('port-moved', { port: String(USUAL_PORT) }));
  }
  if (open && hasDesktop()) await openBrowser(page);
}

/** A parser for an option that takes a URL of one of some schemes. */
function urlOf(...schemes: string[]): (text: string) => string {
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
      text('command-serve.port', { port: String(USUAL_PORT) }),
      wholeNumber(0, 65_535),
    )
    .option('--host <address>', text('command-serve.host'), '127.0.0.1')
    .option('--no-open', text('command-serve.no-open'))
    .option('--data <folder>', text('command-serve.data'))
    .option('--database <url>', text('command-serve.database'), urlOf('postgres', 'postgresql'))
    .option('--redis <url>', text('command-serve.redis'), urlOf('redis', 'rediss'))
    .option('--peer-address <host:port>', text('command-serve.peer-address'), hostAndPort)
    .option('--proxy', text('command-serve.proxy'))
    .action(async (options: Options, command: Command) => {
      if (options.redis && !options.database) command.error(text('redis-needs-database'));
      await reportingIn(messages, () => serve(options, messages));
    });
}
