// The lock for writing is taken before anything is read, and only ever by `exec`. A transaction that has read cannot
// wait for another writer. And libsql leaves a prepared statement open if it found the file locked, after which its
// connection reads old data and cannot write.
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import type Database from 'libsql';
import type { Schema } from './schema.ts';

const WRITE = /^(insert|update|delete) /;
const NO_CHANGE = { changes: 0, lastInsertRowid: 0 };

export function lock(database: Database.Database): void {
  database.exec('begin immediate');
}

/** It returns only once the work is committed. */
export function whileLocked<Result>(database: Database.Database, work: () => Result): Result {
  lock(database);
  try {
    const result = work();
    database.exec('commit');
    return result;
  } catch (error) {
    if (database.inTransaction) database.exec('rollback');
    throw error;
  }
}

function prepare(database: Database.Database, text: string): SqliteStatement {
  const statement: SqliteStatement = database.prepare(text);
  if (text !== 'begin' && !WRITE.test(text)) return statement;
  const write = <Result>(work: () => Result): Result => (database.inTransaction ? work() : whileLocked(database, work));
  return {
    reader: statement.reader,
    all: (values) => write(() => statement.all(values)),
    run(values) {
      if (text !== 'begin') return write(() => statement.run(values));
      lock(database);
      return NO_CHANGE;
    },
    iterate: (values) => statement.iterate(values),
  };
}

export function queriesOn(database: Database.Database): Kysely<Schema> {
  const locking: SqliteDatabase = {
    prepare: (text) => prepare(database, text),
    close: () => database.close(),
    get inTransaction(): boolean {
      return database.inTransaction;
    },
  };
  return new Kysely<Schema>({ dialect: new SqliteDialect({ database: locking }) });
}
