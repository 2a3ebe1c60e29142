import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Kysely, SqliteDialect, sql } from 'kysely';
import Database from 'libsql';
import { InputError } from '../../input/input-error.ts';
import { memoryQueue } from './memory-queue.ts';
import { migrate, refuseForeign, refuseNewer, refuseOtherVersions, unopenable } from './migrate.ts';
import type { Visit } from './retention-store.ts';
import type { Schema } from './schema.ts';
import { sqlStore } from './sql-store.ts';
import { SQLITE_NOW, SqliteAppends } from './sqlite-appends.ts';
import type { Hints, Store } from './store.ts';

const IN_MEMORY = ':memory:';
const NOW = sql.raw<number>(SQLITE_NOW);
const NO_HINTS: Hints = { hint: () => {}, onHint: () => {} };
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
async function writeAhead(db: Kysely<Schema>, attempt = 1): Promise<void> {
  try {
    await sql`pragma journal_mode = wal`.execute(db);
  } catch (error) {
    if (attempt === WAL_ATTEMPTS.count || !/locked/.test(`${error}`)) throw error;
    await setTimeout(WAL_ATTEMPTS.apartMs);
    await writeAhead(db, attempt + 1);
  }
}

/** Closing the connection undoes whatever is not committed. */
async function prepare(db: Kysely<Schema>, path: string): Promise<void> {
  await sql`pragma busy_timeout = 5000`.execute(db);
  await refuseNewer(db, path);
  await writeAhead(db);
  await sql`pragma synchronous = full`.execute(db);
  await sql`begin immediate`.execute(db);
  await migrate(db, path);
  // A file has one server as a rule, so its last one need not be waited for. One that lives enrols again.
  await db.updateTable('nodes').set({ expires_at: 0 }).execute();
  await sql`commit`.execute(db);
}

export async function openSqlite(path: string): Promise<Store> {
  let db: Kysely<Schema> | undefined;
  try {
    const database = new Database(path === IN_MEMORY ? path : writableFile(path));
    db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
    await prepare(db, path);
    const appends = new SqliteAppends(database, db);
    return { ...sqlStore(db, NOW), append: (change) => appends.append(change), ...NO_HINTS, labQueue: memoryQueue() };
  } catch (error) {
    await db?.destroy();
    throw unopenable(path, error);
  }
}

/** It makes no file, and changes nothing in one. */
export async function existingSqlite(path: string): Promise<Kysely<Schema>> {
  if (!existsSync(path))
    throw new InputError({ file: path, message: 'There is no such database.', hint: 'Name another with --db.' });
  let db: Kysely<Schema> | undefined;
  try {
    db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: new Database(resolve(path)) }) });
    await sql`pragma busy_timeout = 5000`.execute(db);
    await refuseForeign(db, path);
    return db;
  } catch (error) {
    await db?.destroy();
    throw unopenable(path, error, 'reading');
  }
}

export async function visitSqlite(path: string): Promise<Visit> {
  const db = await existingSqlite(path);
  try {
    await refuseOtherVersions(db, path);
    return sqlStore(db, NOW);
  } catch (error) {
    await db.destroy();
    throw unopenable(path, error, 'reading');
  }
}
