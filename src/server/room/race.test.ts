import { expect, test, vi } from 'vitest';
import { loadContest } from '../../arena/contest.ts';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { restore } from '../../engine/replay.ts';
import { cellsOf } from '../../games/battleship/ship.ts';
import { GAME_IDS, loadGame } from '../../games/catalogue.ts';
import { LIMITS } from '../limits.ts';
import { seeds } from './secrets.ts';
import { driveTheClock, pass, planOf, TestRoom } from './testing/test-room.ts';

driveTheClock();
const plan = await planOf('battleship', 'race');
const { rules } = await loadGame('battleship');

/** Makes the next race's seed this one, and returns the cells of its fleet and of its water. */
function deal(seed) {
  vi.spyOn(seeds, 'next').mockReturnValue(seed);
  const match = new Match(rules, { ...plan.setup, players: 1 }, seed);
  for (let cell = 0; !match.result; cell++) match.act(0, cell);
  const view = match.view(0);
  const fleet = view.waters[1].ships.flatMap((ship) => cellsOf(view, ship));
  return { fleet, water: range(100).filter((cell) => !fleet.includes(cell)) };
}

async function shoot(guest, cells) {
  for (const cell of cells) await guest.move(cell);
}

test('a race ranks by the game’s measure, then by time, and the unfinished by how far they got', async () => {
  const { fleet, water } = deal('one');
  const [room, ada, bob, cy, dee, eve] = await TestRoom.playing(plan, [
    'Ada',
    'Bob',
    'Cy',
    'Dee',
    'Eve',
  ]);
  await shoot(ada, [water[0], ...fleet]);
  await shoot(cy, fleet);
  await pass(1000);
  await shoot(bob, fleet);
  await shoot(dee, fleet.slice(0, 2));
  await shoot(eve, [...water.slice(0, 5), ...fleet.slice(0, 3)]);
  await pass(5 * 60_000 - 1001);
  expect(room.host.overview.phase).toBe('playing');
  expect(eve.news.result).toBeUndefined();
  await pass(1 + LIMITS.finalBoardMs);
  expect(eve.news.result.ending).toBe('called-off');
  expect(room.host.table).toEqual(['1 Cy 17', '2 Bob 17', '3 Ada 18', '4 Eve 8', '5 Dee 2']);
  expect(dee.overview).toMatchObject({ phase: 'over', lines: room.host.overview.lines });

  for (const { match } of dee.overview.replays) {
    await dee.send({ kind: 'replay', match });
    const played = restore(rules, dee.last('replay').replay);
    expect([played.log.length, !!played.result]).toEqual([[18, 17, 17, 2, 8][match], match < 3]);
  }
});

test('a latecomer joins the race, a leaver holds nobody up, and the next game adds to the totals', async () => {
  const { fleet } = deal('one');
  const [room, ada, bob] = await TestRoom.playing(plan, ['Ada', 'Bob']);
  await shoot(bob, fleet.slice(0, 3));
  await bob.disconnect();
  const cy = await room.join('Cy');
  await pass(LIMITS.countMs);
  await shoot(cy, fleet);
  await pass(10);
  await shoot(ada, fleet);
  await pass(LIMITS.absentMs + LIMITS.finalBoardMs);
  expect(room.host.overview.phase).toBe('over');
  expect(room.host.table).toEqual(['1 Cy 17', '2 Ada 17', '3 Bob 3']);

  await room.plan(await planOf('pegs', 'race'));
  expect(ada.overview).toMatchObject({
    game: 1,
    phase: 'lobby',
    players: 2,
    terms: { game: 'pegs' },
  });
  await room.start();
  await ada.move(
    (await loadGame('pegs')).rules.legal(ada.news.view, 0, (await planOf('pegs', 'race')).setup)[0],
  );
  await room.host.command({ do: 'end-game' });
  await room.restart();
  expect(room.host.overview.lines.map(({ name, total }) => [name, total])).toEqual([
    ['Ada', 4],
    ['Cy', 4],
  ]);
});

test('a pause stops the round’s clock and takes no move', async () => {
  const { fleet } = deal('one');
  const [room, ada] = await TestRoom.playing({ ...plan, minutes: 1 }, ['Ada']);
  await pass(50_000);
  await room.host.command({ do: 'pause', isOn: true });
  await ada.move(fleet[0]);
  expect([ada.reasons, ada.news.phase, ada.last('overview').endsInMs]).toEqual([
    ['room-paused'],
    'paused',
    10_000,
  ]);
  await pass(60_000);
  await room.host.command({ do: 'pause', isOn: false });
  await pass(LIMITS.countMs + 9999);
  await ada.move(fleet[0]);
  await pass(1);
  expect([ada.news.result?.ending, ada.news.eventsKept]).toEqual(['called-off', 1]);
});

