import { randomUUID } from 'node:crypto';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { Problem } from '../engine/message.ts';
import { connect, type StoreLocation, type Tables } from './database.ts';
import { LIMITS } from './limits.ts';
import type { JournalEntry } from './room/journal.ts';

const MAX_PAGES_PER_WRITE = 500;
/** The pause between writes. Without it a busy server spends most of its time on tiny commits. */
const BATCH_DELAY_MS = 4;
const SWEEP_BATCH_SIZE = 100;

export interface Journal {
  /** The JSON of each page, at the time when the journal was read. */
  readonly pages: readonly string[];
  /**
   * Resolves once the entries are committed. Only one writer can insert the next page, so this
   * rejects with the Problem `room-moved` if another process has taken the room over.
   */
  readonly append: (lines: readonly JournalEntry[]) => Promise<void>;
}

interface QueuedWrite {
  readonly row: Tables['journal'];
  readonly done: (problem?: unknown) => void;
}

async function insertRoom(
  database: Kysely<Tables>,
  id: string,
  opener: string,
  lines: readonly JournalEntry[],
): Promise<void> {
  const now = Date.now();
  await database
    .insertInto('rooms')
    .values({ id, opener, opened_at: now, touched_at: now })
    .execute();
  await database
    .insertInto('journal')
    .values({ room: id, page: 0, lines: JSON.stringify(lines) })
    .execute();
}

/** Inserts a room and deletes it again, to test that rooms can be created. */
function tryWriting(database: Kysely<Tables>): Promise<void> {
  const id = randomUUID();
  return database.transaction().execute(async (transaction) => {
    await insertRoom(transaction, id, '', []);
    await transaction.deleteFrom('journal').where('room', '=', id).execute();
    await transaction.deleteFrom('rooms').where('id', '=', id).execute();
  });
}

/** Stores the rooms' journals. Database errors during play become the Problem `store-down`. */
export class MatchStore {
  readonly #database: Kysely<Tables>;
  readonly #report: (error: unknown) => void;
  readonly #queue: QueuedWrite[] = [];
  #isWriting = false;

  private constructor(database: Kysely<Tables>, report: (error: unknown) => void) {
    this.#database = database;
    this.#report = report;
  }

  /** Rejects with the database's own error unless rooms can be stored there. */
  static async open(
    location: StoreLocation,
    report: (error: unknown) => void,
  ): Promise<MatchStore> {
    const database = await connect(location);
    await tryWriting(database).catch(async (error: unknown) => {
      await database.destroy();
      throw error;
    });
    return new MatchStore(database, report);
  }

