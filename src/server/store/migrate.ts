import { type Kysely, Migrator } from 'kysely';
import { InputError } from '../../language/input-error.ts';
import { MIGRATIONS } from './migrations/index.ts';
import type { Schema } from './schema.ts';

export async function refuseNewer(db: Kysely<Schema>, name: string): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === 'kysely_migration')) return;
  const done = await db.selectFrom('kysely_migration').select('name').execute();
  if (done.every((step) => Object.hasOwn(MIGRATIONS, step.name))) return;
  const message = 'This database was written by a newer Manafold, and has been left untouched.';
  throw new InputError({ file: name, message, hint: 'Upgrade, or name another with --db.' });
}

/** The caller holds a lock that keeps out any other process that is starting. */
export async function migrate(db: Kysely<Schema>, name: string): Promise<void> {
  await refuseNewer(db, name);
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error !== undefined) throw error;
}

export function unopenable(name: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  // A name with several addresses fails once for each.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const message = `This database cannot be opened for writing (${cause instanceof Error ? cause.message : cause}).`;
  return new InputError({ file: name, message, hint: 'Name another with --db.' });
}
