import Database from 'libsql';
import { onTestFinished } from 'vitest';
import { isPostgres, openStore } from '../../src/server/store/open.ts';
import type { Change, Store } from '../../src/server/store/store.ts';
import { query } from './postgres-cluster.ts';

/** It is closed when the test ends. */
export async function testStore(db: string): Promise<Store> {
  const store = await openStore(db);
  onTestFinished(() => store.close());
  return store;
}

export function changeTo(table: string, seq: number, fields: Partial<Change> = {}): Change {
  const nothing = {
    isListed: false,
    isRestless: false,
    request: null,
    move: null,
    cards: null,
    chat: null,
    replay: null,
  };
  return { table, seq, game: 1, record: `record ${seq}`, driver: 'one', ...nothing, ...fields };
}

/** Behind any server's back. */
export async function runSql(db: string, statements: string): Promise<void> {
  if (isPostgres(db)) return void (await query(db, statements));
  const database = new Database(db);
  database.exec(`pragma busy_timeout = 5000; ${statements}`);
  database.close();
}

/** As if so many days had passed since each table and event was changed, and each set pinned. */
export function passDays(db: string, days: number): Promise<void> {
  const columns = { tables: 'changed_at', events: 'changed_at', editions: 'pinned_at', stocks: 'pinned_at' };
  const updates = Object.entries(columns).map(([table, at]) => `update ${table} set ${at} = ${at} - ${days * 864e5}`);
  return runSql(db, updates.join(';'));
}
