import type { Kysely } from 'kysely';
import type { Schema } from './schema.ts';
import type { SetStore, StoredSet } from './store.ts';

async function saveSet(db: Kysely<Schema>, set: StoredSet): Promise<'stored' | 'conflict'> {
  const { id, seq, ownerHash, edition, body } = set;
  const row = { seq, owner_hash: ownerHash, edition, body, changed_at: Date.now() };
  if (seq === 1) {
    const insert = db.insertInto('sets').values({ id, ...row });
    const result = await insert.onConflict((conflict) => conflict.column('id').doNothing()).executeTakeFirst();
    return result.numInsertedOrUpdatedRows === 0n ? 'conflict' : 'stored';
  }
  const update = db.updateTable('sets').set(row).where('id', '=', id);
  const result = await update.where('seq', '=', seq - 1).executeTakeFirst();
  return result.numUpdatedRows === 0n ? 'conflict' : 'stored';
}

export function sqlSets(db: Kysely<Schema>): SetStore {
  const headOf = (id: string) =>
    db.selectFrom('sets').select(['id', 'seq', 'owner_hash as ownerHash', 'edition']).where('id', '=', id);
  return {
    saveSet: (set) => saveSet(db, set),
    setHead: async (id) => (await headOf(id).executeTakeFirst()) ?? null,
    loadSet: async (id) => (await headOf(id).select('body').executeTakeFirst()) ?? null,
    async deleteSet(id) {
      await db.deleteFrom('sets').where('id', '=', id).execute();
    },
    async countSets() {
      const row = await db.selectFrom('sets').select(db.fn.countAll().as('count')).executeTakeFirstOrThrow();
      return Number(row.count);
    },
    async saveEdition({ edition, body }) {
      const insert = db.insertInto('editions').values({ edition, body });
      const result = await insert.onConflict((conflict) => conflict.column('edition').doNothing()).executeTakeFirst();
      return result.numInsertedOrUpdatedRows !== 0n;
    },
    async loadEdition(edition) {
      return (await db.selectFrom('editions').selectAll().where('edition', '=', edition).executeTakeFirst()) ?? null;
    },
  };
}
