// A database as plain rows, which either kind of database can take.
import { Kysely, Migrator, PostgresDialect, SqliteDialect } from 'kysely';
import Database from 'libsql';
import pg from 'pg';
import { MIGRATIONS } from '../../src/server/store/migrations/index.ts';
import { isPostgres } from '../../src/server/store/open.ts';
import { bufferOf } from '../../src/server/store/schema.ts';

/** They say who is running, and nothing that lasts. */
const PASSING = ['nodes', 'attendance'];

export type Row = Record<string, string | number | null | { base64: string }>;

export interface Dump {
  readonly migration: string;
  readonly tables: Record<string, Row[]>;
}

async function withSql<T>(db: string, use: (sql: Kysely<Record<string, Row>>) => Promise<T>): Promise<T> {
  const dialect = isPostgres(db)
    ? new PostgresDialect({ pool: new pg.Pool({ connectionString: db, max: 1 }) })
    : new SqliteDialect({ database: new Database(db) });
  const sql = new Kysely<Record<string, Row>>({ dialect });
  try {
    return await use(sql);
  } finally {
    await sql.destroy();
  }
}

function mapCells(row: object, change: (cell: object) => unknown): Row {
  return Object.fromEntries(
    Object.entries(row).map(([key, cell]) => [key, cell instanceof Object ? change(cell) : cell]),
  );
}

export function dump(db: string): Promise<Dump> {
  return withSql(db, async (sql) => {
    const tables: Dump['tables'] = {};
    for (const { name, schema = 'public' } of await sql.introspection.getTables()) {
      if (PASSING.includes(name) || schema !== 'public') continue;
      const rows = await sql.selectFrom(name).selectAll().execute();
      tables[name] = rows.map((row) => mapCells(row, (bytes) => ({ base64: bufferOf(bytes).toString('base64') })));
    }
    const done = await sql
      .selectFrom('kysely_migration')
      .select('name')
      .orderBy('name', 'desc')
      .executeTakeFirstOrThrow();
    return { migration: done.name, tables };
  });
}

/** Into an empty database, whose schema is brought only as far as the dump's. */
export function load({ migration, tables }: Dump, db: string): Promise<void> {
  return withSql(db, async (sql) => {
    const { error } = await new Migrator({ db: sql, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo(
      migration,
    );
    if (error !== undefined) throw error;
    for (const [name, rows] of Object.entries(tables).filter(([, rows]) => rows.length > 0)) {
      const values = rows.map((row) => mapCells(row, ({ base64 }) => Buffer.from(base64, 'base64')));
      await sql.insertInto(name).values(values).execute();
    }
  });
}
