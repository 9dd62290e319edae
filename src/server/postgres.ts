import { type Dialect, PostgresDialect, type PostgresPoolClient } from 'kysely';
import { Pool, type PoolClient } from 'pg';
import { LIMITS } from './limits.ts';

/**
 * Wraps a connection so that it is discarded after a failed query. `pg` would return it to the
 * pool, although after a failover it may never respond again, or lead to a read-only server.
 */
function droppedOnFailure(client: PoolClient): PostgresPoolClient {
  let hasFailed = false;
  const query = async (sql: string, values: unknown[]): Promise<unknown> => {
    // Dropping the connection rolls back too, and a second failure would hide the first one's cause.
    if (hasFailed && sql === 'rollback') return { command: 'ROLLBACK' };
    try {
      return await client.query(sql, values);
    } catch (error) {
      hasFailed = true;
      throw error;
    }
  };
  return { query: query as PostgresPoolClient['query'], release: () => client.release(hasFailed) };
}

export function postgresAt(url: string): Dialect {
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: LIMITS.storeMs,
    query_timeout: LIMITS.storeMs,
  });
  // A connection that breaks would otherwise end the process. The next query reports it.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({
    pool: { connect: async () => droppedOnFailure(await pool.connect()), end: () => pool.end() },
  });
}
