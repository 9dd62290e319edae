import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { afterTest, scratchFolder } from '../../e2e/headless.ts';
import { networkAddressOf, openToNetwork, probe } from '../play/online/requests.ts';
import { isFromLocalPage } from './network.ts';
import { Site } from './site.ts';
import { listen } from './static.ts';

/** A second loopback address stands for the machine's address on its network. */
const NETWORK = '127.0.0.2';

async function siteWith(options = {}) {
  const server = await listen(undefined, '127.0.0.1', [0]);
  const { port } = server.address();
  const site = new Site(server, (_, response) => response.end('the page'), {
    place: { folder: scratchFolder() },
    peerAddress: '',
    report() {},
    findNetworkAddress: () => NETWORK,
    ...options,
  });
  afterTest(async () => {
    await site.close();
    server.close();
  });
  return { url: `http://127.0.0.1:${port}/`, shared: `http://${NETWORK}:${port}/`, port };
}

test('the page on loopback opens its server to the network, on the same port', async () => {
  const { url, shared } = await siteWith();
  expect(await networkAddressOf(url)).toBeUndefined();
  await expect(fetch(shared)).rejects.toThrow('fetch failed');

  expect(await Promise.all([openToNetwork(url), openToNetwork(url)])).toEqual([shared, shared]);
  expect(await (await fetch(shared)).text()).toBe('the page');
  expect(await networkAddressOf(url)).toBe(shared);
  expect(await probe(url)).toBe(shared);
});

test.each([
  ['no origin', () => ({})],
  ['another page', () => ({ Origin: 'http://127.0.0.1:1' })],
  [
    'a name that is not loopback',
    (port) => ({ Origin: `http://a.test:${port}`, Host: `a.test:${port}` }),
  ],
  [
    'a proxy on the way',
    (port) => ({ Origin: `http://127.0.0.1:${port}`, 'X-Forwarded-For': '::1' }),
  ],
])('a request with %s does not open the server', async (_, headersFor) => {
  const { url, port } = await siteWith();
  const asking = request(`${url}online/network`, { method: 'POST', headers: headersFor(port) });
  const [response] = await once(asking.end(), 'response');
  expect(response.resume().statusCode).toBe(403);
  expect(await networkAddressOf(url)).toBeUndefined();
});

test('only a client on this machine counts as its page', () => {
  const headers = { host: 'localhost:8808', origin: 'http://localhost:8808' };
  const from = (remoteAddress) => isFromLocalPage({ headers, socket: { remoteAddress } });
  expect(['::1', '::ffff:127.0.0.1', '192.0.2.1'].map(from)).toEqual([true, true, false]);
});

test('a proxy, no network and a port that is taken there are each named', async () => {
  const proxied = await siteWith({ isProxied: true });
  await expect(openToNetwork(proxied.url)).rejects.toThrow('network-refused');
  const alone = await siteWith({ findNetworkAddress: () => undefined });
  await expect(openToNetwork(alone.url)).rejects.toThrow('no-network');

  const { url, shared, port } = await siteWith();
  const squatter = await listen(undefined, NETWORK, [port]);
  await expect(openToNetwork(url)).rejects.toThrow(/network-failed.*EADDRINUSE/);
  await once(squatter.close(), 'close');
  expect(await openToNetwork(url)).toBe(shared);
});