test('nobody sees a move before it is written, and a restart loses none of it', async () => {
  const { fleet } = deal('one');
  const [room, ada, bob] = await TestRoom.playing(plan, ['Ada', 'Bob']);
  await shoot(bob, fleet);
  await shoot(ada, fleet.slice(0, 5));
  await pass(60_000);
  room.disk = new Promise(() => {});
  await ada.move(fleet[5]);
  await pass(2000);
  expect([ada.news.heard, room.host.table]).toEqual([5, ['1 Bob 17', '2 Ada 5']]);

  room.disk = undefined;
  await room.restart();
  await pass(LIMITS.recoverMs - 1000);
  expect(room.host.table).toEqual(['1 Bob 17', '2 Ada 5']);
  const [again] = [await room.join('Ada', { wish: 'return' }), await room.join('Bob')];
  expect(Math.abs(again.last('overview').endsInMs - 4 * 60_000)).toBeLessThanOrEqual(2000);
  await pass(LIMITS.countMs);
  await shoot(again, fleet.slice(5));
  await pass(LIMITS.finalBoardMs);
  expect([room.host.overview.phase, ...room.host.table]).toEqual(['over', '1 Bob 17', '2 Ada 17']);
});

test('two races that differ only in the fleet send the others, the host and spectators the same bytes', async () => {
  const play = async (seed) => {
    const { fleet, water } = deal(seed);
    const [room, ada, bob] = await TestRoom.playing(plan, ['Ada', 'Bob']);
    const spectator = await room.join('', { wish: 'watch' });
    for (const cell of [water[0], ...fleet]) {
      await ada.move(cell);
      await pass(500);
    }
    for (const guest of [ada, room.host, spectator]) await guest.send({ kind: 'replay', match: 0 });
    for (const guest of [bob, room.host, spectator]) await guest.send({ kind: 'watch', match: 0 });
    expect(room.host.reasons).toEqual(['not-over', 'not-to-be-seen']);
    expect(ada.news.result.winners).toEqual([0]);
    expect(Buffer.concat(ada.frames).includes(seed)).toBe(false);
    // A racer is also dealt a fleet of their own, which nobody shoots at.
    for (const { news } of bob.messages) if (news) news.view.waters[0].ships = [];
    const bytesTo = ({ frames }) => Buffer.concat(frames).toString('hex');
    return [bytesTo(ada), JSON.stringify(bob.messages), bytesTo(room.host), bytesTo(spectator)];
  };
  const [[ada, ...others], [otherAda, ...otherOthers]] = [
    await play('one seed'),
    await play('another seed'),
  ];
  expect(otherOthers).toEqual(others);
  expect(otherAda).not.toEqual(ada);
});

test('a device that slows its clock in Blocks gains nothing, and one that hurries it must wait', async () => {
  const [room, slow, quick] = await TestRoom.playing(await planOf('blocks', 'race'), [
    'Slow',
    'Quick',
  ]);
  await quick.move('drop', 2500);
  expect(quick.news.heard).toBe(0);
  await pass(10_000);
  expect(quick.news.heard).toBe(1);
  await slow.move('drop', 1000);
  await room.host.command({ do: 'end-game' });
  expect(room.host.overview.lines.map(({ score }) => score)).toEqual([10, 10]);
  await slow.send({ kind: 'replay', match: 0 });
  expect(slow.last('replay').replay.log.at(-1)[0]).toBeGreaterThan(8800);
});

test('what a player is sent does not grow with the room, until the podium', async () => {
  const bytesAmong = async (players) => {
    const { water } = deal('one');
    const [, ...guests] = await TestRoom.playing(
      plan,
      range(players).map((number) => `Pupil ${number}`),
    );
    for (const cell of water.slice(0, 4)) {
      for (const guest of guests) await guest.move(cell);
      await pass(500);
    }
    return Buffer.concat(guests[0].frames).length;
  };
  expect(await bytesAmong(100)).toBeLessThan(1.2 * (await bytesAmong(10)));
});

test.each(GAME_IDS)('a computer races in %s, and its replay gives its score', async (game) => {
  const room = await TestRoom.open(await planOf(game, 'race', { minutes: 0.25 }));
  await room.host.command({ do: 'add-computer', name: 'Computer' });
  await room.start();
  await pass(15_000 + LIMITS.finalBoardMs);
  const {
    phase,
    lines: [line],
    terms: { preset },
  } = room.host.overview;
  expect([phase, line.kind, room.host.last('boards').boards.length]).toEqual([
    'over',
    'computer',
    1,
  ]);
  await room.host.send({ kind: 'replay', match: 0 });
  const contest = await loadContest({ game, preset, seed: '' });
  const match = restore(contest.definition.rules, room.host.last('replay').replay);
  expect(match.log.length).toBeGreaterThan(2);
  expect(line.score).toBe(
    contest.room.race.score({ view: match.view(0), seat: 0, setup: match.setup }, 15_000),
  );
});
