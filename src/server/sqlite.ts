import { createRequire } from 'node:module';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type Database from 'libsql/promise';
import { Problem } from '../engine/message.ts';
import { causeOf } from './cause.ts';

const MAX_CACHED_STATEMENTS = 200;

interface Statement {
  all(values: readonly unknown[]): Promise<unknown[]>;
}

/** `libsql` is optional, as it has no build for some systems. A bundler must not look for it. */
function loadLibsql(): typeof Database {
  try {
    return createRequire(import.meta.url)('libsql/promise') as typeof Database;
  } catch (error) {
    throw new Problem('no-sqlite', { cause: causeOf(error) });
  }
}

/**
 * Kysely's own SQLite driver is synchronous, so every match would freeze while a commit waits for
 * the disk. This one does the waiting on libsql's threads.
 */
class BackgroundDriver implements Driver, DatabaseConnection {
  readonly #database: Database & { readonly inTransaction?: boolean };
  readonly #statements = new Map<string, Statement>();
  /** There is only one connection, and the first caller in this queue holds it. */
  readonly #queue: (() => void)[] = [];

  constructor(file: string) {
    this.#database = new (loadLibsql())(file, {});
  }

  async init(): Promise<void> {
    await this.#database.exec(
      'pragma busy_timeout = 250; pragma journal_mode = wal; pragma synchronous = full',
    );
  }

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((resolve) => {
      if (this.#queue.push(() => resolve(this)) === 1) resolve(this);
    });
  }

  async releaseConnection(): Promise<void> {
    this.#queue.shift();
    this.#queue[0]?.();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement =
      this.#statements.get(sql) ?? ((await this.#database.prepare(sql)) as Statement);
    // A statement that fails is left half-executed, so it is cached only after it succeeds.
    this.#statements.delete(sql);
    const rows = (await statement.all(parameters)) as Row[];
    if (this.#statements.size < MAX_CACHED_STATEMENTS) this.#statements.set(sql, statement);
    return { rows };
  }

  streamQuery(): never {
    throw new Error('Rows are not streamed');
  }

  async beginTransaction(): Promise<void> {
    await this.#database.exec('begin immediate');
  }

  async commitTransaction(): Promise<void> {
    await this.#database.exec('commit');
  }

  async rollbackTransaction(): Promise<void> {
    // After some failures, such as a full disk, SQLite has rolled back by itself.
    if (this.#database.inTransaction) await this.#database.exec('rollback');
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#statements.clear();
    this.#database.close();
    await this.releaseConnection();
  }
}

export function sqliteAt(file: string): Dialect {
  const driver = new BackgroundDriver(file);
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
