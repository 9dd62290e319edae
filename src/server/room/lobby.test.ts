import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { LIMITS } from '../limits.ts';
import { driveTheClock, pass, planOf, TestRoom } from './testing/test-room.ts';

driveTheClock();
const open = async (format = 'race') => TestRoom.open(await planOf('battleship', format));

test('people with the same name, or one that only looks it, are told apart', async () => {
  const room = await open();
  const names = ['Ada', 'ada', 'A\u200bda', 'Ada 2', '', 'x'.repeat(20), 'x'.repeat(20)];
  for (const [index, name] of names.entries()) await room.join(name, { token: `${index}` });
  await pass(500);
  expect(room.host.table).toEqual([
    'Ada',
    'ada 2',
    'A\u200bda 3',
    'Ada 2 2',
    '#5',
    'x'.repeat(20),
    `${'x'.repeat(18)} 2`,
  ]);
});

test('every command of the host is refused from a player and from a spectator', async () => {
  const room = await open();
  const guests = [await room.join('Ada'), await room.join('', { token: 'host', wish: 'watch' })];
  const written = room.pages.length;
  const commands = [
    ...['start', 'end-game', 'close'].map((verb) => ({ do: verb })),
    { do: 'end-round', round: 0 },
    { do: 'lock', isOn: true },
    { do: 'pause', isOn: true },
    { do: 'play', name: 'Eve' },
    { do: 'add-computer', name: 'Eve' },
    { do: 'rename', player: 0, name: 'Eve' },
    { do: 'remove', player: 0 },
    { do: 'plan', plan: await planOf('pegs', 'race') },
  ];
  for (const guest of guests) {
    for (const command of commands) await guest.command(command);
    expect(guest.reasons).toEqual(commands.map(() => 'only-the-host'));
  }
  expect(room.pages).toHaveLength(written);
});

test('a locked or closed room keeps newcomers out, and lets its own people back in', async () => {
  const room = await open();
  await room.join('Ada');
  await room.host.command({ do: 'lock', isOn: true });
  expect((await room.join('Bob')).reasons).toEqual(['room-locked']);
  expect((await room.join('Bob', { wish: 'watch' })).reasons).toEqual(['room-locked']);
  expect((await room.join('Ada')).overview.player).toBe(0);
  await room.host.command({ do: 'lock', isOn: false });
  expect((await room.join('Bob')).overview.player).toBe(1);

  await room.host.command({ do: 'close' });
  await room.restart();
  expect((await room.join('Cy')).reasons).toEqual(['room-closed']);
  expect((await room.join('Bob')).overview.isClosed).toBe(true);
  await room.host.command({ do: 'start' });
  expect(room.host.reasons).toEqual(['room-closed']);
});

test('a room holds 100 players and its spectators, and whoever leaves the lobby frees a place', async () => {
  const room = await open();
  const guests = [];
  for (const number of range(100)) guests.push(await room.join(`Pupil ${number}`));
  expect((await room.join('Late')).reasons).toEqual(['too-many-players']);
  expect((await room.join('', { wish: 'watch' })).overview.players).toBe(100);
  await guests[0].disconnect();
  expect((await room.join('Late')).overview.player).toBe(100);
  expect((await room.join('Pupil 0')).reasons).toEqual(['too-many-players']);
});

test('a host can add enough computers to fill a table, and no more', async () => {
  const room = await open();
  for (const _ of range(8)) await room.host.command({ do: 'add-computer', name: 'Computer' });
  expect([room.host.table.at(-1), room.host.reasons]).toEqual([
    'Computer 7',
    ['too-many-computers'],
  ]);
});

test('a name that the host has chosen stays, and someone who is removed stays out', async () => {
  const room = await open();
  const [ada, rude] = [await room.join('Ada'), await room.join('Rude')];
  await ada.send({ kind: 'rename', name: 'Ada L.' });
  await room.host.command({ do: 'rename', player: 1, name: 'Bob' });
  await rude.send({ kind: 'rename', name: 'Ruder' });
  expect(room.host.table).toEqual(['Ada L.', 'Bob']);
  await room.host.command({ do: 'remove', player: 1 });
  expect(rude.reasons).toEqual(['name-is-fixed', 'removed-from-room']);
  expect((await room.join('Rude')).reasons).toEqual(['removed-from-room']);
  await room.host.command({ do: 'remove', player: 1 });
  expect([room.host.table, room.host.reasons]).toEqual([['Ada L.'], ['no-such-player']]);
});

test('the host may play or only watch, and is still the host after a reload', async () => {
  const room = await open('league');
  await room.host.command({ do: 'play', name: 'Miss' });
  await room.host.command({ do: 'start' });
  expect(room.host.reasons).toEqual(['too-few-players']);
  const reloaded = await room.join('', { token: 'host', wish: 'return' });
  expect(room.host.reasons.at(-1)).toBe('seat-taken-over');
  expect(reloaded.overview).toMatchObject({ isHost: true, player: 0 });
  await reloaded.command({ do: 'remove', player: 0 });
  expect(reloaded.overview).toMatchObject({ isHost: true, player: undefined, players: 0 });
  await reloaded.command({ do: 'play', name: 'Miss' });
  expect(reloaded.overview).toMatchObject({ player: 0, players: 1 });
});

test('a plan that cannot be played is refused, and so is one in the middle of a game', async () => {
  const room = await open();
  await room.join('Ada');
  const pegs = await planOf('pegs', 'race');
  for (const changes of [
    { format: 'table' },
    { format: 'friend' },
    { game: 'chess' },
    { setup: 1 },
  ])
    await room.plan({ ...pegs, ...changes });
  await room.start();
  await pass(LIMITS.absentMs);
  await room.plan(pegs);
  expect(room.host.reasons).toEqual([
    'no-such-format',
    'bad-value',
    'unknown-game',
    'bad-value',
    'not-over',
  ]);
  expect(room.host.overview.terms.game).toBe('battleship');
});
