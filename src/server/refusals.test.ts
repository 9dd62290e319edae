import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { afterTest, enter, hostHere, invite, limit, until } from '../../e2e/headless.ts';
import { opening, post, rawBattle, RawGuest, rawPair, TOKENS } from '../../e2e/raw-guest.ts';
import { loadMessages } from '../i18n/messages.ts';
import { addressOf } from './requests.ts';

const { url, reports } = await hostHere();
const messages = await loadMessages();
const battleship = await opening('battleship', 'standard');
const open = (body, headers) => post(`${url}online/open`, body, headers);
const from = (address) => ({ 'X-Forwarded-For': address });

function expectReason(refusal, id) {
  expect(refusal.id).toBe(id);
  expect(reports).toEqual([]);
  expect(messages.format(refusal)).not.toContain('⟦');
}

async function expectToldBy(member, id) {
  await until(() => member.reasons.length > 0);
  expectReason(member.notices.find(({ reason }) => reason).reason, id);
}

test.each([
  ['text that is no JSON', '{"protocol":', 400, 'malformed-message'],
  ['JSON that is no call', '[]', 400, 'malformed-message'],
  ['an oversized call', { ...battleship, name: 'x'.repeat(70_000) }, 413, 'message-too-large'],
  ['another protocol', { ...battleship, protocol: 1 }, 409, 'other-version'],
  ['other rules', { ...battleship, rules: 99 }, 409, 'other-version'],
  ['an unknown game', { ...battleship, game: '__proto__' }, 400, 'unknown-game'],
  ['an unknown preset', { ...battleship, preset: 'constructor' }, 400, 'bad-value'],
  ['a short token', { ...battleship, token: '1234' }, 400, 'bad-value'],
  ['an endless turn', { ...battleship, turnSeconds: 1e9 }, 400, 'out-of-range'],
  ['an absurd board', await opening('battleship', 'standard', { width: 1e6 }), 400, 'out-of-range'],
  ['a game for one', await opening('snake', 'garden'), 400, 'not-for-two'],
  ['two classic wells', await opening('blocks', 'classic', { wells: 2 }), 400, 'not-for-two'],
])('no room is opened for %s', async (_, body, status, id) => {
  const answer = await open(body);
  expect(answer.status).toBe(status);
  expectReason(answer, id);
});

test('a foreign page can neither call nor connect, but the own page behind a TLS proxy can', async () => {
  for (const Origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
    expectReason(await open(battleship, { Origin }), 'foreign-origin');
  }
  const proxied = { Origin: 'https://games.example', 'X-Forwarded-Host': 'games.example:443' };
  expect(await open(battleship, proxied)).toMatchObject({ status: 200 });

  const { room } = await open(battleship, { Origin: new URL(url).origin });
  const { path } = await post(`${url}online/join`, { ...battleship, room, wish: 'play' });
  const foreign = new WebSocket(`${url}online/${path}`, { origin: 'https://elsewhere.example' });
  expect((await once(foreign, 'error'))[0].message).toContain('403');
  const unreserved = new WebSocket(`${url}online/${path}x`);
  expect((await once(unreserved, 'error'))[0].message).toContain('404');
});

test('an address may open only so many rooms, and make only so many calls and connections', async () => {
  limit({ roomsPerAddress: 1 });
  const { room } = await open(battleship, from('192.0.2.1'));
  expectReason(await open(battleship, from('198.51.100.9, 192.0.2.1')), 'too-many-rooms');
  expect(await open(battleship, from('192.0.2.2'))).toMatchObject({ status: 200 });

  limit({ storedRooms: 1 });
  expectReason(await open(battleship, from('192.0.2.3')), 'server-full');

  limit({ connectionsPerAddress: 1 });
  const call = { ...battleship, room, wish: 'watch' };
  await RawGuest.join(url, call, from('192.0.2.4'));
  await expectToldBy(await RawGuest.join(url, call, from('192.0.2.4')), 'too-many-connections');

  limit({ callsPerSecond: 2 });
  const answers = await Promise.all(Array.from({ length: 20 }, () => open('', from('192.0.2.5'))));
  expectReason(
    answers.find(({ status }) => status === 429),
    'too-frequent',
  );
});

test('an address is the socket’s unless there is a proxy, and an IPv6 network counts as one', () => {
  const request = (remoteAddress) => ({
    headers: { 'x-forwarded-for': '192.0.2.1' },
    socket: { remoteAddress },
  });
  expect(addressOf(request('::ffff:192.0.2.7'), false)).toBe('192.0.2.7');
  expect(addressOf(request('192.0.2.7'), true)).toBe('192.0.2.1');
  expect(addressOf(request('2001:db8::1:2:3:4'), false)).toBe('2001:db8:0:0');
  expect(addressOf(request('2001:db8:0:0:5:6:7:8'), false)).toBe('2001:db8:0:0');
});

