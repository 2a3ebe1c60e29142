import type { Kysely } from 'kysely';
import { bufferOf, flagOf, type Now, type Schema } from './schema.ts';
import { headColumns } from './sql-nodes.ts';
import type { Change, StoredTable, TableStore } from './store.ts';

async function append(db: Kysely<Schema>, now: Now, change: Change): Promise<'stored' | 'conflict'> {
  const { table, seq, game, record, driver, request, move, cards, chat, replay } = change;
  const row = {
    seq,
    game,
    record,
    driver,
    listed: flagOf(change.isListed),
    restless: flagOf(change.isRestless),
    clock_from: now,
    changed_at: now,
  };
  if (seq === 1) {
    const insert = db.insertInto('tables').values({ id: table, ...row });
    const result = await insert.onConflict((conflict) => conflict.column('id').doNothing()).executeTakeFirst();
    if (result.numInsertedOrUpdatedRows === 0n) return 'conflict';
  } else {
    const update = db.updateTable('tables').set(row).where('id', '=', table);
    if ((await update.where('seq', '=', seq - 1).executeTakeFirst()).numUpdatedRows === 0n) return 'conflict';
  }
  await db
    .insertInto('changes')
    .values({
      table_id: table,
      seq,
      game,
      request,
      chat,
      move: move && bufferOf(move),
      cards: cards && bufferOf(cards),
    })
    .execute();
  if (replay !== null)
    await db
      .insertInto('replays')
      .values({ id: replay.id, table_id: table, body: bufferOf(replay.body) })
      .execute();
  return 'stored';
}

/** Changes are only ever added, so reading up to the table's own number needs no transaction. */
async function load(
  db: Kysely<Schema>,
  now: Now,
  table: string,
  chatLines: number,
  after: number,
): Promise<StoredTable | null> {
  const row = await db
    .selectFrom('tables')
    .leftJoin('nodes', 'nodes.id', 'tables.driver')
    .select(['seq', 'game', 'record', ...headColumns(now, 'clock_from')])
    .where('tables.id', '=', table)
    .executeTakeFirst();
  if (row === undefined) return null;
  const { game, ...head } = row;
  if (head.seq <= after) return { ...head, moves: [], cards: [], chat: [], requests: [] };
  const changes = await db
    .selectFrom('changes')
    .select(['request', 'cards', 'chat'])
    .select(({ eb, ref }) => eb.case().when('game', '=', game).then(ref('move')).end().as('move'))
    .where('table_id', '=', table)
    .where('seq', '>', after)
    .where('seq', '<=', head.seq)
    .orderBy('seq')
    .execute();
  return {
    ...head,
    moves: changes.flatMap(({ move }) => (move === null ? [] : [bufferOf(move)])),
    cards: changes.flatMap(({ cards }) => (cards === null ? [] : [bufferOf(cards)])),
    chat: changes.flatMap(({ chat }) => chat ?? []).slice(-chatLines),
    requests: changes.flatMap(({ request }) => request ?? []),
  };
}

export function sqlTables(db: Kysely<Schema>, now: Now): TableStore {
  return {
    append: (change) => db.transaction().execute((transaction) => append(transaction, now, change)),
    load: (table, chatLines, after = 0) => load(db, now, table, chatLines, after),
    async recordOf(table) {
      return (
        (await db.selectFrom('tables').select('record').where('id', '=', table).executeTakeFirst())?.record ?? null
      );
    },
    async moves(table, game) {
      const changes = db.selectFrom('changes').select('move').where('table_id', '=', table).where('game', '=', game);
      return (await changes.orderBy('seq').execute()).flatMap(({ move }) => (move === null ? [] : [bufferOf(move)]));
    },
    async listed(since, most) {
      const recent = db.selectFrom('tables').select('record').where('listed', '=', 1).where('changed_at', '>=', since);
      return (await recent.orderBy('changed_at', 'desc').limit(most).execute()).map(({ record }) => record);
    },
    async replay(id) {
      const row = await db.selectFrom('replays').select('body').where('id', '=', id).executeTakeFirst();
      return row === undefined ? null : bufferOf(row.body);
    },
  };
}
