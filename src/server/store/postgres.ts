import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { bossQueue, installBoss } from './boss-queue.ts';
import { migrate, refuseOtherVersions, unopenable } from './migrate.ts';
import { appendOn, POSTGRES_NOW } from './postgres-appends.ts';
import { PostgresHints } from './postgres-hints.ts';
import type { Visit } from './retention-store.ts';
import type { Schema } from './schema.ts';
import { sqlStore } from './sql-store.ts';
import type { Store } from './store.ts';

const NOW = sql.raw<number>(POSTGRES_NOW);
const CONNECTIONS = 10;
const CONNECTING_MS = 5000;
/** For one statement or transaction, after which its connection is cut. */
const WORK_MS = 15_000;
/** A node that freezes in a transaction holds its locks no longer than this. */
const IDLE_TRANSACTION_MS = 5000;
/** "mana" in ASCII. */
const MIGRATION_LOCK = 0x6d616e61;
const DURABLE = {
  text: "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'",
  query_timeout: CONNECTING_MS,
};

function configFor(url: string): pg.PoolConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: url,
    fallback_application_name: 'manafold',
    connectionTimeoutMillis: CONNECTING_MS,
    keepAlive: true,
    types,
    // The pool waits for this before it hands a connection out.
    onConnect: (client) => client.on('error', () => {}).query(DURABLE),
  };
}

function kyselyOn(pool: pg.Pool): Kysely<Schema> {
  // A lost connection fails its query, and is replaced. Unheard, it would also end the process.
  pool.on('error', () => {});
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
}

/** The driver's own `query_timeout` would hand on a connection with its transaction still open. */
function impatient(pool: pg.Pool): pg.Pool {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => timers.set(client, setTimeout(() => void client.end(), WORK_MS).unref()));
  pool.on('release', (_, client) => clearTimeout(timers.get(client)));
  return pool;
}

/** On a connection of its own, which may take as long as it needs, and whose end frees the lock. */
async function prepare(config: pg.PoolConfig, name: string): Promise<void> {
  const db = kyselyOn(new pg.Pool({ ...config, max: 1 }));
  try {
    await db.connection().execute(async (connection) => {
      await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(connection);
      await migrate(connection, name);
      await installBoss({ executeSql: (text, values) => connection.executeQuery(CompiledQuery.raw(text, values)) });
    });
  } catch (error) {
    throw unopenable(name, error);
  } finally {
    await db.destroy();
  }
}

/** `name` is the URL without its secrets. */
export async function openPostgres(url: string, name: string): Promise<Store> {
  const config = configFor(url);
  await prepare(config, name);
  const pool = new pg.Pool({ ...config, max: CONNECTIONS, idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS });
  const store = sqlStore(kyselyOn(impatient(pool)), NOW);
  const hints = new PostgresHints(config);
  return {
    ...store,
    append: (change) => appendOn(pool, change),
    labQueue: bossQueue({ executeSql: (text, values) => pool.query(text, values) }),
    hint: (place) => hints.hint(place),
    onHint: (hear) => hints.onHint(hear),
    async close() {
      await hints.close();
      await store.close();
    },
  };
}

export async function visitPostgres(url: string, name: string): Promise<Visit> {
  const db = kyselyOn(
    new pg.Pool({ ...configFor(url), max: 1, idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS }),
  );
  try {
    await refuseOtherVersions(db, name);
    return sqlStore(db, NOW);
  } catch (error) {
    await db.destroy();
    throw unopenable(name, error, 'reading');
  }
}
