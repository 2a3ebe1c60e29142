// The tables, and the steps that make them. The SQL is what SQLite and PostgreSQL share.
import { type Kysely, type Migration, Migrator } from 'kysely';
import { InputError } from '../../language/input-error.ts';

/** Binding a boolean aborts libsql's process. */
export type Flag = 0 | 1;
/** libsql reads a blob as either. */
export type Bytes = Uint8Array | ArrayBuffer;

export interface Schema {
  tables: { id: string; seq: number; game: number; record: string; listed: Flag; restless: Flag; changed_at: number };
  changes: {
    table_id: string;
    seq: number;
    game: number;
    request: string | null;
    move: Bytes | null;
    chat: string | null;
  };
  replays: { id: string; table_id: string; body: Bytes };
  events: { id: string; seq: number; record: string; changed_at: number };
  sets: { id: string; seq: number; owner_hash: string; edition: string; changed_at: number; body: string };
  editions: { edition: string; body: string };
  kysely_migration: { name: string };
}

// SQLite's steps run outside a transaction, so each must bear being run again after a crash.
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-tables': {
    async up({ schema }) {
      await schema
        .createTable('tables')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('game', 'integer', (column) => column.notNull())
        .addColumn('record', 'text', (column) => column.notNull())
        .addColumn('listed', 'integer', (column) => column.notNull())
        .addColumn('restless', 'integer', (column) => column.notNull())
        .addColumn('changed_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema.createIndex('tables_listed').ifNotExists().on('tables').columns(['listed', 'changed_at']).execute();
      await schema
        .createTable('changes')
        .ifNotExists()
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('game', 'integer', (column) => column.notNull())
        .addColumn('request', 'text')
        .addColumn('chat', 'text')
        .addColumn('move', 'bytea')
        .addPrimaryKeyConstraint('changes_key', ['table_id', 'seq'])
        .execute();
      await schema
        .createTable('replays')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addColumn('body', 'bytea', (column) => column.notNull())
        .execute();
    },
  },
  '002-events': {
    async up({ schema }) {
      await schema
        .createTable('events')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('record', 'text', (column) => column.notNull())
        .addColumn('changed_at', 'bigint', (column) => column.notNull())
        .execute();
    },
  },
  '003-sets': {
    async up({ schema }) {
      await schema
        .createTable('sets')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('owner_hash', 'text', (column) => column.notNull())
        .addColumn('edition', 'text', (column) => column.notNull())
        .addColumn('changed_at', 'bigint', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('editions')
        .ifNotExists()
        .addColumn('edition', 'text', (column) => column.primaryKey())
        .addColumn('body', 'text', (column) => column.notNull())
        .execute();
    },
  },
};

export async function refuseNewer(db: Kysely<Schema>, name: string): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === 'kysely_migration')) return;
  const done = await db.selectFrom('kysely_migration').select('name').execute();
  if (done.every((step) => step.name in MIGRATIONS)) return;
  const message = 'This database was written by a newer Manafold, and has been left untouched.';
  throw new InputError({ file: name, message, hint: 'Upgrade, or name another with --db.' });
}

export async function migrate(db: Kysely<Schema>): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error !== undefined) throw error;
}
