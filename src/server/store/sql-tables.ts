import type { Kysely } from 'kysely';
import { bufferOf, type Now, type Schema } from './schema.ts';
import { headColumns } from './sql-nodes.ts';
import type { StoredTable, TableStore } from './store.ts';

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

export function sqlTables(db: Kysely<Schema>, now: Now): Omit<TableStore, 'append'> {
  return {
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
    async cards(table) {
      const changes = db
        .selectFrom('changes')
        .select('cards')
        .where('table_id', '=', table)
        .where('cards', 'is not', null);
      return (await changes.orderBy('seq').execute()).flatMap(({ cards }) => (cards === null ? [] : [bufferOf(cards)]));
    },
    async listed(since, most) {
      const recent = db.selectFrom('tables').select('record').where('listed', '=', 1).where('changed_at', '>=', since);
      return (await recent.orderBy('changed_at', 'desc').limit(most).execute()).map(({ record }) => record);
    },
  };
}
