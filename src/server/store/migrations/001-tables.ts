import { type Kysely, sql } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('tables')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('game', 'integer', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .addColumn('listed', 'integer', (column) => column.notNull())
    .addColumn('restless', 'integer', (column) => column.notNull())
    .addColumn('driver', 'text', (column) => column.notNull())
    .addColumn('clock_from', 'bigint', (column) => column.notNull())
    .addColumn('changed_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema.createIndex('tables_listed').on('tables').columns(['listed', 'changed_at']).execute();
  await schema
    .createTable('changes')
    .addColumn('table_id', 'text', (column) => column.notNull())
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('game', 'integer', (column) => column.notNull())
    .addColumn('request', 'text')
    .addColumn('chat', 'text')
    .addColumn('move', 'bytea')
    .addColumn('cards', 'bytea')
    .addPrimaryKeyConstraint('changes_key', ['table_id', 'seq'])
    .execute();
  await schema
    .createTable('replays')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('table_id', 'text', (column) => column.notNull())
    .addColumn('record', 'text')
    .addColumn('body', 'bytea')
    .execute();
  await schema
    .createIndex('replays_unwritten')
    .on('replays')
    .column('table_id')
    .where(sql.ref('record'), 'is not', null)
    .execute();
  await schema.createIndex('tables_restless').on('tables').columns(['restless', 'driver']).execute();
}
