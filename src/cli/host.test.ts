import { expect, test } from 'vitest';
import { scratchFolder } from '../../e2e/headless.ts';
import { killedRound, serverFor, start } from '../../e2e/killed-round.ts';

test('a server that is killed in a round of 30 loses nothing, and its host and a bot go on', async () => {
  const folder = scratchFolder();
  const server = await serverFor(['--data', folder]);
  const { standings, expected } = await killedRound([server], async () => {
    await server.kill();
    await serverFor(['--data', folder, '--port', `${server.port}`]);
  });
  expect(standings).toEqual(expected);
});

test('a bot that fails loses its match and says why, and a league of bots comes to its end', async () => {
  const { url } = await serverFor(['--data', scratchFolder()]);
  const host = start(`host battleship --online ${url} --format league --players 2 --json`);
  const { link, code } = await host.firstLine;
  const broken = start(`join ${link} --bot Broken=no-such-program --json`);
  const sound = start(`join ${code} --online ${url} --bot logician --name Sound --json`);
  expect(await sound.ended).toMatchObject({
    status: 0,
    lines: [{ rank: 1, name: 'Sound', score: 1 }],
  });
  expect(await broken.ended).toMatchObject({
    lines: [{ rank: 2, name: 'Broken', score: 0 }],
    errors: expect.stringContaining('Broken: '),
  });
  expect((await host.ended).lines.slice(1).map(({ name }) => name)).toEqual(['Sound', 'Broken']);
  expect(await start(`join ${link} --bot logician`).ended).toMatchObject({
    status: 1,
    errors: expect.stringContaining('The room is closed'),
  });
});

test.each([
  ['host pegs --format table --players 2', 1, 'has no format “table”. It has: race.'],
  ['host pegs --players 2 --csv /nowhere/at/all.csv', 1, 'all.csv'],
  ['host pegs', 2, '--players must say when to start'],
  ['host rex --format league --players 1', 2, 'at least 2 players'],
  ['join ABC --bot random', 1, 'six letters and digits'],
])('“%s” is refused before any server is asked', async (line, status, words) => {
  expect(await start(`${line} --online 127.0.0.1:1`).ended).toMatchObject({
    status,
    errors: expect.stringContaining(words),
  });
});
