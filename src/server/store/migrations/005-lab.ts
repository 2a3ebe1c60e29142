import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('lab_jobs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'bigint', (column) => column.notNull())
    .addColumn('line', 'text', (column) => column.notNull())
    .addColumn('version', 'text', (column) => column.notNull())
    .addColumn('owner_hash', 'text')
    .addColumn('client_hash', 'text')
    .addColumn('batches', 'integer', (column) => column.notNull())
    .addColumn('arrived', 'integer', (column) => column.notNull())
    .addColumn('spent_ms', 'bigint', (column) => column.notNull())
    .addColumn('tended_at', 'bigint', (column) => column.notNull())
    .addColumn('ending', 'text')
    .addColumn('ended_at', 'bigint')
    .execute();
  await db.schema
    .createTable('lab_plans')
    .addColumn('job', 'text', (column) => column.primaryKey())
    .addColumn('body', 'bytea', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('lab_yields')
    .addColumn('job', 'text', (column) => column.notNull())
    .addColumn('batch', 'integer', (column) => column.notNull())
    .addColumn('arrival', 'integer', (column) => column.notNull())
    .addColumn('body', 'bytea', (column) => column.notNull())
    .addPrimaryKeyConstraint('lab_yields_key', ['job', 'batch'])
    .addUniqueConstraint('lab_yields_arrival', ['job', 'arrival'])
    .execute();
  await db.schema
    .createTable('lab_counter')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('jobs', 'bigint', (column) => column.notNull())
    .execute();
}
