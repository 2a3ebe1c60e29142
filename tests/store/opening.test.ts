import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { MIGRATIONS } from '../../src/server/store/migrations/index.ts';
import { nameOfDatabase, openStore } from '../../src/server/store/open.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { load } from '../stored/rows.ts';
import { DATABASES, freshPostgres, query, skipsPostgres } from '../support/postgres.ts';
import { changeTo, testStore } from '../support/stores.ts';

const FROM_THE_FUTURE = "insert into kysely_migration values ('999-future', '2100-01-01')";
/** Each process opens the database at the same moment, once all have loaded their code. */
const STARTER = `
  import { mkdirSync, readdirSync } from 'node:fs';
  import { openStore } from './dist/server/store/open.js';
  await Promise.all(['sqlite', 'postgres'].map((name) => import('./dist/server/store/' + name + '.js')));
  const [db, folder, id] = process.argv.slice(1);
  mkdirSync(folder + '/' + id);
  while (readdirSync(folder).length < 3) await new Promise((resolve) => setTimeout(resolve, 2));
  const store = await openStore(db);
  await store.saveEdition({ edition: id, body: id });
  await store.close();`;

describe.each(DATABASES)('on $name', ({ fresh }) => {
  test.each(['an empty', 'an older'])('processes that start together on %s database all succeed', async (age) => {
    const [db, folder, ids] = [await fresh(), scratchFolder({}), ['a', 'b', 'c']];
    if (age === 'an older') await load({ migration: Object.keys(MIGRATIONS)[0], tables: {} }, db);
    await Promise.all(
      ids.map((id) => promisify(execFile)(process.execPath, ['--input-type=module', '-e', STARTER, db, folder, id])),
    );
    const store = await testStore(db);
    for (const id of ids) expect(await store.loadEdition(id)).toEqual({ edition: id, body: id });
  });
});

test('a SQLite file whose migration fails is left without any of it', async () => {
  const file = join(scratchFolder({}), 'other.db');
  const other = new Database(file);
  other.exec('create table nodes (name text)');
  await expect(openStore(file)).rejects.toThrow('already exists');
  expect(other.prepare('select name from sqlite_master').all()).toEqual([{ name: 'nodes' }]);
  other.close();
});

test('a SQLite file from a newer version is refused and left untouched', async () => {
  const file = join(scratchFolder({}), 'newer.db');
  await (await openStore(file)).close();
  const newer = new Database(file);
  newer.exec(`${FROM_THE_FUTURE}; pragma wal_checkpoint(truncate)`);
  newer.close();
  const before = readFileSync(file);
  await expect(openStore(file)).rejects.toThrow('written by a newer Manafold');
  expect(readFileSync(file).equals(before)).toBe(true);
});

describe.skipIf(skipsPostgres)('a PostgreSQL database', () => {
  test('from a newer version is refused and left untouched', async () => {
    const db = await freshPostgres();
    await (await openStore(db)).close();
    await query(db, FROM_THE_FUTURE);
    const rows = () =>
      query(db, 'select xmin::text, name from kysely_migration union all select xmin::text, id from nodes');
    const before = await rows();
    await expect(openStore(db)).rejects.toThrow('written by a newer Manafold');
    expect(await rows()).toEqual(before);
  });

  test('that cannot be entered is named without its password', async () => {
    const url = new URL(await freshPostgres());
    url.password = 'hunter2';
    const { message } = await openStore(url.href).catch((error) => error);
    expect(message).toContain('password authentication failed');
    expect(message).not.toContain('hunter2');
  });
});

test.each([
  ['postgres://ada:secret@db.example:5433/games?password=secret', 'postgres://db.example:5433/games'],
  ['postgres://ada:12/secret@db.example/games', 'postgres://...'],
  ['postgres://ada:se#cret@db.example/games', 'postgres://...'],
  ['games@home.db', 'games@home.db'],
])('%s is shown as %s', (db, shown) => {
  expect(nameOfDatabase(db)).toBe(shown);
});

test('a write that waits for a locked SQLite file holds up nothing else, and goes through once it is free', async () => {
  const file = join(scratchFolder({}), 'locked.db');
  const store = await testStore(file);
  const other = new Database(file);
  other.exec('begin immediate');
  const stored = store.append(changeTo('t', 1));
  // A store on this thread would keep the timer from firing until it had given up.
  await sleep(100);
  other.exec('rollback');
  other.close();
  expect(await stored).toBe('stored');
});

test('a transaction that reads before it writes waits for another writer of a SQLite file too', async () => {
  const file = join(scratchFolder({}), 'shared.db');
  const store = await testStore(file);
  await store.enrol('two', 60_000);
  await store.append(changeTo('t', 1, { isRestless: true }));
  const other = new Database(file);
  other.exec("begin immediate; update tables set record = 'changed'");
  const claimed = store.claim('tables', 'two', 1).catch((error) => error);
  await sleep(100);
  other.exec('commit');
  other.close();
  expect(await claimed).toEqual(['t']);
});

test('a SQLite file that has been closed refuses further calls', async () => {
  const store = await openStore(join(scratchFolder({}), 'closed.db'));
  await store.close();
  await expect(store.recordOf('t')).rejects.toThrow('The database has been closed.');
});

test("a fault on SQLite's thread keeps its code and its stack", async () => {
  const store = await testStore(join(scratchFolder({}), 'faulty.db'));
  await store.enrol('twice', 60_000);
  await expect(store.enrol('twice', 60_000)).rejects.toMatchObject({
    code: expect.stringMatching(/^SQLITE_CONSTRAINT/),
    stack: expect.stringContaining('libsql'),
  });
});

test("a call that cannot pass to SQLite's thread fails, and the store goes on", async () => {
  const store = await testStore(join(scratchFolder({}), 'passing.db'));
  await expect(store.recordOf(() => 't')).rejects.toThrow('could not be sent');
  expect(await store.recordOf('t')).toBeNull();
});
