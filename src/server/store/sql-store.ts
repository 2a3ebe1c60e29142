import type { Kysely } from 'kysely';
import type { Bytes, Schema } from './schema.ts';
import { sqlSets } from './sql-sets.ts';
import type { Change, Store, StoredEvent, StoredTable } from './store.ts';

function bufferOf(bytes: Bytes): Buffer {
  return Buffer.from(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes));
}

async function append(db: Kysely<Schema>, change: Change): Promise<'stored' | 'conflict'> {
  const { table, seq, game, record, request, move, chat, replay } = change;
  const { numInsertedOrUpdatedRows: inserted } = await db
    .insertInto('changes')
    .values({ table_id: table, seq, game, request, chat, move: move && bufferOf(move) })
    .onConflict((conflict) => conflict.columns(['table_id', 'seq']).doNothing())
    .executeTakeFirst();
  if (inserted === 0n) return 'conflict';
  const row: Omit<Schema['tables'], 'id'> = {
    seq,
    game,
    record,
    listed: change.isListed ? 1 : 0,
    restless: change.isRestless ? 1 : 0,
    changed_at: Date.now(),
  };
  await db
    .insertInto('tables')
    .values({ id: table, ...row })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  if (replay !== null)
    await db
      .insertInto('replays')
      .values({ id: replay.id, table_id: table, body: bufferOf(replay.body) })
      .execute();
  return 'stored';
}

async function movesOf(db: Kysely<Schema>, table: string, game: number, last?: number): Promise<Uint8Array[]> {
  const all = db.selectFrom('changes').select('move').where('table_id', '=', table).where('game', '=', game);
  const rows = await (last === undefined ? all : all.where('seq', '<=', last)).orderBy('seq').execute();
  return rows.flatMap(({ move }) => (move === null ? [] : [bufferOf(move)]));
}

/** Changes are only ever added, so reading up to the table's own number needs no transaction. */
async function load(db: Kysely<Schema>, table: string, chatLines: number): Promise<StoredTable | null> {
  const row = await db
    .selectFrom('tables')
    .select(['seq', 'game', 'record'])
    .where('id', '=', table)
    .executeTakeFirst();
  if (row === undefined) return null;
  const changes = db.selectFrom('changes').where('table_id', '=', table).where('seq', '<=', row.seq);
  const chat = await changes
    .select('chat')
    .where('chat', 'is not', null)
    .orderBy('seq', 'desc')
    .limit(chatLines)
    .execute();
  const requests = await changes.select('request').where('request', 'is not', null).execute();
  return {
    seq: row.seq,
    record: row.record,
    moves: await movesOf(db, table, row.game, row.seq),
    chat: chat.flatMap((each) => each.chat ?? []).reverse(),
    requests: requests.flatMap((each) => each.request ?? []),
  };
}

async function saveEvent(db: Kysely<Schema>, event: StoredEvent): Promise<'stored' | 'conflict'> {
  const { id, seq, record, changedAt } = event;
  const row = { seq, record, changed_at: changedAt };
  if (seq === 1) {
    const insert = db.insertInto('events').values({ id, ...row });
    const result = await insert.onConflict((conflict) => conflict.column('id').doNothing()).executeTakeFirst();
    return result.numInsertedOrUpdatedRows === 0n ? 'conflict' : 'stored';
  }
  const update = db.updateTable('events').set(row).where('id', '=', id);
  const result = await update.where('seq', '=', seq - 1).executeTakeFirst();
  return result.numUpdatedRows === 0n ? 'conflict' : 'stored';
}

export function sqlStore(db: Kysely<Schema>): Store {
  return {
    ...sqlSets(db),
    append: (change) => db.transaction().execute((transaction) => append(transaction, change)),
    load: (table, chatLines) => load(db, table, chatLines),
    moves: (table, game) => movesOf(db, table, game),
    async listed(since, most) {
      const recent = db.selectFrom('tables').select('record').where('listed', '=', 1).where('changed_at', '>=', since);
      return (await recent.orderBy('changed_at', 'desc').limit(most).execute()).map(({ record }) => record);
    },
    async restless() {
      return (await db.selectFrom('tables').select('id').where('restless', '=', 1).execute()).map(({ id }) => id);
    },
    async replay(id) {
      const row = await db.selectFrom('replays').select('body').where('id', '=', id).executeTakeFirst();
      return row === undefined ? null : bufferOf(row.body);
    },
    saveEvent: (event) => saveEvent(db, event),
    async loadEvent(id) {
      const row = await db.selectFrom('events').selectAll().where('id', '=', id).executeTakeFirst();
      return row === undefined ? null : { id, seq: row.seq, record: row.record, changedAt: Number(row.changed_at) };
    },
    close: () => db.destroy(),
  };
}
