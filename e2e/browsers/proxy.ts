import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A name under which the server is no secure context, as on a home network. */
export const HOME_NAME = 'octet.test';

const [SOCKS, IPV4, NAME] = [5, 1, 3];
const [GRANTED, FORBIDDEN] = [0, 2];
const reply = (status) => Buffer.of(SOCKS, status, 0, IPV4, 0, 0, 0, 0, 0, 0);

/**
 * A SOCKS proxy that leads to one port on loopback and nowhere else. It gives that port a name
 * without a change to the machine's files, and keeps a browser from calling out.
 */
export async function proxyTo(port) {
  const server = createServer({ noDelay: true }, (client) => {
    client.on('error', () => {});
    client.once('data', () => {
      client.write(Buffer.of(SOCKS, GRANTED));
      client.once('data', (request) => {
        const isOwn = request[3] === NAME && request.subarray(5, -2).toString() === HOME_NAME;
        if (!isOwn || request.readUInt16BE(request.length - 2) !== port) {
          return client.end(reply(FORBIDDEN));
        }
        const target = connect({ host: '127.0.0.1', port, noDelay: true });
        target.on('error', () => client.destroy());
        client.on('close', () => target.destroy()).write(reply(GRANTED));
        client.pipe(target).pipe(client);
      });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, close: () => server.close() };
}
