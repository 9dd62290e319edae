import { expect, test, vi } from 'vitest';
import { range } from '../../engine/grid.ts';
import { restore } from '../../engine/replay.ts';
import { loadGame } from '../../games/catalogue.ts';
import { LIMITS } from '../limits.ts';
import { seeds } from './secrets.ts';
import { driveTheClock, pass, planOf, TestRoom } from './testing/test-room.ts';

driveTheClock();
const league = await planOf('battleship', 'league');
const toNextRound = () => pass(LIMITS.finalBoardMs + LIMITS.breakMs + LIMITS.countMs);
const namesAt = (guest) => guest.news.seats.map(({ name }) => name);

/** In each match of the round, whoever comes later in the list resigns. */
async function firstBeatsLater(guests) {
  for (const guest of guests.toReversed())
    if (guest.overview.match !== undefined && !guest.news.result) await guest.resign();
}

test('in a small league all meet once, the odd one has a bye, and a restart changes nothing', async () => {
  const names = ['Ada', 'Bob', 'Cy', 'Dee', 'Eve'];
  const [room, ...guests] = await TestRoom.playing(league, names);
  for (const round of range(5)) {
    expect(room.host.overview).toMatchObject({ phase: 'playing', round: round + 1, rounds: 5 });
    await firstBeatsLater(guests);
    if (round === 2) {
      await room.restart();
      for (const [index, name] of names.entries()) guests[index] = await room.join(name);
    }
    await toNextRound();
  }
  expect(room.host.table).toEqual(['1 Ada 5', '2 Bob 4', '3 Cy 3', '4 Dee 2', '5 Eve 1']);
  const { phase, replays } = room.host.overview;
  expect([phase, new Set(replays.map(({ players }) => players.toSorted().join())).size]).toEqual([
    'over',
    10,
  ]);
  await room.host.send({ kind: 'replay', match: replays[0].match });
  const { rules } = await loadGame('battleship');
  expect(restore(rules, room.host.last('replay').replay).result.ending).toBe('resigned');
});

test('a large league is Swiss, and finds the strongest in five rounds without a rematch', async () => {
  const [room, ...guests] = await TestRoom.playing(
    league,
    range(30).map((number) => `P${number}`),
  );
  for (const _ of range(5)) {
    await firstBeatsLater(guests);
    await toNextRound();
  }
  const { phase, replays, lines } = room.host.overview;
  expect([phase, room.host.table[0], lines.at(-1).name]).toEqual(['over', '1 P0 5', 'P29']);
  expect(new Set(replays.map(({ players }) => players.toSorted().join())).size).toBe(75);
});

test('a latecomer plays in the next round, and someone who has gone loses and is paired no more', async () => {
  const [room, ada, bob, cy, dee] = await TestRoom.playing(league, ['Ada', 'Bob', 'Cy', 'Dee']);
  const eve = await room.join('Eve');
  expect(eve.overview.match).toBeUndefined();
  await dee.disconnect();
  await pass(LIMITS.absentMs - 1000);
  expect([namesAt(ada), ada.news.result]).toEqual([['Ada', 'Dee'], undefined]);
  await pass(2000);
  expect(ada.news.result).toMatchObject({ ending: 'abandoned', winners: [0] });
  await cy.resign();
  await (await room.join('Passer-by')).disconnect();
  await toNextRound();
  expect([ada, bob, cy, eve].flatMap(namesAt).toSorted()).toEqual(
    ['Ada', 'Bob', 'Cy', 'Eve'].flatMap((name) => [name, name]),
  );
});

test('an outage that cuts everyone off costs nobody their match', async () => {
  const [room, ada, bob] = await TestRoom.playing(league, ['Ada', 'Bob']);
  for (const guest of [ada, bob, room.host]) await guest.disconnect();
  await pass(60 * 60_000);
  const again = await room.join('Ada');
  await pass(LIMITS.recoverMs + 5000);
  await room.join('Bob');
  await pass(LIMITS.absentMs);
  expect(again.news).toMatchObject({ phase: 'playing', result: undefined });
});

