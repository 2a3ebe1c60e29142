import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../tests/scratch-folder.ts';
import { queriesOn } from './sqlite-locking.ts';

test.each([
  ['a write', (db) => db.updateTable('t').set({ a: 2 }).execute()],
  ['a write that returns rows', (db) => db.updateTable('t').set({ a: 2 }).returning('a').execute()],
  ['a transaction', (db) => db.transaction().execute((each) => each.deleteFrom('t').execute())],
])('after %s has found the file locked, the connection reads what is new and can write', async (_, write) => {
  const file = join(scratchFolder({}), 'locked.db');
  const [own, other] = [new Database(file), new Database(file)];
  onTestFinished(() => void [own.close(), other.close()]);
  own.exec('pragma journal_mode = wal; pragma busy_timeout = 10; create table t (a); insert into t values (1)');
  const db = queriesOn(own);
  const read = async () => (await sql`select a from t`.execute(db)).rows;

  other.exec('begin immediate');
  await expect(write(db)).rejects.toThrow('locked');
  other.exec('commit');
  expect(await read()).toEqual([{ a: 1 }]);
  other.exec('update t set a = 7');
  expect(await read()).toEqual([{ a: 7 }]);
  await db.updateTable('t').set({ a: 3 }).execute();
  expect(other.prepare('select a from t').all()).toEqual([{ a: 3 }]);
});
