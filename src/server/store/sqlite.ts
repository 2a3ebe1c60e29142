import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, SqliteDialect, sql } from 'kysely';
import Database from 'libsql';
import { InputError } from '../../language/input-error.ts';
import { migrate, refuseNewer, type Schema } from './schema.ts';
import { sqlStore } from './sql-store.ts';
import type { Store } from './store.ts';

const IN_MEMORY = ':memory:';

/** The file holds every hand and library, so only its owner may read it. */
function writableFile(path: string): string {
  const file = resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  closeSync(openSync(file, 'a', 0o600));
  return file;
}

export async function openSqlite(path: string): Promise<Store> {
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(path))
    throw new InputError({ message: 'The database must be a SQLite file, and not a URL.', hint: 'Give --db a path.' });
  let db: Kysely<Schema> | undefined;
  try {
    const database = new Database(path === IN_MEMORY ? path : writableFile(path));
    db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
    await sql`pragma busy_timeout = 5000`.execute(db);
    await refuseNewer(db, path);
    await sql`pragma journal_mode = wal`.execute(db);
    await sql`pragma synchronous = full`.execute(db);
    await migrate(db);
    return sqlStore(db);
  } catch (error) {
    await db?.destroy();
    if (error instanceof InputError) throw error;
    const message = `This database cannot be opened for writing (${error instanceof Error ? error.message : error}).`;
    throw new InputError({ file: path, message, hint: 'Name another with --db.' });
  }
}
