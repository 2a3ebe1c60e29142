import { type Kysely, sql } from 'kysely';
import { flagOf, type Now, type Schema } from './schema.ts';
import type { EventChange, EventStore } from './store.ts';

async function saveEvent(db: Kysely<Schema>, now: Now, event: EventChange): Promise<'stored' | 'conflict'> {
  const { id, seq, record, driver } = event;
  const row = { seq, record, driver, restless: flagOf(event.isRestless), changed_at: now };
  if (seq === 1) {
    const insert = db.insertInto('events').values({ id, ...row });
    const result = await insert.onConflict((conflict) => conflict.column('id').doNothing()).executeTakeFirst();
    return result.numInsertedOrUpdatedRows === 0n ? 'conflict' : 'stored';
  }
  const update = db.updateTable('events').set(row).where('id', '=', id);
  const result = await update.where('seq', '=', seq - 1).executeTakeFirst();
  return result.numUpdatedRows === 0n ? 'conflict' : 'stored';
}

export function sqlEvents(db: Kysely<Schema>, now: Now): EventStore {
  return {
    saveEvent: (event) => saveEvent(db, now, event),
    async loadEvent(id) {
      const row = db
        .selectFrom('events')
        .select(['seq', 'record', 'driver', sql<number>`${now} - changed_at`.as('age')]);
      return (await row.where('id', '=', id).executeTakeFirst()) ?? null;
    },
    async saveStock(id, body) {
      const insert = db.insertInto('stocks').values({ id, body, pinned_at: now });
      await insert.onConflict((conflict) => conflict.column('id').doUpdateSet({ pinned_at: now })).execute();
    },
    async loadStock(id) {
      return (await db.selectFrom('stocks').select('body').where('id', '=', id).executeTakeFirst())?.body ?? null;
    },
  };
}
