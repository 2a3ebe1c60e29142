import type { Kysely } from 'kysely';
import { bufferOf, type Now, type Schema } from './schema.ts';
import { living } from './sql-nodes.ts';
import type { ReplayStore } from './store.ts';

export function sqlReplays(db: Kysely<Schema>, now: Now): ReplayStore {
  return {
    async replay(id) {
      const row = await db.selectFrom('replays').select(['body', 'record']).where('id', '=', id).executeTakeFirst();
      if (row?.body) return { body: bufferOf(row.body) };
      return row?.record ? { record: row.record } : null;
    },
    async writeReplay(id, body) {
      const update = db.updateTable('replays').set({ body: bufferOf(body), record: null });
      const { numUpdatedRows } = await update.where('id', '=', id).where('record', 'is not', null).executeTakeFirst();
      return numUpdatedRows > 0n;
    },
    async unwrittenReplays(node, most) {
      const others = living(db, now).where('nodes.id', '!=', node);
      const rows = await db
        .selectFrom('replays')
        .innerJoin('tables', 'tables.id', 'replays.table_id')
        .select('replays.id')
        .where('replays.record', 'is not', null)
        .where('driver', 'not in', others)
        .limit(most)
        .execute();
      return rows.map(({ id }) => id);
    },
  };
}
