import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import Database from 'libsql';
import { migrate, refuseNewer, unopenable } from './migrate.ts';
import type { Schema } from './schema.ts';
import { sqlStore } from './sql-store.ts';
import { SQLITE_NOW, SqliteAppends } from './sqlite-appends.ts';
import { lock, queriesOn } from './sqlite-locking.ts';
import type { Hints, Store } from './store.ts';

export type SqliteStore = Omit<Store, keyof Hints | 'labQueue' | 'append'> & Pick<SqliteAppends, 'appendAll'>;

export const IN_MEMORY = ':memory:';
export const NOW = sql.raw<number>(SQLITE_NOW);
const WAL_ATTEMPTS = { count: 50, apartMs: 100 };

/** The file holds every hand and library, so only its owner may read it. */
function writableFile(path: string): string {
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  // Closing any descriptor of it would free the locks of all this process's connections to it.
  if (existsSync(file)) accessSync(file, constants.W_OK);
  else closeSync(openSync(file, 'a', 0o600));
  return file;
}

/** If two processes change the mode at once, one fails without waiting. */
async function writeAhead(database: Database.Database, attempt = 1): Promise<void> {
  try {
    database.exec('pragma journal_mode = wal');
  } catch (error) {
    if (attempt === WAL_ATTEMPTS.count || !/locked/.test(`${error}`)) throw error;
    await setTimeout(WAL_ATTEMPTS.apartMs);
    await writeAhead(database, attempt + 1);
  }
}

/** Closing the connection undoes whatever is not committed. */
async function prepare(database: Database.Database, db: Kysely<Schema>, path: string): Promise<void> {
  database.exec('pragma busy_timeout = 5000');
  await refuseNewer(db, path);
  await writeAhead(database);
  database.exec('pragma synchronous = full');
  lock(database);
  await migrate(db, path);
  // A file has one server as a rule, so its last one need not be waited for. One that lives enrols again.
  await db.updateTable('nodes').set({ expires_at: 0 }).execute();
  database.exec('commit');
}

/** It runs on the caller's thread. Its methods take and give only what can pass between threads. */
export async function sqliteStore(path: string): Promise<SqliteStore> {
  let db: Kysely<Schema> | undefined;
  try {
    const database = new Database(path === IN_MEMORY ? path : writableFile(path));
    db = queriesOn(database);
    await prepare(database, db, path);
    const appends = new SqliteAppends(database, db);
    return { ...sqlStore(db, NOW), appendAll: (changes) => appends.appendAll(changes) };
  } catch (error) {
    await db?.destroy();
    throw unopenable(path, error);
  }
}