test('a wrong token and a full room keep a guest out', async () => {
  const { call } = await rawBattle(url);
  await expectToldBy(await RawGuest.join(url, { ...call, wish: 'return' }), 'wrong-token');
  limit({ spectators: 1 });
  expect((await RawGuest.join(url, call)).news.viewer).toBe('spectator');
  await expectToldBy(await RawGuest.join(url, call), 'room-full');
});

test('a link is refused if it is garbled, unknown or expired, or if the server has no room', async () => {
  const { link, device } = await invite(url, 'rex');
  const reasonFor = (text) => enter(text, device).catch((problem) => problem);
  expectReason(await reasonFor(link.slice(0, -3)), 'not-a-link');
  expectReason(await reasonFor(`${link.slice(0, -16)}${'0'.repeat(16)}`), 'no-such-room');
  expectReason(await reasonFor(link.replace('#', 'static/#')), 'no-online-server');
  limit({ liveRooms: 0 });
  expectReason(await reasonFor(link), 'server-full');

  limit({ liveRooms: 100 });
  vi.setSystemTime(Date.now() + 7 * 24 * 3600 * 1000 + 1);
  afterTest(() => vi.useRealTimers());
  expectReason(await reasonFor(`Play me: <${link}>!`), 'no-such-room');
});

test.each([
  ['malformed-message', (member) => member.sendText('{"kind":')],
  ['malformed-message', (member) => member.send({ kind: 'moves', moves: 'all' })],
  // A Colyseus frame whose type claims to be four gigabytes long.
  ['malformed-message', (member) => member.socket.send(Buffer.of(13, 0xdb, 255, 255, 255, 255))],
  ['malformed-message', (member) => member.socket.send('')],
  ['message-too-large', (member) => member.send({ kind: 'rename', name: 'x'.repeat(9000) })],
  ['out-of-turn', (member) => member.sendMove(9, 5)],
  ['not-over', (member) => member.send({ kind: 'rematch', match: 0 })],
  ['too-early-to-claim', (member) => member.send({ kind: 'claim', match: 0 })],
])('a message is refused as %s, and the match goes on', async (id, misbehave) => {
  const { first, second } = await rawBattle(url);
  misbehave(second);
  await expectToldBy(second, id);
  await first.move(1);
  await second.move(2);
  expect(second.news.eventsKept).toBe(4);
  expect(first.reasons).toEqual([]);
});

test('an action of the wrong shape, a spectator’s move and one too many are refused', async () => {
  const { first, second, call } = await rawBattle(url);
  await first.move({ cell: 1 });
  await expectToldBy(first, 'malformed-action');
  const spectator = await RawGuest.join(url, call);
  spectator.send({ kind: 'resign', match: 0 });
  await expectToldBy(spectator, 'only-watching');
  await first.move(1);
  limit({ moves: 3 });
  await second.move(1);
  await expectToldBy(second, 'too-many-moves');
});

test('a flood or a huge message ends that connection, and no other', async () => {
  const bystanders = await rawBattle(url);
  limit({ messagesPerSecond: 60 });
  const { first, second, call } = await rawBattle(url);
  for (let sent = 0; sent < 2000; sent++) first.send({ kind: 'ping' });
  await expectToldBy(first, 'too-frequent');
  second.sendText('x'.repeat(100_000));
  expect((await once(second.socket, 'close'))[0]).toBe(1009);

  await bystanders.first.move(1);
  const again = await RawGuest.join(url, { ...call, token: TOKENS[0] });
  expect(again.news).toMatchObject({ viewer: 0, toAct: [0] });
});

test('moves that come in one message are played in order', async () => {
  const { first } = await rawPair(url, 'battleship', 'standard');
  const moves = ['shuffle', 'ready', 'shuffle'].map((action, index) => ({
    n: index + 1,
    at: 0,
    action,
  }));
  first.sendMove(0, undefined, { moves });
  await until(() => first.news.heard === 3);
  expect(first.reasons).toEqual(['out-of-turn']);
});

test('a device cannot run its well far ahead, and one that lags pauses the match', async () => {
  limit({ countMs: 0, silenceMs: 60_000 });
  const { first, second } = await rawPair(url, 'blocks', 'versus');
  for (const member of [first, second]) member.send({ kind: 'pong', sentAt: 0 });
  await until(() => first.news.phase === 'playing');
  first.sendMove(1, 'drop', { until: 60_000 });
  await expectToldBy(first, 'too-far-ahead');
  first.sendMove(2, 'drop', { until: 2900 });
  await until(() => first.news.phase === 'paused');
  expect(first.news.seats.map(({ presence }) => presence)).toEqual(['here', 'paused']);
});

test('a real-time match pauses when a connection falls silent without closing', async () => {
  limit({ countMs: 0, silenceMs: 60_000 });
  const { first, second } = await rawPair(url, 'snake', 'duel', { wrap: true });
  for (const member of [first, second]) member.send({ kind: 'pong', sentAt: 0 });
  await until(() => first.news.phase === 'playing');
  limit({ silenceMs: 50 });
  await until(() => first.news.phase === 'paused');
  expect(first.news.seats[1].presence).toBe('gone');
});
