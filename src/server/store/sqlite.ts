import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Kysely, sql } from 'kysely';
import Database from 'libsql';
import { InputError } from '../../input/input-error.ts';
import { Gathering } from './gathering.ts';
import { memoryQueue } from './memory-queue.ts';
import { refuseForeign, refuseOtherVersions, unopenable } from './migrate.ts';
import type { Visit } from './retention-store.ts';
import type { Schema } from './schema.ts';
import { sqlStore } from './sql-store.ts';
import { queriesOn } from './sqlite-locking.ts';
import { IN_MEMORY, NOW, sqliteStore } from './sqlite-store.ts';
import { threadedStore } from './sqlite-thread.ts';
import type { Hints, Store } from './store.ts';

const NO_HINTS: Hints = { hint: () => {}, onHint: () => {} };

export async function openSqlite(path: string): Promise<Store> {
  const { appendAll, ...store } = await (path === IN_MEMORY ? sqliteStore(path) : threadedStore(path));
  const gathering = new Gathering(appendAll);
  return { ...store, append: (change) => gathering.append(change), ...NO_HINTS, labQueue: memoryQueue() };
}

/** It makes no file, and changes nothing in one. */
export async function existingSqlite(path: string): Promise<Kysely<Schema>> {
  if (!existsSync(path))
    throw new InputError({ file: path, message: 'There is no such database.', hint: 'Name another with --db.' });
  let db: Kysely<Schema> | undefined;
  try {
    db = queriesOn(new Database(resolve(path)));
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
