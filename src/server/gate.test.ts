import { expect, test } from 'vitest';
import { hostHere, limit } from '../../e2e/headless.ts';
import { post } from '../../e2e/raw-guest.ts';
import { range } from '../engine/grid.ts';
import { LIMITS } from './limits.ts';
import { planOf } from './room/testing/test-room.ts';

const USUAL = { ...LIMITS };
const { url } = await hostHere();
const plan = await planOf('pegs', 'race');

const tokenOf = (number) => String(number).padStart(32, 'x');
const call = (verb, address, client, body) =>
  post(
    `${url}online/${verb}`,
    { token: tokenOf(client), name: '', ...body },
    { 'X-Forwarded-For': address },
  );
const idsOf = async (answers) => [...new Set((await Promise.all(answers)).map(({ id }) => id))];

test('one client that guesses codes is stopped, and its neighbours are not', async () => {
  limit(USUAL);
  const { room, code } = await call('open', '192.0.2.1', 0, plan);
  const guesses = range(20).map(() => call('find', '192.0.2.2', 1, { code: 'AAAAAA' }));
  expect((await idsOf(guesses)).toSorted()).toEqual(['no-such-code', 'too-many-guesses']);
  expect(await call('find', '192.0.2.2', 1, { code })).toMatchObject({ status: 429 });
  expect(await call('find', '192.0.2.2', 2, { code })).toMatchObject({ room });
});

test('a guesser who poses as many clients finds no other school’s room, and cannot shut its own class out', async () => {
  limit({ ...USUAL, guesses: 20 });
  const [own, other] = [
    await call('open', '192.0.2.3', 0, plan),
    await call('open', '192.0.2.4', 0, plan),
  ];
  await Promise.all(
    range(21).map((client) => call('find', '192.0.2.3', client, { code: 'AAAAAA' })),
  );
  expect(await call('find', '192.0.2.3', 100, other)).toMatchObject({ id: 'too-many-guesses' });
  expect(await call('find', '192.0.2.3', 101, own)).toMatchObject({ room: own.room });
  expect(await call('join', '192.0.2.3', 102, { ...other, wish: 'play' })).toMatchObject({
    status: 200,
  });
});

test('300 at one address find and join at once, while one among them floods', async () => {
  limit(USUAL);
  const { room, code } = await call('open', '192.0.2.5', 0, plan);
  const flood = range(100).map(() => call('join', '192.0.2.5', 'flood', { room, wish: 'play' }));
  const pupils = range(300).map(async (client) => {
    const found = await call('find', '192.0.2.5', client, { code });
    return call('join', '192.0.2.5', client, { room: found.room, wish: 'play' });
  });
  expect(await idsOf(pupils)).toEqual([undefined]);
  expect(await idsOf(flood)).toContain('too-frequent');
});
