import { type Kysely, sql } from 'kysely';
import type { QuotaStore } from './quota-store.ts';
import type { Now, Schema } from './schema.ts';

const DAY_MS = 86_400_000;

export function sqlQuotas(db: Kysely<Schema>, now: Now): QuotaStore {
  const today = sql<number>`cast(${now} / ${sql.lit(DAY_MS)} as integer)`;
  const ago = (ms: number) => sql<number>`${now} - ${ms}`;
  return {
    async putHolding({ id, kind, client }) {
      const insert = db.insertInto('holdings').values({ id, kind, client, since: now });
      await insert.onConflict((conflict) => conflict.column('id').doUpdateSet({ client, since: now })).execute();
    },
    async dropHolding(id, since) {
      const holding = db.deleteFrom('holdings').where('id', '=', id);
      await (since === undefined ? holding : holding.where('since', '=', since)).execute();
    },
    heldBy: (client, kind, { quietMs, makingMs }) =>
      db
        .selectFrom('holdings')
        .leftJoin(db.selectFrom(kind).select(['id', 'changed_at']).as('thing'), 'thing.id', 'holdings.id')
        .select(['holdings.id', 'since'])
        .where('client', '=', client)
        .where('kind', '=', kind)
        .where(({ eb, or, and }) =>
          or([
            eb('thing.changed_at', '>', ago(quietMs)),
            and([eb('thing.id', 'is', null), eb('since', '>', ago(makingMs))]),
          ]),
        )
        .execute(),
    async holderOf(id) {
      return (await db.selectFrom('holdings').select('client').where('id', '=', id).executeTakeFirst())?.client ?? null;
    },
    async addIntake(added) {
      // In one order, so that two nodes never wait for each other's rows.
      const rows = [...added.keys()].sort().map((client) => ({ day: today, client, bytes: added.get(client) ?? 0 }));
      const totals = await db
        .insertInto('intake')
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(['day', 'client']).doUpdateSet({ bytes: sql<number>`intake.bytes + excluded.bytes` }),
        )
        .returning(['client', 'bytes'])
        .execute();
      return new Map(totals.map(({ client, bytes }) => [client, bytes]));
    },
    async intakeOf(client) {
      const row = db.selectFrom('intake').select('bytes').where('day', '=', today).where('client', '=', client);
      return (await row.executeTakeFirst())?.bytes ?? 0;
    },
    async forgetClients(ageMs) {
      await db.deleteFrom('holdings').where('since', '<', ago(ageMs)).execute();
      await db.deleteFrom('intake').where('day', '<', today).execute();
    },
  };
}
