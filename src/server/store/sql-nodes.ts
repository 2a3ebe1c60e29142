import { type AliasedExpression, type Kysely, type SelectQueryBuilder, sql } from 'kysely';
import type { Now, Place, Schema } from './schema.ts';
import type { Attendance, Head, NodeStore, PlaceKind } from './store.ts';

/** Both databases limit a statement's parameters. */
const IDS_AT_ONCE = 1000;

type Db = Kysely<Schema>;

async function inBatches<Row>(ids: readonly string[], read: (some: string[]) => Promise<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for (let from = 0; from < ids.length; from += IDS_AT_ONCE)
    rows.push(...(await read(ids.slice(from, from + IDS_AT_ONCE))));
  return rows;
}

export function living(db: Db, now: Now): SelectQueryBuilder<Schema, 'nodes', { id: string }> {
  return db.selectFrom('nodes').select('nodes.id').where('expires_at', '>', now);
}

/** For a place that is joined with its driver's row. `from` is the column that its time is counted from. */
export function headColumns(
  now: Now,
  from: 'clock_from' | 'changed_at',
): [AliasedExpression<string | null, 'driver'>, AliasedExpression<number, 'elapsed'>] {
  const since = sql.ref(from);
  return [
    sql<string | null>`case when expires_at > ${now} then driver end`.as('driver'),
    sql<number>`case when expires_at > ${now} then ${now} - ${since}
      when seen_at > ${since} then seen_at - ${since} else 0 end`.as('elapsed'),
  ];
}

function heads(db: Db, now: Now, kind: PlaceKind, ids: readonly string[]): Promise<Head[]> {
  return db
    .selectFrom(sql<Place>`${sql.table(kind)}`.as('place'))
    .leftJoin('nodes', 'nodes.id', 'place.driver')
    .select(['place.id', 'place.seq', ...headColumns(now, kind === 'tables' ? 'clock_from' : 'changed_at')])
    .where('place.id', 'in', ids)
    .orderBy('place.id')
    .execute();
}

/** In order of id, so that two nodes that claim at once cannot deadlock. */
async function claim(db: Db, now: Now, kind: PlaceKind, node: string, ids: readonly string[]): Promise<string[]> {
  const claimed: string[] = [];
  for (const { id, seq, elapsed } of await heads(db, now, kind, ids)) {
    const { numUpdatedRows } = await db
      .updateTable(kind)
      .set({ driver: node, ...(kind === 'tables' && { clock_from: sql<number>`${now} - ${elapsed}` }) })
      .where('id', '=', id)
      .where('seq', '=', seq)
      .where('driver', 'not in', living(db, now))
      .where(sql.val(node), 'in', living(db, now))
      .executeTakeFirst();
    if (numUpdatedRows > 0n) claimed.push(id);
  }
  return claimed;
}

/** A node that comes back writes all its places at once, so there is no statement for each. */
async function attend(db: Db, node: string, places: ReadonlyMap<string, string | null>): Promise<void> {
  await inBatches([...places.keys()], async (some) => {
    await db.deleteFrom('attendance').where('place', 'in', some).where('node', '=', node).execute();
    const rows = some.flatMap((place) => {
      const present = places.get(place) ?? null;
      return present === null ? [] : [{ place, node, present }];
    });
    if (rows.length > 0) await db.insertInto('attendance').values(rows).execute();
    return rows;
  });
}

/** A dead node's row stays while a clock has yet to be charged up to its last beat. */
async function forgetTheDead(db: Db, now: Now): Promise<void> {
  await db.deleteFrom('attendance').where('node', 'not in', living(db, now)).execute();
  const drivers = db.selectFrom('tables').select('driver').where('restless', '=', 1);
  await db.deleteFrom('nodes').where('expires_at', '<=', now).where('id', 'not in', drivers).execute();
}

export function sqlNodes(db: Db, now: Now): NodeStore {
  const leased = (leaseMs: number) => ({ seen_at: now, expires_at: sql<number>`${now} + ${leaseMs}` });
  return {
    async enrol(node, leaseMs) {
      await forgetTheDead(db, now);
      await db
        .insertInto('nodes')
        .values({ id: node, ...leased(leaseMs) })
        .execute();
    },
    async beat(node, leaseMs) {
      const renewal = db.updateTable('nodes').set(leased(leaseMs)).where('id', '=', node).where('expires_at', '>', now);
      return (await renewal.executeTakeFirst()).numUpdatedRows > 0n;
    },
    async retire(node) {
      await db.updateTable('nodes').set({ expires_at: 0 }).where('id', '=', node).execute();
    },
    async isAlone(node) {
      return (await living(db, now).where('nodes.id', '!=', node).limit(1).executeTakeFirst()) === undefined;
    },
    heads: (kind, ids) => inBatches(ids, (some) => heads(db, now, kind, some)),
    async claim(kind, node, most, except = new Set()) {
      const orphans = db
        .selectFrom(kind)
        .select('id')
        .where('restless', '=', 1)
        .where('driver', 'not in', living(db, now));
      const found = (await orphans.limit(most + except.size).execute()).map(({ id }) => id);
      const ids = found.filter((id) => !except.has(id)).slice(0, most);
      return ids.length === 0
        ? []
        : db.transaction().execute((transaction) => claim(transaction, now, kind, node, ids));
    },
    async release(kind, node, id) {
      await db.updateTable(kind).set({ driver: '' }).where('id', '=', id).where('driver', '=', node).execute();
    },
    async drivenBy(kind, node) {
      const own = db.selectFrom(kind).select('id').where('restless', '=', 1).where('driver', '=', node);
      return (await own.execute()).map(({ id }) => id);
    },
    attend: (node, places) => db.transaction().execute((transaction) => attend(transaction, node, places)),
    attendance: (places, except) =>
      inBatches(places, (some): Promise<Attendance[]> => {
        const others = living(db, now).where('nodes.id', '!=', except);
        const rows = db.selectFrom('attendance').select(['place', 'present']).where('node', 'in', others);
        return rows.where('place', 'in', some).orderBy('node').execute();
      }),
  };
}
