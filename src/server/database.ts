import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { type Dialect, Kysely, sql } from 'kysely';
import { sqliteAt } from './sqlite.ts';

export const DATABASE_FILE = 'matches.sqlite';
const SCHEMA_LOCK = 8808;

/** Times are in milliseconds since 1970. */
export interface Tables {
  rooms: { id: string; opener: string; opened_at: number; touched_at: number };
  codes: { code: string; room: string };
  /** Each page is a JSON array of journal entries that were written together. */
  journal: { room: string; page: number; lines: string };
}

/** A folder for SQLite, or the URL of a PostgreSQL database. */
export type StoreLocation = { readonly folder: string } | { readonly url: string };

async function dialectFor(location: StoreLocation): Promise<Dialect> {
  if ('url' in location) return (await import('./postgres.ts')).postgresAt(location.url);
  mkdirSync(location.folder, { recursive: true, mode: 0o700 });
  return sqliteAt(path.join(location.folder, DATABASE_FILE));
}

async function createTables({ schema }: Kysely<Tables>): Promise<void> {
  await schema
    .createTable('rooms')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('opener', 'text', (column) => column.notNull())
    .addColumn('opened_at', 'bigint', (column) => column.notNull())
    .addColumn('touched_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema.createIndex('rooms_by_opener').ifNotExists().on('rooms').column('opener').execute();
  await schema
    .createTable('journal')
    .ifNotExists()
    .addColumn('room', 'text', (column) => column.notNull())
    .addColumn('page', 'integer', (column) => column.notNull())
    .addColumn('lines', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('journal_key', ['room', 'page'])
    .execute();
  await schema
    .createTable('codes')
    .ifNotExists()
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('room', 'text', (column) => column.notNull())
    .execute();
}

/** Without this check, SQLite notices a corrupt page only when a query reads it. */
async function checkFile(database: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(database);
  const verdict = rows[0]?.quick_check ?? '';
  if (verdict === 'ok') return;
  throw new Error(`${DATABASE_FILE} is malformed: ${verdict.split('\n').at(-1)}`);
}

export async function connect(location: StoreLocation): Promise<Kysely<Tables>> {
  const database = new Kysely<Tables>({ dialect: await dialectFor(location) });
  try {
    await database.transaction().execute(async (transaction) => {
      // Two processes that start at the same moment would both create the tables.
      if ('url' in location)
        await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
      else await checkFile(transaction);
      await createTables(transaction);
    });
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return database;
}
