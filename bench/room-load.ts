// The people of a room, all at one address. Each player notes how long its moves took.
import { setTimeout as sleep } from 'node:timers/promises';
import { loadContest } from '../src/arena/contest.ts';
import { presetsFor } from '../src/arena/room-plans.ts';
import { range } from '../src/engine/grid.ts';
import type { HostCommand, Overview, Update } from '../src/engine/protocol.ts';
import type { Format } from '../src/engine/room-terms.ts';
import { seeded } from '../src/engine/seed.ts';
import { loadBots } from '../src/games/load-bots.ts';
import { online as snakeOnline } from '../src/games/snake/online.ts';
import { freshToken } from '../src/play/online/seats.ts';
import { LightClient, post } from './light-client.ts';

/** As the real client does. */
const BATCH_MS = 60;

export class Guest extends LightClient {
  overview: Overview | undefined;
  update: Update | undefined;
  setup: object = {};
  onUpdate = (_update: Update): void => {};
  /** From sending a move until the server had saved it and said so. */
  readonly delays: number[] = [];
  #pending: { n: number; sentAt: number }[] = [];
  #moves = 0;

  static async join(url: string, room: string, token: string, name: string): Promise<Guest> {
    const guest = new Guest(
      url,
      (await post(url, 'join', { room, token, name, wish: 'play' }))['path'],
    );
    if (!(await guest.until(() => guest.overview !== undefined))) throw new Error('Not let in');
    return guest;
  }

  override onMessage: LightClient['onMessage'] = (message) => {
    if (message.kind === 'overview') this.overview = message.overview;
    if (message.kind !== 'update') return;
    this.update = message;
    this.setup = message.opening?.setup ?? this.setup;
    const { heard, result } = message.news;
    while (this.#pending[0] && this.#pending[0].n <= heard)
      this.delays.push(performance.now() - this.#pending.shift()!.sentAt);
    if (result) this.#pending = [];
    this.onUpdate(message);
  };

  command(command: HostCommand): void {
    this.send({ kind: 'host', command });
  }

  move(at: number, action: unknown): void {
    const { match, run } = this.update!.news;
    const moves = action === undefined ? [] : [{ n: ++this.#moves, at, action }];
    if (action !== undefined) this.#pending.push({ n: this.#moves, sentAt: performance.now() });
    this.send({ kind: 'moves', match, run, until: at, moves });
  }
}

export async function openRoom(
  url: string,
  game: string,
  format: Format,
): Promise<{ host: Guest; code: string }> {
  const preset = presetsFor(await loadContest({ game, seed: '' }), format)[0]!;
  const { setup, definition } = await loadContest({ game, preset, seed: '' });
  const token = freshToken();
  const plan = {
    game,
    rules: definition.rules.version,
    preset,
    setup,
    format,
    turnSeconds: 0,
    firstTo: 10,
  };
  const { room = '', code = '' } = await post(url, 'open', { ...plan, token });
  return { host: await Guest.join(url, room, token, ''), code };
}

/** Everyone types the code at the same moment. */
export function joinAll(url: string, code: string, count: number): Promise<Guest[]> {
  return Promise.all(
    range(count).map(async (number) => {
      const { room = '' } = await post(url, 'find', { code, token: freshToken() });
      return Guest.join(url, room, freshToken(), `Pupil ${number}`);
    }),
  );
}

/** Makes eight inputs a second, and spreads its pieces so that the well lasts. */
export async function playBlocks(guest: Guest, ms: number, offsetMs: number): Promise<void> {
  await guest.until(() => guest.update?.news.phase === 'playing');
  const startedAt = performance.now();
  await sleep(offsetMs);
  for (let batch = 0; performance.now() - startedAt < ms; batch++) {
    const [piece, input] = [Math.floor(batch / 24), (batch % 24) / 2];
    const side = ['left', 'right', undefined][piece % 3];
    const action =
      input === 11 ? 'drop' : side && input < 4 ? side : input % 2 === 0 ? 'cw' : 'ccw';
    guest.move(Math.floor(performance.now() - startedAt), batch % 2 === 0 ? action : undefined);
    await sleep(BATCH_MS);
  }
}

/** Has the Forager steer. Returns, as a list that grows, how late the server sent each tick. */
export async function playSnake(guest: Guest): Promise<number[]> {
  const bot = (await loadBots('snake')).bots['forager']!;
  const lateness: number[] = [];
  let last = { match: -1, tickAt: 0, origin: Infinity };
  guest.onUpdate = ({ news, times }) => {
    const { match, viewer: seat, phase, toAct } = news;
    if (phase !== 'playing' || (match === last.match && times.lastTickAt === last.tickAt)) return;
    // The promptest tick of a match shows where its time began, as seen from here.
    const seen = performance.now() - times.lastTickAt;
    last = {
      match,
      tickAt: times.lastTickAt,
      origin: Math.min(seen, match === last.match ? last.origin : Infinity),
    };
    lateness.push(seen - last.origin);
    if (seat === 'spectator' || !toAct.includes(seat) || bot.cheats) return;
    const view = { ...snakeOnline.codec!.read(news.view), events: [] };
    const action = bot.join({ setup: guest.setup, seat, rng: seeded(`${seat}`) })(view);
    if (action !== undefined) guest.move(0, action);
  };
  return lateness;
}
