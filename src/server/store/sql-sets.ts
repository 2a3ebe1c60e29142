import type { Kysely } from 'kysely';
import type { Now, Schema } from './schema.ts';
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

export function sqlSets(db: Kysely<Schema>, now: Now): SetStore {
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
      const renewal = db.updateTable('editions').set({ pinned_at: now }).where('edition', '=', edition);
      if ((await renewal.executeTakeFirst()).numUpdatedRows > 0n) return false;
      const insert = db.insertInto('editions').values({ edition, body, pinned_at: now });
      const result = await insert.onConflict((conflict) => conflict.column('edition').doNothing()).executeTakeFirst();
      return result.numInsertedOrUpdatedRows !== 0n;
    },
    async loadEdition(edition) {
      const editions = db.selectFrom('editions').select(['edition', 'body']);
      return (await editions.where('edition', '=', edition).executeTakeFirst()) ?? null;
    },
  };
}
