import { withConsole } from './console.ts';
import { expect, test as base } from './fixtures.ts';
import { Wire } from './hosting.ts';

const test = withConsole(base);

test("a terminal's menu opens a room on the server that is typed", async ({
  server,
  site,
  octet,
}) => {
  const ann = octet('play pairs');
  await ann.shows('Menu');
  ann.press('escape');
  await ann.clickOn('Play online');
  await ann.choose('Time for a turn', '5 min');
  await ann.clickOn('Get a link');
  await ann.shows('╭─ Server');
  ann.press(site, 'enter');
  await ann.shows('Online play needs an Octet server');
  ann.press('\u0015', `127.0.0.1:${server.port}`, 'enter');
  await ann.shows(/300 s for a turn[^]*Waiting for your friend[^]*#\/pairs\/online\//);
});

test('a terminal that holds a seat waits an outage out', async ({ server, octet }) => {
  const wire = await Wire.to(server.port);
  const ann = octet(`play rex --online ${wire.url}`);
  await ann.shows('Waiting for your friend');
  ann.pty.kill('SIGKILL');
  wire.cut();
  const [quitter, again] = [octet('join'), octet('join')];
  for (const term of [quitter, again]) await term.shows(/Reconnecting[^]*cannot be reached/);
  quitter.press('escape');
  await quitter.shows('Fifteen');
  wire.target = server.port;
  await again.shows('Waiting for your friend');
  wire.close();
});

test('the commands name what is wrong before they take the terminal over', async ({
  server,
  octet,
}) => {
  const refusals = {
    [`play pegs --online ${server.url}`]: 'Only a game for two',
    [`play snake --online ${server.url} --clock 30`]: 'no turn clock',
    'join nonsense': 'six letters and digits',
    join: 'No online game is waiting',
  };
  for (const [line, cause] of Object.entries(refusals)) {
    const term = octet(line);
    expect(await term.exit).toBe(1);
    await expect.poll(() => term.output).toContain(cause);
    expect(term.output).not.toContain('?1049h');
  }
});
