// A room with no transport and no database, on a clock that the test drives.
import * as v from 'valibot';
import { afterEach, beforeEach, vi } from 'vitest';
import { loadContest } from '../../../arena/contest.ts';
import { presetsFor } from '../../../arena/room-plans.ts';
import { packer } from '../../../engine/packer.ts';
import {
  type ClientMessage,
  type HostCommand,
  type JoinRequest,
  type MatchState,
  type Overview,
  type ServerMessage,
  serverMessageSchema,
} from '../../../engine/protocol.ts';
import type { Format, Plan } from '../../../engine/room-terms.ts';
import { LIMITS } from '../../limits.ts';
import { parseJournal } from '../journal.ts';
import { Member } from '../member.ts';
import { openingEntries } from '../opening.ts';
import { Room } from '../room.ts';

export function driveTheClock(): void {
  beforeEach(
    () => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }),
  );
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}

export async function pass(ms = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
}

export async function planOf(
  game: string,
  format: Format,
  more: Partial<Plan> = {},
  changes = {},
): Promise<Plan> {
  const preset = more.preset ?? presetsFor(await loadContest({ game, seed: '' }), format)[0]!;
  const { setup, definition } = await loadContest({ game, preset, setup: changes, seed: '' });
  const limits = { minutes: 5, turnSeconds: 0, firstTo: 1 };
  return { game, rules: definition.rules.version, preset, format, setup, ...limits, ...more };
}

/** Someone in a test's room, with all that they have been sent. */
export class Guest {
  readonly frames: Buffer[] = [];
  readonly messages: ServerMessage[] = [];
  readonly member = new Member({
    send: (bytes) => {
      this.frames.push(Buffer.from(bytes));
      this.messages.push(v.parse(serverMessageSchema, packer.unpack(Buffer.from(bytes))));
    },
    close() {},
  });
  readonly #room: Room;

  constructor(room: Room) {
    this.#room = room;
  }

  get overview(): Overview {
    return this.last('overview')!.overview;
  }

  get news(): MatchState {
    return this.last('update')!.news;
  }

  get reasons(): string[] {
    return this.messages.flatMap((message) => ('reason' in message ? message.reason.id : []));
  }

  /** The standings that this guest has, as `1 Ada 3`. */
  get table(): string[] {
    return this.overview.lines.map(({ rank, name, score }) => [rank, name, score].join(' ').trim());
  }

  last<Kind extends ServerMessage['kind']>(
    kind: Kind,
  ): Extract<ServerMessage, { kind: Kind }> | undefined {
    return this.messages.findLast((message) => message.kind === kind) as never;
  }

  send(message: ClientMessage): Promise<void> {
    this.#room.handleMessage(this.member, message);
    return pass();
  }

  command(command: HostCommand): Promise<void> {
    return this.send({ kind: 'host', command });
  }

  move(action: unknown, at = 0): Promise<void> {
    const { match, run, heard } = this.news;
    return this.send({
      kind: 'moves',
      match,
      run,
      until: at,
      moves: [{ n: heard + 1, at, action }],
    });
  }

  resign(): Promise<void> {
    return this.send({ kind: 'resign', match: this.news.match });
  }

  disconnect(): Promise<void> {
    this.#room.leave(this.member);
    return pass();
  }
}

export class TestRoom {
  /** The JSON of each write. */
  readonly pages: string[] = [];
  host!: Guest;
  /** While this is set, no write is committed. */
  disk: Promise<void> | undefined;
  #room!: Room;

  static async open(plan: Plan): Promise<TestRoom> {
    const room = new TestRoom();
    const entries = await openingEntries({ ...plan, token: 'host', name: '' }, 'CDF346');
    room.pages.push(JSON.stringify(entries));
    await room.restart();
    return room;
  }

  /** A room whose first round has begun, and its players. */
  static async playing(plan: Plan, names: readonly string[]): Promise<[TestRoom, ...Guest[]]> {
    const room = await TestRoom.open(plan);
    const guests = [];
    for (const name of names) guests.push(await room.join(name));
    await room.start();
    return [room, ...guests];
  }

  /** Loses all but the journal, as a killed server does. The host comes back first. */
  async restart(): Promise<void> {
    this.#room?.close();
    this.#room = await Room.load(parseJournal(this.pages).entries, {
      write: async (entries) => {
        await this.disk;
        this.pages.push(JSON.stringify(entries));
      },
      fail(error) {
        throw error;
      },
    });
    this.host = await this.join('', { token: 'host', wish: 'return' });
  }

  /** The name serves as the token, unless another is given. */
  async join(name: string, more: Partial<JoinRequest> = {}): Promise<Guest> {
    const guest = new Guest(this.#room);
    const request = { room: '', token: name, name, wish: 'play', isProgram: false } as const;
    this.#room.arrive(guest.member, { ...request, ...more });
    await pass();
    return guest;
  }

  async start(): Promise<void> {
    await this.host.command({ do: 'start' });
    await pass(LIMITS.countMs);
  }

  /** Goes on to the next game's lobby, once its code has been loaded. */
  async plan(plan: Plan): Promise<void> {
    const sent = this.host.messages.length;
    await this.host.command({ do: 'plan', plan });
    while (this.host.messages.length === sent)
      await new Promise((resolve) => setImmediate(resolve));
  }
}
