import { expect, test, vi } from 'vitest';
import { afterTest, hostHere, until, wireTo } from '../../e2e/headless.ts';
import { rawBattle, RawGuest, rawPair, TOKENS } from '../../e2e/raw-guest.ts';
import { Match } from '../engine/match.ts';
import { online } from '../games/battleship/online.ts';
import { definition as pairs } from '../games/pairs/index.ts';
import { seeds } from './room/secrets.ts';

const { url, port } = await hostHere();

/** With the clock stopped and the seed chosen, nothing but the game can make two runs differ. */
function fix(seed) {
  vi.spyOn(performance, 'now').mockReturnValue(1000);
  vi.spyOn(seeds, 'next').mockReturnValue(seed);
  afterTest(() => vi.restoreAllMocks());
}

/** All messages but the first, which is Colyseus's handshake with a random name of its own. */
const bytesTo = ({ frames }) => frames.slice(1).map((frame) => frame.toString('hex'));

const fleetFrom = (x) =>
  [5, 4, 3, 3, 2].map((length, y) => ({ x: y && x, y, length, upright: false }));

test('two games that differ only in unhit ships send the opponent and a spectator the same bytes', async () => {
  fix('one seed for both');
  const play = async (placings) => {
    const { first, second, call } = await rawPair(url, 'battleship', 'standard');
    const spectator = await RawGuest.join(url, call);
    for (const placing of placings) await first.move(placing);
    await first.move('ready');
    await second.move('ready');
    for (const cell of [0, 99, 1]) {
      await first.move(cell);
      await second.move(cell);
    }
    await until(() => [first, spectator].every(({ news }) => news.eventsKept === 8));
    return [first, second, spectator].map(bytesTo);
  };
  const [owner, ...others] = await play([fleetFrom(0)]);
  const [otherOwner, ...otherOthers] = await play(['shuffle', fleetFrom(2), fleetFrom(5)]);
  expect(otherOthers).toEqual(others);
  expect(others[0].length).toBeGreaterThan(8);
  expect(otherOwner.at(-1)).not.toEqual(owner.at(-1));
});

test('two games that differ only in unseen cards send everyone the same bytes', async () => {
  const changes = { width: 4, height: 3 };
  const cardsOf = (seed) =>
    new Match(pairs.rules, { ...pairs.presets.traditional, ...changes }, seed).state.cards;
  const firstTwo = (seed) => JSON.stringify(cardsOf(seed).slice(0, 2));
  let twin = 1;
  while (firstTwo(`${twin}`) !== firstTwo('0')) twin++;
  expect(cardsOf(`${twin}`)).not.toEqual(cardsOf('0'));

  const play = async (seed) => {
    fix(seed);
    const { first, second, call } = await rawPair(url, 'pairs', 'traditional', changes);
    const members = [first, second, await RawGuest.join(url, call)];
    await first.move(0);
    await first.move(1);
    await until(() => members.every(({ news }) => news.view.turns === 1));
    return members.map(bytesTo);
  };
  expect(await play(`${twin}`)).toEqual(await play('0'));
});

test.each([
  ['battleship', 'standard'],
  ['blocks', 'versus'],
])('in %s neither the seed nor a token is on the wire before the end', async (game, preset) => {
  const seed = 'a seed that is easy to find';
  vi.spyOn(seeds, 'next').mockReturnValue(seed);
  afterTest(() => vi.restoreAllMocks());
  const wire = await wireTo(port);
  const { first, second, call } = await rawPair(wire.url, game, preset);
  await RawGuest.join(wire.url, call);
  second.send({ kind: 'replay', match: 0 });
  await until(() => second.reasons.includes('not-over'));
  const downloaded = () =>
    wire.downloads.map((chunks) => Buffer.concat(chunks).toString('latin1')).join();
  // A generator in a message would show by its `drawn`.
  for (const secret of [seed, ...TOKENS, 'drawn']) expect(downloaded()).not.toContain(secret);

  first.send({ kind: 'resign', match: 0 });
  await until(() => second.news.result);
  second.send({ kind: 'replay', match: 0 });
  await until(() => second.notices.at(-1).replay);
  expect(downloaded()).toContain(seed);
});

test('a shot, a reload, another shot and the first message again count as one shot', async () => {
  const { first, second, call } = await rawBattle(url);
  const { ships } = second.news.view.waters[1];
  const isWater = (cell) =>
    ships.every(({ x, y, upright }) => (upright ? x !== cell % 10 : y !== Math.floor(cell / 10)));
  const [miss, other] = [...Array(100).keys()].filter(isWater);
  await first.move(miss);
  const { heard } = first.news;
  first.socket.terminate();

  const again = await RawGuest.join(url, { ...call, token: TOKENS[0], wish: 'return' });
  await again.move(other);
  expect(again.reasons).toEqual(['out-of-turn']);
  await second.move(0);
  again.sendMove(heard, miss);
  again.sendMove(heard, other);
  again.send({ kind: 'rename', name: 'done' });
  await until(() => second.news.seats[0].name === 'done');
  const { marks } = online.codec.read(second.news.view).waters[1];
  expect(marks.filter((mark) => mark !== 'untried')).toEqual(['miss']);
  expect(second.news.toAct).toEqual([0]);
});