test('a match that the host ends goes to whoever stands better, and a second click ends no other', async () => {
  const [room, ada, bob] = await TestRoom.playing(league, ['Ada', 'Bob', 'Cy', 'Dee']);
  await ada.move('ready');
  const dee = await room.join('Dee');
  await dee.move('ready');
  const { x, y } = dee.news.view.waters[1].ships[0];
  await ada.move(10 * y + x);
  await room.host.command({ do: 'end-round', round: 1 });
  expect([ada.news.result.winners, bob.news.result.winners]).toEqual([[0], []]);
  await toNextRound();
  await room.host.command({ do: 'end-round', round: 1 });
  expect([ada.news.result, ...room.host.table]).toEqual([
    undefined,
    '1 Ada 1',
    '2 Bob 0.5',
    '2 Cy 0.5',
    '4 Dee 0',
  ]);
});

test('a host whose own match is over can follow another, and is seated again in the next round', async () => {
  const room = await TestRoom.open(league);
  const { host } = room;
  await host.command({ do: 'play', name: 'Miss' });
  for (const name of ['Ada', 'Bob', 'Cy']) await room.join(name);
  await room.start();
  await host.resign();
  const sent = host.messages.length;
  await host.send({ kind: 'watch', match: 1 });
  await pass(5000);
  expect(host.messages.slice(sent).flatMap(({ news }) => news?.match ?? [])).toEqual([1]);
  await host.command({ do: 'end-round', round: 1 });
  await toNextRound();
  expect([host.news.phase, host.news.seats[host.news.viewer].name]).toEqual(['playing', 'Miss']);
});

test('two leagues that differ only in unhit ships send the opponent, the host and spectators the same bytes', async () => {
  vi.spyOn(seeds, 'next').mockReturnValue('one seed for both');
  const play = async (shift) => {
    const [room, ada, bob] = await TestRoom.playing(league, ['Ada', 'Bob']);
    const spectator = await room.join('', { wish: 'watch' });
    for (const guest of [room.host, spectator]) await guest.send({ kind: 'watch', match: 0 });
    await ada.move(
      [5, 4, 3, 3, 2].map((length, y) => ({ x: y && shift, y, length, upright: false })),
    );
    for (const action of ['ready', 0, 99]) {
      for (const guest of [ada, bob]) await guest.move(action);
      await pass(500);
    }
    expect(spectator.news).toMatchObject({ viewer: 'spectator', eventsKept: 6 });
    return [ada, bob, room.host, spectator].map(({ frames }) =>
      Buffer.concat(frames).toString('hex'),
    );
  };
  const [[owner, ...others], [otherOwner, ...otherOthers]] = [await play(0), await play(5)];
  expect(otherOthers).toEqual(others);
  expect(otherOwner).not.toEqual(owner);
});

test('at a table of Pairs, the turns of someone who dawdles or has gone are played for them', async () => {
  const plan = await planOf('pairs', 'table', { turnSeconds: 15 });
  vi.spyOn(seeds, 'next').mockReturnValue('cards');
  const [, ada, bob, cy] = await TestRoom.playing(plan, ['Ada', 'Bob', 'Cy']);
  await bob.send({ kind: 'leave' });
  await pass(14_000);
  expect(cy.news.view.turns).toBe(0);
  await pass(13_000);
  expect([ada.news.toAct, ada.news.result]).toEqual([[2], undefined]);
});

test.each(['snake', 'blocks'])(
  'a table of %s is played until someone has won enough rounds',
  async (game) => {
    const room = await TestRoom.open(await planOf(game, 'table', { firstTo: 2, minutes: 1 }));
    await room.host.command({ do: 'add-computer', name: 'Computer' });
    const ada = await room.join('Ada');
    await room.join('Bob');
    await room.start();
    await room.join('Late');
    while (room.host.overview.phase !== 'over') await pass(5000);
    expect(room.host.table[0]).toBe('1 Computer 2');
    expect(namesAt(ada)).toEqual(['Computer', 'Ada', 'Bob', 'Late']);
    const { rules } = await loadGame(game);
    for (const { match, players } of ada.overview.replays) {
      await ada.send({ kind: 'replay', match });
      expect(restore(rules, ada.last('replay').replay).seats).toBe(players.length);
    }
  },
);

test('more players than a table holds sit at several', async () => {
  const [, ...guests] = await TestRoom.playing(
    await planOf('rex', 'table'),
    range(9).map((number) => `P${number}`),
  );
  expect(guests.map(({ news }) => news.seats.length)).toEqual(range(9).map(() => 3));
});
