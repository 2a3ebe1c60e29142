import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createIndex('replays_table').on('replays').column('table_id').execute();
  for (const table of ['editions', 'stocks'])
    await schema
      .alterTable(table)
      .addColumn('pinned_at', 'bigint', (column) => column.notNull().defaultTo(0))
      .execute();
}
