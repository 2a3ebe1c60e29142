import { type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import type { PlaceAt, RetentionStore, Supply, SurveyedPlace } from './retention-store.ts';
import type { Now, Schema } from './schema.ts';
import { living } from './sql-nodes.ts';
import type { PlaceKind } from './store.ts';

type Db = Kysely<Schema>;

const KEYS = { editions: 'edition', stocks: 'id' } as const;

/** It undoes its transaction. */
class Changed extends Error {}

function inUse(db: Db, now: Now): Expression<SqlBool> {
  const attended = db.selectFrom('attendance').select('place').where('node', 'in', living(db, now));
  return sql`(restless = 1 or id in ${attended})`;
}

async function survey(db: Db, now: Now, kind: PlaceKind, after: string, most: number): Promise<SurveyedPlace[]> {
  const replays = sql`exists (select 1 from replays where table_id = ${sql.ref(`${kind}.id`)})`;
  const rows = await db
    .selectFrom(kind)
    .select(['id', 'seq', 'record', sql<number>`${now} - changed_at`.as('age')])
    .select([sql<SqlBool>`${inUse(db, now)}`.as('isInUse'), sql<SqlBool>`${replays}`.as('hasReplay')])
    .where('id', '>', after)
    .orderBy('id')
    .limit(most)
    .execute();
  return rows.map((row) => ({ ...row, kind, isInUse: Boolean(row.isInUse), hasReplay: Boolean(row.hasReplay) }));
}

async function supplies(db: Db, now: Now, kind: Supply['kind'], unpinnedMs: number): Promise<Supply[]> {
  const rows = await db
    .selectFrom(kind)
    .select([sql<string>`${sql.ref(KEYS[kind])}`.as('id'), 'pinned_at as pinnedAt'])
    .where('pinned_at', '<', sql<number>`${now} - ${unpinnedMs}`)
    .execute();
  return rows.map((row) => ({ ...row, kind }));
}

/** Its own row goes first, which is also the lock that a change to it takes. */
async function deletePlace(db: Db, now: Now, { kind, id, seq }: PlaceAt): Promise<void> {
  const unchanged = db.deleteFrom(kind).where('id', '=', id).where('seq', '=', seq);
  const { numDeletedRows } = await unchanged.where(sql<SqlBool>`not ${inUse(db, now)}`).executeTakeFirst();
  if (numDeletedRows === 0n) throw new Changed();
  await db.deleteFrom('changes').where('table_id', '=', id).execute();
  await db.deleteFrom('replays').where('table_id', '=', id).execute();
  await db.deleteFrom('holdings').where('id', '=', id).execute();
  await db.deleteFrom('attendance').where('place', '=', id).execute();
}

export function sqlRetention(db: Db, now: Now): RetentionStore {
  return {
    survey: (kind, after, most) => survey(db, now, kind, after, most),
    supplies: async (unpinnedMs) => [
      ...(await supplies(db, now, 'editions', unpinnedMs)),
      ...(await supplies(db, now, 'stocks', unpinnedMs)),
    ],
    async deletePlaces(places) {
      // In one order, so that two nodes never wait for each other's rows.
      const ordered = [...places].sort((a, b) => (a.id < b.id ? -1 : 1));
      try {
        await db.transaction().execute(async (transaction) => {
          for (const place of ordered) await deletePlace(transaction, now, place);
        });
        return true;
      } catch (error) {
        if (error instanceof Changed) return false;
        throw error;
      }
    },
    async deleteSupply({ kind, id, pinnedAt }) {
      const supply = db.deleteFrom(kind).where(sql.ref(KEYS[kind]), '=', id);
      return (await supply.where('pinned_at', '=', pinnedAt).executeTakeFirst()).numDeletedRows > 0n;
    },
  };
}