  /**
   * Resolves with false if the code is taken. Rejects if the opener has created too many rooms
   * recently, or if the store is full.
   */
  create(
    id: string,
    opener: string,
    lines: readonly JournalEntry[],
    code?: string,
  ): Promise<boolean> {
    return this.#transact(async (database) => {
      const rooms = database.selectFrom('rooms').select(({ fn }) => fn.countAll().as('count'));
      const own = await rooms
        .where('opener', '=', opener)
        .where('opened_at', '>', Date.now() - LIMITS.roomsPerAddressMs)
        .executeTakeFirstOrThrow();
      if (Number(own.count) >= LIMITS.roomsPerAddress) {
        throw new Problem('too-many-rooms', { most: LIMITS.roomsPerAddress });
      }
      const all = await rooms.executeTakeFirstOrThrow();
      if (Number(all.count) >= LIMITS.storedRooms) throw new Problem('server-full');
      if (code !== undefined) {
        const claim = database.insertInto('codes').values({ code, room: id });
        const claimed = await claim
          .onConflict((taken) => taken.doNothing())
          .returning('code')
          .execute();
        if (claimed.length === 0) return false;
      }
      await insertRoom(database, id, opener, lines);
      return true;
    });
  }

  findByCode(code: string): Promise<{ id: string; opener: string } | undefined> {
    return this.#mapErrors(
      this.#database
        .selectFrom('codes')
        .innerJoin('rooms', 'rooms.id', 'codes.room')
        .select(['id', 'opener'])
        .where('code', '=', code)
        .where('touched_at', '>', Date.now() - LIMITS.idleMs)
        .executeTakeFirst(),
    );
  }

  /** Reads a room's journal, which is empty if the room has expired or never existed. */
  async read(id: string): Promise<Journal> {
    const rows = await this.#mapErrors(
      this.#database
        .selectFrom('journal')
        .innerJoin('rooms', 'rooms.id', 'journal.room')
        .select(['page', 'lines'])
        .where('room', '=', id)
        .where('touched_at', '>', Date.now() - LIMITS.idleMs)
        .orderBy('page')
        .execute(),
    );
    let page = (rows.at(-1)?.page ?? -1) + 1;
    let size = rows.reduce((sum, { lines }) => sum + lines.length, 0);
    return {
      pages: rows.map(({ lines }) => lines),
      append: async (lines) => {
        const json = JSON.stringify(lines);
        const beginsGame = lines.some(({ kind }) => kind === 'game');
        size = (beginsGame ? 0 : size) + json.length;
        if (size > LIMITS.journalBytes) throw new Problem('room-used-up');
        await this.#append({ room: id, page: page++, lines: json });
        if (beginsGame) await this.#prune(id, page - 1);
      },
    };
  }

  /** Deletes the rooms that have expired. */
  async sweep(): Promise<void> {
    for (let swept = SWEEP_BATCH_SIZE; swept === SWEEP_BATCH_SIZE; await setImmediate()) {
      swept = await this.#transact(async (database) => {
        const rows = await database
          .selectFrom('rooms')
          .select('id')
          .where('touched_at', '<=', Date.now() - LIMITS.idleMs)
          .limit(SWEEP_BATCH_SIZE)
          .execute();
        const ids = rows.map(({ id }) => id);
        if (ids.length === 0) return 0;
        await database.deleteFrom('journal').where('room', 'in', ids).execute();
        await database.deleteFrom('codes').where('room', 'in', ids).execute();
        await database.deleteFrom('rooms').where('id', 'in', ids).execute();
        return ids.length;
      });
    }
  }

  /** Rejects with the database's own error unless a room could be opened now. */
  check(): Promise<void> {
    return tryWriting(this.#database);
  }

  close(): Promise<void> {
    return this.#database.destroy();
  }

  /** Deletes the pages of earlier games. Empty ones stay, since they lock out former owners. */
  async #prune(id: string, firstPage: number): Promise<void> {
    const earlier = this.#database
      .deleteFrom('journal')
      .where('room', '=', id)
      .where('page', '<', firstPage);
    await this.#mapErrors(earlier.where('lines', '<>', '[]').execute());
  }

  #append(row: Tables['journal']): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ row, done: (problem) => (problem ? reject(problem) : resolve()) });
      if (!this.#isWriting) void this.#writeAll();
    });
  }

  /** All rooms share each transaction, so a busier server writes larger batches. */
  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#queue.length > 0) {
      await setImmediate();
      const batch = this.#queue.splice(0, MAX_PAGES_PER_WRITE);
      try {
        const written = await this.#insert(batch.map(({ row }) => row));
        for (const { row, done } of batch) {
          done(written.delete(row.room) ? undefined : new Problem('room-moved'));
        }
      } catch (problem) {
        for (const { done } of [...batch, ...this.#queue.splice(0)]) done(problem);
      }
      await sleep(BATCH_DELAY_MS);
    }
    this.#isWriting = false;
  }

  #insert(rows: Tables['journal'][]): Promise<Set<string>> {
    return this.#transact(async (database) => {
      const ids = rows.map(({ room }) => room);
      const touched = await database
        .updateTable('rooms')
        .set({ touched_at: Date.now() })
        .where('id', 'in', ids)
        .returning('id')
        .execute();
      const unexpired = new Set(touched.map(({ id }) => id));
      if (unexpired.size === 0) return unexpired;
      const written = await database
        .insertInto('journal')
        .values(rows.filter(({ room }) => unexpired.has(room)))
        .onConflict((conflict) => conflict.doNothing())
        .returning('room')
        .execute();
      return new Set(written.map(({ room }) => room));
    });
  }

  #transact<T>(work: (database: Kysely<Tables>) => Promise<T>): Promise<T> {
    return this.#mapErrors(this.#database.transaction().execute(work));
  }

  async #mapErrors<T>(work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (error) {
      if (error instanceof Problem) throw error;
      this.#report(error);
      throw new Problem('store-down');
    }
  }
}
